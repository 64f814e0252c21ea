// A tree as one line of the expression language, the way a person would write it. It is for reading, not for parsing.
import { and, END, isLiteral, not } from "./build.js";
import { HAND, type Expression, type NodeOf, type Scalar, type Variable } from "./expression.js";
import { isStandIn, meaningOf } from "./meaning.js";
import { isVariable, sidesOf } from "./patterns.js";
import { forEachNode, someNode, variablesBoundBy } from "./walk.js";

/** How tightly each form binds, as in JavaScript. */
const BINDS = { choice: 0, or: 1, and: 2, equality: 3, order: 4, sum: 5, product: 6, prefix: 7, atom: 8 } as const;

/** Members of every card, which hide a field of the same name. */
export const CARD_MEMBERS: readonly string[] = ["is", "has", "position", "blanked", "cleared", "hasPenalty"];

/** A longer argument of a def is written once, since repeating it could double the text at each level. */
const LONGEST_REPEATED = 80;

interface Printed {
  readonly text: string;
  readonly binds: number;
}

export interface PrintOptions {
  /** Writes the whole hand as `hand` and not `hand.all`, as in `requires` and early rules. */
  readonly beforeBlanking?: boolean;
  /** Writes each def below the root by its name. */
  readonly namesDefs?: boolean;
  /** Writes each planned node as `kind{what it stands for}`. */
  readonly showsPlans?: boolean;
}

interface Scope extends PrintOptions {
  readonly variables: ReadonlyMap<Variable, Printed>;
  readonly taken: ReadonlySet<string>;
}

export function printExpression(expression: Expression, options: PrintOptions = {}): string {
  return printNode(expression, { ...options, variables: new Map(), taken: freeNames(expression) }).text;
}

export const isIdentifier = (name: string): boolean => /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name);

function freeNames(expression: Expression): Set<string> {
  const bound = new Set<Variable>();
  const names = new Set(["hand", "self", "types", "seats", "me", "left", "right"]);
  forEachNode(expression, (node) => {
    for (const variable of variablesBoundBy(node)) bound.add(variable);
    if (node.kind === "variable" && !bound.has(node.variable)) names.add(node.variable.name);
    else if (node.kind === "cards" && node.zone !== HAND) names.add(node.zone);
    else if (node.kind === "input") names.add(node.name);
  });
  return names;
}

const atom = (text: string): Printed => ({ text, binds: BINDS.atom });

function operand(node: Expression, scope: Scope, binds: number): string {
  const printed = print(node, scope);
  return printed.binds < binds ? `(${printed.text})` : printed.text;
}

const listed = (nodes: readonly Expression[], scope: Scope): string =>
  nodes.map((node) => print(node, scope).text).join(", ");

const call = (name: string, nodes: readonly Expression[], scope: Scope): Printed =>
  atom(`${name}(${listed(nodes, scope)})`);

const member = (owner: Expression, rest: string, scope: Scope): Printed =>
  atom(`${operand(owner, scope, BINDS.atom)}.${rest}`);

function infix(left: Expression, operator: string, right: Expression, binds: number, scope: Scope): Printed {
  return { text: `${operand(left, scope, binds)} ${operator} ${operand(right, scope, binds + 1)}`, binds };
}

function lambda(parameters: Variable | readonly Variable[], body: Expression, scope: Scope): string {
  const [variables, taken] = [new Map(scope.variables), new Set(scope.taken)];
  const names = [parameters].flat().map((variable) => {
    let name = variable.name;
    for (let suffix = 2; taken.has(name); suffix++) name = `${variable.name}${suffix}`;
    variables.set(variable, atom(name));
    taken.add(name);
    return name;
  });
  const head = names.length > 1 ? `(${names.join(", ")})` : names.join();
  return `${head} => ${print(body, { ...scope, variables, taken }).text}`;
}

