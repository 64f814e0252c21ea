// Generic traversal, so that a pass names only the nodes that it cares about.
import { depthOf, list, read } from "./build.js";
import type { Expression, Kind, NodeOf, Variable } from "./expression.js";

type Child = Expression | readonly Expression[] | undefined;
type ChildKey<Node> = { [Key in keyof Node]: Node[Key] extends Child ? Key : never }[keyof Node];

const LAMBDA = ["list", "body"] as const;

/** The keys of each kind that hold its children. A node's variables come from the first, and the others see them. */
// prettier-ignore
const CHILDREN: { readonly [Some in Kind]: readonly ChildKey<NodeOf<Some>>[] } = {
  literal: [], variable: [], self: [], seat: [], seats: [], typesInPlay: [], inPlay: [], struck: [], carries: [],
  cards: ["seat"], input: ["seat"], before: ["seat"], total: ["of"], sideTo: ["card", "other"],
  finalTotal: ["of"], rule: ["seat"], earlier: ["seat"], seatPosition: ["seat"],
  field: ["card"], has: ["card"], status: ["card"], place: ["card"], printed: ["card"], allPicked: ["card"],
  let: ["value", "body"], arithmetic: ["left", "right"], compare: ["left", "right"],
  not: ["operand"], and: ["operands"], or: ["operands"],
  if: ["test", "ifTrue", "ifFalse"], table: ["index", "items"], options: ["tests", "values"],
  list: ["items"], concat: ["lists"], range: ["from", "to"], runs: ["list"], distinct: ["list"], subsets: ["list"],
  filter: LAMBDA, map: LAMBDA, flatMap: LAMBDA, groups: LAMBDA, sortBy: LAMBDA, linked: LAMBDA, paths: LAMBDA,
  pack: LAMBDA, packing: LAMBDA, matching: ["list", "tests"], countEach: ["list", "tests"],
  reduce: ["list"], at: ["list", "index"], slice: ["list", "from", "to"], includes: ["list", "value"],
  reverse: ["list"], accumulate: ["list", "start", "body"], findIndex: LAMBDA, mostMatched: LAMBDA,
  firstItem: ["list"], tally: ["seat"], typesHeld: [], longRuns: ["list"], stretch: ["seat", "from", "to"],
  call: ["value"], argument: ["value", "body"], remembered: ["seat", "key", "value"], metered: ["value"],
  areas: LAMBDA, distinctBits: ["list"], firstFound: ["list"], hasTypes: ["card"], measured: ["card"],
  filledSlots: ["card"], onCells: ["seat", "x", "y"],
  bitwise: ["operands"], union: ["list"], histogram: ["list", "key", "body"], lookup: ["list", "index"],
  walk: ["list", "key", "follows", "equals", "admits", "starts", "steps", "grows", "keeps", "body"], probe: ["value", "given"],
};

const childAt = (node: Expression, key: unknown): Child => (node as unknown as Record<string, Child>)[key as string];

export function children(node: Expression): Expression[] {
  const found: Expression[] = [];
  for (const key of CHILDREN[node.kind]) {
    const child = childAt(node, key);
    if (child && "kind" in child) found.push(child);
    else for (const one of child ?? []) found.push(one);
  }
  return found;
}

/** The node with each child replaced. If none is, it is the same node, which keeps what is known of it. */
export function mapChildren(node: Expression, change: (child: Expression, index: number) => Expression): Expression {
  const before = children(node);
  const after = before.map((child, index) => change(child, index));
  if (after.every((child, i) => child === before[i])) return node;
  const copy: Record<string, unknown> = { ...node };
  let next = 0;
  for (const key of CHILDREN[node.kind]) {
    const child = childAt(node, key);
    if (child) copy[key as string] = "kind" in child ? after[next++] : after.slice(next, (next += child.length));
  }
  return copy as Expression;
}

/** The variables that the node brings into scope for its body or tests. */
export function variablesBoundBy(node: Expression): Variable[] {
  if (node.kind === "variable" || !("variable" in node)) return [];
  if (node.kind === "walk") return [node.variable, node.other, node.length, node.last, ...node.carried];
  return "other" in node ? [node.variable, node.other] : [node.variable];
}

/** Whether its children but the first are worked out for each item of the first. */
export const isLambda = (node: Expression): node is Expression & { list: Expression; variable: Variable } =>
  "list" in node && "variable" in node;

