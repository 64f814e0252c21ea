// Walks the syntax tree, allowing only the nodes named here, and inlines defs and arrow functions on the way.
import type * as acorn from "acorn";
import { INTEGER_RANGE, MAX_INTEGER } from "../../../runtime/limits.js";
import { quote } from "../../diagnostics/index.js";
import * as build from "../../tree/build.js";
import type { DefUse, Expression } from "../../tree/expression.js";
import { once } from "../../tree/once.js";
import type { Place } from "../problems.js";
import { describe, fieldName } from "../vocabulary.js";
import { FOR_ONE_SEAT } from "./advice.js";
import { lowerBlock, resultOf } from "./blocks.js";
import { checkSize } from "./cost.js";
import { FUNCTIONS, writtenText } from "./functions.js";
import { callMethod, isSeatMember, readField, readMember } from "./members.js";
import { GLOBALS, meansRules, readGlobal, seatOfRules } from "./names.js";
import { bindArgument, isPassedInPlace, isSubstituted, shown, valuesOf, type Named } from "./naming.js";
import {
  declaring,
  noteCall,
  noteDeclaration,
  noteLiteral,
  noteMember,
  noteName,
  noteRule,
  noteRules,
} from "./noting.js";
import { binary, unary } from "./operators.js";
import { parse, type Parsed } from "./parse.js";
import {
  accepts,
  alike,
  checkUncalled,
  expect,
  fail,
  placeOf,
  shallow,
  valueOf,
  type Callable,
  type Local,
  type Meaning,
  type Operand,
  type Scope,
} from "./scope.js";
import { readRule } from "./seats.js";

type Syntax = acorn.AnyNode;

const REFUSED: Partial<Record<Syntax["type"], readonly [message: string, suggestion: string]>> = {
  AssignmentExpression: ["An expression cannot assign.", "To compare, write `===`."],
  UpdateExpression: ["An expression cannot change a value.", "Write `n + 1` or `n - 1`."],
  TemplateLiteral: ["Expressions have no template texts.", "Write the text in single quotes."],
  ThisExpression: ["Expressions have no `this`.", "The card with the rule is `self`."],
  ChainExpression: ["Expressions have no `?.`.", "Write `.`: a field that a card lacks reads as 0, false or nothing."],
  SequenceExpression: ["A comma cannot join two expressions.", "Add them with `+`, or give `expr` a list."],
  SpreadElement: ["Expressions have no `...`.", "Use `concat`, or a list's own `min()` and `max()`."],
  FunctionExpression: ["Expressions have no `function`.", "Write an arrow function, as in `c => c.points`."],
  NewExpression: ["Expressions have no `new`.", "For a list without repeats, use `distinct()`."],
};

let parsedLast = new Map<string, Parsed>();

/**
 * Many cards share a text, a def is read at each use, and an edited game has most of the texts of the one checked
 * before it. The key is a game's list of defs.
 */
const parserOf = once((_defs: object) => {
  const [earlier, known] = [parsedLast, new Map<string, Parsed>()];
  parsedLast = known;
  return (text: string): Parsed => {
    if (!known.has(text)) known.set(text, earlier.get(text) ?? parse(text));
    return known.get(text)!;
  };
});

/** Lowers the whole text of the scope. */
export function lowerText(scope: Scope): Operand {
  const { text } = scope;
  const { defs, notes } = scope.context;
  const result = parserOf(defs)(text);
  const finding = "syntax" in result ? result.warning : result.mistake;
  if (finding) scope.context.problems.add({ ...finding, path: scope.path });
  notes?.expression(scope.path, text);
  if ("syntax" in result) return lowerBlock(result.syntax, { ...scope, text: result.code }, lowerNode);
  const guess = notes?.guess(text);
  return guess ? lowerBlock(guess, scope, lowerNode) : { value: undefined, at: { path: scope.path } };
}