function quote(value: Scalar): string {
  return JSON.stringify(value).replace(
    /[\u007f-\u009f\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function print(node: Expression, scope: Scope): Printed {
  if (!scope.namesDefs) return printNode(node, scope);
  const { name, args } = node.def ?? {};
  if (name === undefined || !args?.every((arg) => arg !== undefined)) return printNode(node, scope);
  // An argument that was itself passed on goes by the name that the author gave it there.
  const texts = args.map((arg) => arg.passedAs?.at(-1)?.name ?? print(arg, scope).text);
  return atom(args.length > 0 ? `${name}(${texts.join(", ")})` : name);
}

function printNode(node: Expression, scope: Scope): Printed {
  if (node.isBranchless && scope.showsPlans)
    return atom(`branchless{${printNode({ ...node, isBranchless: false }, scope).text}}`);
  if (isStandIn(node)) {
    const meaning = printNode(
      scope.showsPlans && "value" in node && !("body" in node) && !("card" in node) ? node.value : meaningOf(node),
      scope,
    );
    return scope.showsPlans ? atom(`${node.kind}{${meaning.text}}`) : meaning;
  }
  switch (node.kind) {
    case "literal":
      return {
        text: quote(node.value),
        binds: typeof node.value === "number" && node.value < 0 ? BINDS.prefix : BINDS.atom,
      };
    case "variable":
      return scope.variables.get(node.variable) ?? atom(node.variable.name);
    case "let": {
      const value = print(node.value, scope);
      if (value.text.length > LONGEST_REPEATED || scope.showsPlans)
        return atom(
          `(${lambda(node.variable, node.body, scope)})(${scope.showsPlans && node.variable.isLazy ? `lazy{${value.text}}` : value.text})`,
        );
      return print(node.body, { ...scope, variables: new Map(scope.variables).set(node.variable, value) });
    }
    case "self":
    case "seats":
      return atom(node.kind);
    case "seat":
      return atom(node.which);
    case "typesInPlay":
      return atom("types");
    case "inPlay":
      return atom(`inPlay(${quote(node.box)})`);
    case "cards": {
      const hand = node.unblanked || scope.beforeBlanking ? "hand" : "hand.all";
      return ofSeat(node.seat, node.zone === HAND ? hand : node.zone, scope);
    }
    case "input":
      return ofSeat(node.seat, node.name, scope);
    case "field": {
      const { name, kind } = node.field;
      if (kind === "count")
        return member(node.card, isIdentifier(name) ? `counts.${name}` : `counts[${quote(name)}]`, scope);
      if (isIdentifier(name) && !CARD_MEMBERS.includes(name)) return member(node.card, name, scope);
      return atom(`${operand(node.card, scope, BINDS.atom)}[${quote(name)}]`);
    }
    case "has":
      return member(node.card, `has(${quote(node.field.name)})`, scope);
    case "status":
      return member(node.card, node.status, scope);
    case "place":
      return member(node.card, node.member, scope);
    case "sideTo":
      return member(node.card, call("sideTo", [node.other], scope).text, scope);
    case "printed":
      return member(node.card, node.kind, scope);
    case "allPicked":
      return member({ ...node, kind: "field" }, "all", scope);
    case "total":
    case "finalTotal":
      return member(node.of, "total", scope);
    case "before":
    case "earlier":
      return member(node.seat, node.kind, scope);
    case "seatPosition":
      return member(node.seat, "position", scope);
    case "rule":
      return member(node.seat, ruleMember(node.name), scope);
    case "struck":
      return atom(`struck(${quote(node.word)})`);
    case "carries":
      return atom(`carries(${quote(node.part)})`);
    case "arithmetic":
      return printArithmetic(node, scope);
    case "compare":
      return infix(node.left, node.operator, node.right, node.operator === "===" ? BINDS.equality : BINDS.order, scope);
    case "not":
      return printNot(withoutGuards(node.operand), scope);
    case "and":
    case "or":
      return printJunction(node, scope);
    case "if": {
      const [test, ifTrue] = [operand(node.test, scope, BINDS.or), operand(node.ifTrue, scope, BINDS.or)];
      return { text: `${test} ? ${ifTrue} : ${print(node.ifFalse, scope).text}`, binds: BINDS.choice };
    }
    case "table":
      return atom(`table(${print(node.index, scope).text}, [${listed(node.items, scope)}])`);
    case "options": {
      const options = node.tests.map((test, i) => printOption(test, node.values[i]!, scope));
      return atom(`${node.take === "max" ? "best" : "worst"} of (${options.join("; ")})`);
    }
    case "list":
      return atom(`[${listed(node.items, scope)}]`);
    case "concat": {
      const [first, ...rest] = node.lists;
      return first ? member(first, `concat(${listed(rest, scope)})`, scope) : atom("[]");
    }
    case "range":
      return call("range", isLiteral(node.from, 0) ? [node.to] : [node.from, node.to], scope);
    case "runs":
      return call("runs", [node.list], scope);
    case "distinct":
    case "reverse":
      return member(node.list, `${node.kind}()`, scope);
    case "accumulate": {
      const step = lambda([node.other, node.variable], node.body, scope);
      return member(node.list, `reduce(${step}, ${print(node.start, scope).text})`, scope);
    }
    case "findIndex": {
      const [, sought] = sidesOf(node.body).find(([side]) => isVariable(side, node.variable)) ?? [];
      const rest = sought
        ? call("indexOf", [sought], scope).text
        : `findIndex(${lambda(node.variable, node.body, scope)})`;
      return member(node.list, rest, scope);
    }
    case "mostMatched":
      return member(node.list, `matching(${lambda(node.variable, node.body, scope)})`, scope);
    case "filter":
    case "map":
    case "flatMap":
    case "groups":
    case "linked":
    case "sortBy":
    case "paths":
    case "pack":
    case "packing": {
      const name = node.kind === "linked" ? "groups" : node.kind;
      return member(node.list, `${name}(${lambda(variablesBoundBy(node), node.body, scope)})`, scope);
    }
    case "subsets":
      return member(node.list, `subsets(${node.min}, ${node.max})`, scope);
    case "at":
      if (node.list.kind === "filter" && isLiteral(node.index, 0) && !(scope.namesDefs && node.list.def))
        return member(node.list.list, `find(${lambda(node.list.variable, node.list.body, scope)})`, scope);
      return member(node.list, call("at", [node.index], scope).text, scope);
    case "slice":
      return member(
        node.list,
        call("slice", isLiteral(node.to, END) ? [node.from] : [node.from, node.to], scope).text,
        scope,
      );
    case "reduce":
      return printReduce(node, scope);
    case "includes": {
      const card = typeTestOf(node)?.card;
      return member(card ?? node.list, `${card ? "is" : "includes"}(${print(node.value, scope).text})`, scope);
    }
    case "matching":
    case "countEach":
      return member(
        node.list,
        `${node.kind === "matching" ? "hasEach" : node.kind}(${node.tests.map((test) => lambda(node.variable, test, scope)).join(", ")})`,
        scope,
      );
    case "bitwise": {
      const hasOffset = node.operator === "bit" || node.operator === "below";
      return call(BIT_OPERATORS[node.operator], hasOffset ? node.operands.slice(0, 1) : node.operands, scope);
    }
    case "union":
      if (node.least === "odd") return member(node.list, "inOddlyMany()", scope);
      return member(node.list, node.least > 1 ? `inAtLeast(${node.least})` : "union()", scope);
    case "histogram":
      return member(
        node.list,
        `sumsBy(${[node.key, node.body].map((part) => lambda(node.variable, part, scope)).join(", ")})`,
        scope,
      );
    case "lookup":
      return atom(`${operand(node.list, scope, BINDS.atom)}[${print(node.index, scope).text}]`);
    case "probe":
      return print(node.value, scope);
    case "walk":
      return printWalk(node, scope);
  }
}

const BIT_OPERATORS = {
  bit: "setOf",
  below: "allBelow",
  held: "setOf",
  or: "either",
  xor: "justOne",
  and: "both",
  without: "without",
  count: "sizeOf",
  longestRun: "longestRunOf",
};

function printWalk(node: NodeOf<"walk">, scope: Scope): Printed {
  const { variable, other, over } = node;
  const carried = node.carried.map(({ name }, i) => `${name} = ${print(node.steps[i]!, scope).text}`);
  const test = and([node.follows, node.admits]);
  const [sizes, growing] = [`${node.min}, ${node.max}`, lambda([variable, other], test, scope)];
  const given = node.key ? lambda(other, node.key, scope) : { subsets: sizes, paths: growing, groups: "" }[over];
  const parts = [
    `${over}(${given})`,
    scope.showsPlans && node.isNested && "inNestedLoops()",
    node.isNear && "amongNeighbours()",
    scope.showsPlans && !isLiteral(node.follows, true) && `byPairs(${lambda([node.last, other], node.follows, scope)})`,
    scope.showsPlans && node.equals.length > 0 && `byKey(${lambda(other, node.equals[1]!, scope)})`,
    scope.showsPlans && carried.length > 0 && `carrying(${carried.join(", ")})`,
    scope.showsPlans && !isLiteral(node.grows, true) && `growingWhile(${lambda(variable, node.grows, scope)})`,
    !isLiteral(node.keeps, true) && `filter(${lambda(variable, node.keeps, scope)})`,
    !isVariable(node.body, variable) && `map(${lambda(variable, node.body, scope)})`,
  ];
  return member(node.list, parts.filter(Boolean).join("."), scope);
}

function ofSeat(seat: Expression, name: string, scope: Scope): Printed {
  return seat.kind === "seat" && seat.which === "me" ? atom(name) : member(seat, name, scope);
}

function printArithmetic({ operator, left, right }: NodeOf<"arithmetic">, scope: Scope): Printed {
  if (operator === "div" || operator === "min" || operator === "max") return call(operator, [left, right], scope);
  if (operator === "-" && isLiteral(left, 0))
    return { text: `-${operand(right, scope, BINDS.atom)}`, binds: BINDS.prefix };
  return infix(left, operator, right, operator === "+" || operator === "-" ? BINDS.sum : BINDS.product, scope);
}

/** That a count holds only if it finds a card goes without saying. */
function printOption(holds: Expression, value: Expression, scope: Scope): string {
  const isCounted = (test: Expression): boolean =>
    test.kind === "reduce" && someNode(value, (node) => node === test.list);
  const tests = (holds.kind === "and" ? holds.operands : [holds]).filter((test) => !isGuard(test) && !isCounted(test));
  const { text } = print(value, scope);
  return tests.length > 0 ? `${text} if ${print(and(tests), scope).text}` : text;
}

function printNot(inner: Expression, scope: Scope): Printed {
  if (inner.kind === "compare" && inner.operator === "===")
    return infix(inner.left, "!==", inner.right, BINDS.equality, scope);
  if (
    inner.kind === "reduce" &&
    inner.operator === "any" &&
    inner.list.kind === "filter" &&
    inner.list.body.kind === "not"
  ) {
    return member(inner.list.list, `every(${lambda(inner.list.variable, not(inner.list.body), scope)})`, scope);
  }
  return { text: `!${operand(inner, scope, BINDS.prefix)}`, binds: BINDS.prefix };
}

function printReduce({ operator, list }: NodeOf<"reduce">, scope: Scope): Printed {
  const counts = operator === "length" || operator === "any";
  if (!(scope.namesDefs && list.def) && ((list.kind === "filter" && counts) || (list.kind === "map" && !counts))) {
    const name = operator === "length" ? "count" : operator === "any" ? "some" : operator;
    return member(list.list, `${name}(${lambda(list.variable, list.body, scope)})`, scope);
  }
  if (operator === "any") return { text: member(list, "length > 0", scope).text, binds: BINDS.order };
  return member(list, operator === "length" ? "length" : `${operator}()`, scope);
}

function printJunction(junction: NodeOf<"and" | "or">, scope: Scope): Printed {
  const node = withoutGuards(junction);
  if (node.kind !== "and" && node.kind !== "or") return print(node, scope);
  const binds = BINDS[node.kind];
  // Neighbouring tests of one card's types are one call: `c.is("a", "b")`.
  const groups: { first: Expression; owner: string | undefined; values: Expression[] }[] = [];
  for (const first of node.operands.map(withoutGuards)) {
    const test = node.kind === "or" ? typeTestOf(first) : undefined;
    const owner = test && operand(test.card, scope, BINDS.atom);
    const last = groups.at(-1);
    if (test && last && last.owner === owner) last.values.push(test.value);
    else groups.push({ first, owner, values: test ? [test.value] : [] });
  }
  const parts = groups.map(({ first, owner, values }) =>
    owner === undefined ? operand(first, scope, binds) : call(`${owner}.is`, values, scope).text,
  );
  return { text: parts.join(node.kind === "and" ? " && " : " || "), binds: parts.length > 1 ? binds : BINDS.atom };
}

function typeTestOf(node: Expression): { card: Expression; value: Expression } | undefined {
  if (node.kind !== "includes" || node.list.kind !== "field") return undefined;
  return node.list.field.kind === "builtin" ? { card: node.list.card, value: node.value } : undefined;
}

/** Guards are what lowering adds for striking and clearing. The author never wrote them. */
function isGuard(node: Expression): boolean {
  if (node.kind === "not") return isGuard(node.operand);
  if (node.kind === "and" || node.kind === "or") return node.operands.every(isGuard);
  return node.kind === "struck" || node.kind === "carries";
}

function withoutGuards(node: Expression): Expression {
  if (node.kind !== "and") return node;
  const operands = node.operands.filter((each) => !isGuard(each));
  return operands.length > 1 ? { ...node, operands } : (operands[0] ?? node);
}

export const ruleMember = (name: string): string => (isIdentifier(name) ? `rules.${name}` : `rules[${quote(name)}]`);