/** The replacement, still marked as the def or argument that the node was. */
export function inPlaceOf({ def, passedAs, shownAs }: Expression, given: Expression): Expression {
  const isShown = !shownAs || shownAs === given.shownAs;
  const replacement = isShown ? given : { ...given, shownAs: [...new Set([...(given.shownAs ?? []), ...shownAs])] };
  const isMarked = (!def || def === replacement.def) && (!passedAs || passedAs === replacement.passedAs);
  if (isMarked) return replacement;
  const passed = passedAs && { passedAs: [...new Set([...(replacement.passedAs ?? []), ...passedAs])] };
  return { ...replacement, ...(def && { def }), ...passed };
}

/** The node without the marks of a def, for when it becomes part of one that takes its place. */
export const unnamed = <Node extends Expression>({ def: _def, passedAs: _passedAs, ...node }: Node): Node =>
  node as Node;

/** What stands for a variable that loses its `let`. A `const` keeps its name, for the code that it becomes. */
export function valueOfConst({ name, source }: Variable, value: Expression): Expression {
  return source === undefined || value.def || children(value).length === 0
    ? value
    : { ...value, def: { name, args: [], source } };
}

type Change = (node: Expression) => Expression | undefined;

/**
 * Replaces the outermost nodes for which `change` gives another. A variable whose source changes becomes a new one, so
 * that nothing is known of it that held only for the old source. With `renewsAll`, every variable does.
 */
export function replace(root: Expression, change: Change, renewsAll = false): Expression {
  const visit = (node: Expression, renamed: ReadonlyMap<Variable, Variable>): Expression => {
    const changed = change(node);
    if (changed) return changed;
    if (node.kind === "variable")
      return renamed.has(node.variable) ? inPlaceOf(node, read(renamed.get(node.variable)!)) : node;
    const bound = variablesBoundBy(node);
    let [inner, fresh] = [renamed, bound];
    const result = mapChildren(node, (child, index) => {
      // A remembered value reads nothing from outside.
      const made = node.kind === "remembered" && child === node.value ? child : visit(child, inner);
      if (index > 0 || bound.length === 0) return made;
      if (node.kind !== "argument" && (made !== child || renewsAll))
        fresh = bound.map((old) => takenFrom(node, made, old));
      inner = new Map(
        [...renamed, ...bound.map((old, i) => [old, fresh[i]!] as const)].filter(([a, b]) => a !== b || renamed.has(a)),
      );
      return made;
    });
    return fresh === bound ? result : withVariables(result, fresh);
  };
  return visit(root, new Map());
}

function withVariables(node: Expression, [variable, other, length, last, ...carried]: readonly Variable[]): Expression {
  return { ...node, variable, ...(other && { other }), ...(length && { length, last, carried }) } as Expression;
}

function takenFrom(binder: Expression, source: Expression, old: Variable): Variable {
  const { name, type } = old;
  // A walk is made for its source. No later pass gives it one with other items.
  if (binder.kind === "walk") return { ...old };
  if (binder.kind === "accumulate" && old === binder.other) return { ...old };
  if (binder.kind === "let") return { ...old, values: [source] };
  const isPath = depthOf(type) === depthOf(source.type);
  return { name, type, from: isPath ? list([source]) : source };
}

export const substitute = (root: Expression, variable: Variable, value: Expression): Expression =>
  replace(root, (node) =>
    node.kind === "variable" && node.variable === variable ? inPlaceOf(node, value) : undefined,
  );

/** The same where the value may have variables that `root` binds too, as two copies of one list do. */
export const substituteApart = (root: Expression, variable: Variable, value: Expression): Expression =>
  substitute(withOwnVariables(root), variable, value);

export const withOwnVariables = (root: Expression): Expression => replace(root, () => undefined, true);

/** Whether the node, or any node below it, passes the test. */
export function someNode(node: Expression, test: (node: Expression) => boolean): boolean {
  return test(node) || children(node).some((child) => someNode(child, test));
}

/** Visits the node and every node below it, parents first. */
export function forEachNode(node: Expression, visit: (node: Expression) => void): void {
  visit(node);
  for (const child of children(node)) forEachNode(child, visit);
}

export function nodesOf<Some extends Kind>(roots: readonly Expression[], kind: Some): NodeOf<Some>[] {
  const found: NodeOf<Some>[] = [];
  for (const root of roots) forEachNode(root, (node) => node.kind === kind && found.push(node as NodeOf<Some>));
  return found;
}