function lowerNode(node: Syntax, scope: Scope): Operand {
  const { work } = scope;
  const at = placeOf(node, scope);
  checkSize(++work.nodes, ++work.depth);
  const meaning = node.type === "Identifier" ? scope.locals.get(node.name) : undefined;
  const local = meaning && "find" in meaning ? meaning.find(at, scope) : meaning;
  const operand = local ? { at, ...local } : { at, value: valueOfNode(node, at, scope) };
  if (node.type === "Identifier") noteName(node, operand.value, scope);
  work.depth--;
  return operand;
}

function valueOfNode(node: Syntax, at: Place, scope: Scope): Local["value"] {
  const lower = (child: Syntax): Operand => lowerNode(child, scope);
  switch (node.type) {
    case "ParenthesizedExpression":
      return lower(node.expression).value;
    case "Literal":
      return lowerLiteral(node, at, scope);
    case "Identifier":
      return isDef(node.name, scope) ? inlineDef(node.name, at, scope) : readGlobal(node.name, at, scope);
    case "ArrayExpression": {
      if (node.elements.includes(null)) return fail(scope, at, "expression-syntax", "This list has a comma too many.");
      const items = alike(undefined, node.elements.filter((item) => item !== null).map(lower), scope);
      return items && (items.length > 0 ? shallow(build.list(items), at, scope) : build.list([], build.INTEGER));
    }
    case "UnaryExpression":
      return unary(node.operator, lower(node.argument), at, scope);
    case "BinaryExpression":
    case "LogicalExpression":
      return binary(node.operator, lower(node.left), lower(node.right), placeOfOperator(node, scope), scope);
    case "ConditionalExpression": {
      const test = expect("boolean", lower(node.test), scope);
      const [ifTrue, ifFalse] = alike(undefined, [lower(node.consequent), lower(node.alternate)], scope) ?? [];
      const branches = [placeOf(node.consequent, scope), placeOf(node.alternate, scope)];
      return test && ifTrue && ifFalse && { ...build.conditional(test, ifTrue, ifFalse), branches };
    }
    case "MemberExpression":
      return lowerMember(node, scope);
    case "CallExpression":
      return lowerCall(node, scope);
    case "ArrowFunctionExpression":
      return lowerArrow(node, at, scope);
    default: {
      const [message, suggestion] = REFUSED[node.type] ?? ["This JavaScript is not part of the expression language."];
      return fail(scope, at, "unsupported-syntax", message, suggestion);
    }
  }
}

function placeOfOperator(
  { left, right, operator }: acorn.BinaryExpression | acorn.LogicalExpression,
  scope: Scope,
): Place {
  const start = left.end + scope.text.slice(left.end, right.start).indexOf(operator);
  return placeOf({ start, end: start + operator.length }, scope);
}

function lowerLiteral({ value, raw = "" }: acorn.Literal, at: Place, scope: Scope): Expression | undefined {
  if (typeof value === "boolean") return build.literal(value);
  if (typeof value === "string") {
    const text = build.literal(value.normalize("NFC"));
    scope.work.literals.set(text, at);
    noteLiteral(text, raw, at, scope);
    return text;
  }
  if (typeof value !== "number") {
    const suggestion = raw === "null" ? "To ask whether a card has a field, write `c.has('field')`." : undefined;
    return fail(scope, at, "unsupported-syntax", "A literal must be a number, a boolean or a text.", suggestion);
  }
  if (/^0\d/.test(raw))
    return fail(
      scope,
      at,
      "unsupported-syntax",
      "JavaScript may read a number that starts with 0 as octal.",
      "Remove the 0.",
    );
  return value > MAX_INTEGER
    ? fail(scope, at, "number-limit", `Numbers must be within ${INTEGER_RANGE}.`)
    : build.literal(value);
}

