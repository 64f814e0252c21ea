// What an expression takes from outside itself, and how large it is. None of this depends on the game.
import type * as Tree from "../tree/expression.js";
import type { Expression, Field, NodeOf, Variable } from "../tree/expression.js";
import { isStandIn, meaningOf, type Plain } from "../tree/meaning.js";
import { once } from "../tree/once.js";
import { isConstant } from "../tree/patterns.js";
import { children, isLambda, variablesBoundBy } from "../tree/walk.js";

/** A free variable, a field of any card, or the name of a member. `"total"` is a seat's. */
export type Read =
  | (Variable | Field | `zone ${string}` | `input ${string}` | "cardTotal")
  | (Tree.ReadKind | Tree.PlaceMember | NodeOf<"status">["status"] | NodeOf<"seat">["which"])
  // These can tell one order of a list from another.
  | ("at" | "slice" | "runs" | "paths" | "subsets");

function ownReads(node: Plain): readonly Read[] {
  switch (node.kind) {
    case "variable":
      return [node.variable];
    case "seat":
      return [node.which];
    case "cards":
      return [`zone ${node.zone}`];
    case "input":
      return [`input ${node.name}`];
    case "field":
      return [node.field];
    case "has":
    case "allPicked":
      return [node.field, node.kind];
    case "status":
      return [node.status];
    case "place":
      return [node.member];
    case "total":
      return node.of.type.kind === "seat" ? ["total"] : ["cardTotal", "me"];
    case "rule":
      // Like a seat's total, it is not known until the rules before have run.
      return node.isFinal ? ["rule"] : ["rule", "total"];
    case "struck":
    case "carries":
      return [node.kind, "self"];
    case "walk":
      return [...(node.over === "groups" ? [] : [node.over]), ...(node.isNear ? (["neighbours"] as const) : [])];
    case "reverse":
    case "accumulate":
    case "findIndex":
      return isConstant(node.list) ? [] : ["at"];
    default:
      if (isNamed(node.kind)) return [node.kind];
      node.kind satisfies Operation;
      return [];
  }
}

type Operation = "literal" | "let" | "arithmetic" | Tree.LogicKind | Tree.BranchKind | ListOperation | Tree.MachineKind;
type ListOperation = Tree.SelectKind | Tree.MakeKind | Tree.FoldKind;

const NAMED = [
  ...(["self", "seats", "typesInPlay", "inPlay", "before", "sideTo", "printed"] as const),
  ...(["finalTotal", "earlier", "seatPosition"] as const),
  ...(["at", "slice", "runs", "paths", "subsets"] as const),
];
const isNamed = (kind: string): kind is (typeof NAMED)[number] => (NAMED as string[]).includes(kind);

const NOTHING: ReadonlySet<Read> = new Set();

export const readsOf: (node: Expression) => ReadonlySet<Read> = once((node: Expression) => {
  if (isStandIn(node)) return readsOf(meaningOf(node));
  const parts = children(node).map(readsOf);
  const bound: Read[] = variablesBoundBy(node);
  const all = new Set(ownReads(node));
  parts.forEach((part, i) => part.forEach((read) => (i === 0 || !bound.includes(read)) && all.add(read)));
  // Most nodes read just what one child does, and share its set.
  return [NOTHING, ...(bound.length > 0 ? [] : parts)].find((part) => part.size === all.size) ?? all;
});

/** Whether it reads any of these. */
export const reads = (node: Expression, ...wanted: readonly Read[]): boolean =>
  wanted.some((read) => readsOf(node).has(read));

export const anyReads = (roots: readonly Expression[], ...wanted: readonly Read[]): boolean =>
  roots.some((root) => reads(root, ...wanted));

export const isField = (read: Read): read is Field => typeof read !== "string" && "kind" in read;
export const isFreeVariable = (read: Read): read is Variable => typeof read !== "string" && !("kind" in read);

export const variablesOf = (node: Expression): Variable[] => [...readsOf(node)].filter(isFreeVariable);
export const fieldsOf = (roots: readonly Expression[]): Set<Field> =>
  new Set(roots.flatMap((root) => [...readsOf(root)].filter(isField)));

export const readsOtherSeats = (root: Expression): boolean => reads(root, "seats", "left", "right");
/** A card's total is its lines, which may read anything. */
export const mayReadOtherSeats = (root: Expression): boolean => readsOtherSeats(root) || reads(root, "cardTotal");

/** How many nodes it has, a shared one counting wherever it is used. */
export const nodeCount: (node: Expression) => number = once((node: Expression) =>
  children(node).reduce((sum, child) => sum + nodeCount(child), 1),
);

/** Whether working it out may walk a list. */
export const runsLoop: (node: Expression) => boolean = once(
  (node: Expression) =>
    (node.type.kind === "list" && !["field", "variable", "earlier"].includes(node.kind)) ||
    (node.kind === "reduce" && node.operator !== "length" && node.operator !== "any") ||
    node.kind === "union" ||
    (node.kind === "variable" && node.variable.isLazy === true) ||
    isLambda(node) ||
    node.kind === "total" ||
    children(node).some(runsLoop),
);

/** What sorts, groups or searches counts as a loop in a loop. */
const NESTED: readonly Tree.Kind[] = ["sortBy", "groups", "linked", "areas", "subsets", "paths", "pack", "packing"];
const FLAT: readonly Tree.Kind[] = [
  "union",
  "distinct",
  "distinctBits",
  "runs",
  "longRuns",
  "slice",
  "reverse",
  "onCells",
];

/** How many loops lie inside one another in it. The length or an item of a list that is at hand takes none. */
export const loopDepth: (node: Expression) => number = once((node: Expression) => {
  const isNested = NESTED.includes(node.kind) || (node.kind === "walk" && node.over !== "groups");
  const isFold = node.kind === "reduce" && node.operator !== "length" && node.operator !== "any";
  const own = isNested ? 2 : +(isFold || FLAT.includes(node.kind));
  return children(node).reduce((most, child, i) => Math.max(most, loopDepth(child) + +(i > 0 && isLambda(node))), own);
});