/** What stands before a dot. `rules` is no value, so for that it gives the seat whose rules they are. */
function ownerOf(node: Syntax, scope: Scope): { owner: Expression | undefined; isOfRules?: true } {
  if (
    node.type === "Identifier" &&
    !scope.locals.has(node.name) &&
    !isDef(node.name, scope) &&
    meansRules(node.name, scope)
  ) {
    noteRules(placeOf(node, scope), scope);
    return { owner: seatOfRules(placeOf(node, scope), scope), isOfRules: true };
  }
  const isDotted = node.type === "MemberExpression" && !node.computed && node.property.type === "Identifier";
  if (!isDotted || scope.text.slice(node.property.start, node.property.end) !== "rules")
    return { owner: valueOf(lowerNode(node, scope), scope) };
  const holder = valueOf(lowerNode(node.object, scope), scope);
  const at = placeOf(node.property, scope);
  if (holder?.type.kind !== "seat" || isSeatMember("rules", scope))
    return { owner: dotted(holder, "rules", at, scope) };
  noteRules(at, scope);
  return { owner: holder, isOfRules: true };
}

function dotted(owner: Expression | undefined, name: string, at: Place, scope: Scope): Expression | undefined {
  const value = owner && readMember(owner, name, at, scope);
  noteMember(owner, name, value, at, scope);
  return value;
}

function lowerMember({ object, property, computed }: acorn.MemberExpression, scope: Scope): Expression | undefined {
  const { owner, isOfRules } = ownerOf(object, scope);
  const at = placeOf(property, scope);
  const written = scope.text.slice(property.start, property.end);
  if (!computed && !isOfRules) return dotted(owner, written, at, scope);
  if (owner === undefined) return computed ? scope.context.notes?.later(() => lowerNode(property, scope)) : undefined;
  if (isOfRules) {
    const name = computed ? writtenText(lowerNode(property, scope), scope) : written;
    if (name === undefined) return undefined;
    const value = readRule(owner, name, at, scope);
    if (!computed) noteRule(owner, name, value, at, scope);
    return value;
  }
  if (owner.type.kind !== "card") {
    const ofList =
      build.itemType(owner.type).kind === "seat" ? FOR_ONE_SEAT : "Write `list.at(n)`, or `table(n, [...])`.";
    const suggestion = owner.type.kind === "list" ? ofList : undefined;
    return fail(
      scope,
      at,
      "unsupported-syntax",
      `\`[...]\` reads a field of a card, and this is ${describe(owner.type)}.`,
      suggestion,
    );
  }
  const key = lowerNode(property, scope);
  const name = writtenText(key, scope);
  return name === undefined ? undefined : readField(owner, fieldName(name), key.at, scope);
}

function lowerCall({ callee, arguments: written }: acorn.CallExpression, scope: Scope): Expression | undefined {
  const args = written.map((arg) => lowerNode(arg, scope));
  if (callee.type === "MemberExpression" && !callee.computed && callee.property.type === "Identifier") {
    const owner = valueOf(lowerNode(callee.object, scope), scope);
    const [{ name }, at] = [callee.property, placeOf(callee.property, scope)];
    const result = owner ? callMethod(owner, name, args, at, scope) : checkUncalled(args);
    noteMember(owner, name, result, at, scope);
    return result;
  }
  const at = placeOf(callee, scope);
  const name = callee.type === "Identifier" ? callee.name : "the function";
  const builtin = hidesFunction(scope.locals.get(name)) || isDef(name, scope) ? undefined : FUNCTIONS.get(name);
  if (builtin) {
    const result = accepts(builtin, name, args.length, at, scope) ? builtin.lower(args, at, scope) : undefined;
    noteCall(name, builtin, result, at, scope);
    return result;
  }
  const { value } = lowerNode(callee, scope);
  if (value === undefined) return checkUncalled(args);
  if (value.kind !== "function") {
    return fail(
      scope,
      at,
      "wrong-arguments",
      `This is ${describe(value.type)}, not a function.`,
      "Remove the brackets after it.",
    );
  }
  const { parameters } = value;
  const signature = { least: parameters.length, most: parameters.length, example: `${name}(${parameters.join(", ")})` };
  const result = accepts(signature, name, args.length, at, scope) ? value.apply(args) : undefined;
  if (callee.type === "Identifier") noteCall(name, undefined, result, at, scope);
  return result;
}

/** A value that has the name of a built-in function leaves it callable, as in `const max = max(a, b)`. */
const hidesFunction = (meaning: Meaning | undefined): boolean =>
  meaning !== undefined && ("find" in meaning ? meaning.isFunction : meaning.value?.kind === "function");

function lowerArrow(node: acorn.ArrowFunctionExpression, at: Place, scope: Scope): Callable | undefined {
  const ids = node.params.filter((parameter) => parameter.type === "Identifier");
  const parameters = ids.map(({ name }) => name);
  if (node.async || parameters.length < node.params.length) {
    return fail(scope, at, "unsupported-syntax", "An arrow function takes plain names, as in `c => c.points`.");
  }
  const { body } = node;
  let isApplied = false;
  const apply = (args: readonly Local[]): Expression | undefined => {
    isApplied = true;
    const locals = new Map(scope.locals);
    const bound: Named[] = [];
    for (const [index, name] of parameters.entries()) {
      const arg = args[index] ?? { value: undefined };
      const { value } = arg;
      noteDeclaration("parameter", ids[index]!, value, scope);
      if (value === undefined || value.kind === "function" || isPassedInPlace(value)) {
        locals.set(name, arg);
        continue;
      }
      const variable = build.naming(name, value);
      bound.push([variable, value]);
      locals.set(name, { ...arg, value: build.read(variable) });
    }
    const inner = declaring("parameter", ids, { ...scope, locals });
    const result = valueOf(
      body.type === "BlockStatement" ? lowerBlock(body, inner, lowerNode) : lowerNode(body, inner),
      scope,
    );
    return result && bound.reduceRight(bindArgument, result);
  };
  const bodyAt = placeOf((body.type === "BlockStatement" && resultOf(body)) || body, scope);
  scope.context.notes?.later(() => isApplied || apply([]));
  return { kind: "function", parameters, bodyAt, apply };
}

/** A def with a built-in name is reported where it is declared, and hides nothing. */
const isDef = (name: string, scope: Scope): boolean => scope.context.defs.has(name) && !GLOBALS.has(name);

export function inlineDef(name: string, at: Place, scope: Scope): Local["value"] {
  const { context, defs } = scope;
  context.usage.defs.add(name);
  if (at.span) context.notes?.add(at, { kind: "def", name });
  if (defs.includes(name)) {
    const cycle = defs.slice(defs.indexOf(name));
    if (cycle.some((each) => context.usage.recursive.has(each))) return undefined;
    for (const each of cycle) context.usage.recursive.add(each);
    const through = cycle.length > 1 ? `, through ${cycle.slice(1).map(quote).join(", then ")}` : "";
    return fail(
      scope,
      at,
      "recursive-def",
      `The def ${quote(name)} uses itself${through}.`,
      "Loop over a list instead, such as `range(n)`.",
    );
  }
  if (context.usage.recursive.has(name)) return undefined;
  const text = context.defs.get(name) ?? "";
  const inner = {
    ...scope,
    text,
    path: ["defs", name],
    locals: new Map(),
    declared: undefined,
    calling: [],
    defs: [...defs, name],
    use: scope.use ?? at,
  };
  scope.work.def = inner.defs[0];
  const { value } = lowerText(inner);
  const named = (root: Expression | undefined, def: DefUse) =>
    shown(name, root && !isSubstituted(root) ? { ...root, def } : root, scope, def.args);
  if (value?.kind !== "function") return named(value, { name, args: [] });
  const apply = (args: readonly Local[]): Expression | undefined => {
    const use = { name, args: valuesOf(args) };
    const marked = use.args.map((arg, i) =>
      arg ? { ...args[i], value: passed(arg, use, value.parameters[i]!, scope) } : args[i]!,
    );
    return named(value.apply(marked), use);
  };
  return { ...value, bodyAt: undefined, apply };
}

/** The argument, marked so that it can become a parameter again. A list stays part of the loop that walks it. */
function passed(value: Expression, use: DefUse, name: string, { work }: Scope): Expression {
  if (value.type.kind === "list" && isSubstituted(value) && value.kind !== "variable") return value;
  const marked = { ...value, passedAs: [...(value.passedAs ?? []), { use, name }] };
  if (work.literals.has(value)) work.literals.set(marked, work.literals.get(value)!);
  return marked;
}
