// Whether putting the same cards in another order can change a score.
import { anyReads, reads } from "../facts/reads.js";
import type {
  BranchKind,
  Expression,
  FoldKind,
  Kind,
  LogicKind,
  MachineKind,
  NodeOf,
  ReadKind,
  Variable,
} from "../tree/expression.js";
import { HAND } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { meaningOf, type Plain } from "../tree/meaning.js";
import { isOwnHand, isPosition, isVariable } from "../tree/patterns.js";
import { allExpressions, expressionsOf } from "../tree/roots.js";
import { shapeOf } from "../tree/shape.js";
import { children } from "../tree/walk.js";

/** The keys of a card's entry that are choices. */
export function choiceKeys(card: Card): string[] {
  const offered = {
    copy: card.copy,
    convert: card.convert,
    clear: card.clears.some(({ picks }) => picks !== null),
    protect: card.protects.some(({ picks }) => picks !== null),
  };
  const builtIn = Object.entries(offered).flatMap(([name, has]) => (has ? name : []));
  return [...builtIn, ...card.choices.map(({ field }) => field.name)];
}

export const hasChoices = (card: Card): boolean => choiceKeys(card).length > 0;
/** Whether it has a choice, or a rule that changes, clears, protects or blanks cards. */
export const acts = (card: Card): boolean =>
  hasChoices(card) || [card.modify, card.clears, card.protects, card.blanks].some((rules) => rules.length > 0);

/** Whether this is `hand.filter(c => c.id === <its own id> && c.position < self.position)`, or much the same. */
function ranksAmongTwins(node: Expression, { id }: Card): boolean {
  if (node.kind !== "filter" || node.body.kind !== "and") return false;
  const { list, variable, body } = node;
  if (!isOwnHand(list)) return false;

  const isTwinTest = (test: Expression): boolean =>
    test.kind === "compare" &&
    test.operator === "===" &&
    children(test).some((side) => side.kind === "literal" && side.value === id) &&
    children(test).some((side) => side.kind === "field" && side.field.name === "id" && isVariable(side.card, variable));
  const isRankTest = (test: Expression): boolean =>
    test.kind === "compare" &&
    children(test).every(
      (side) => isPosition(side) && children(side).every((of) => of.kind === "self" || isVariable(of, variable)),
    );
  return body.operands.some(isTwinTest) && body.operands.every((test) => isRankTest(test) || !reads(test, "position"));
}

/** Bit 0 is set for a list whose items come in the order of the hand, bit 1 if its items are such lists, and so on. */
type Levels = number;

const unsigned = (key: Expression): Expression =>
  key.kind === "arithmetic" && key.operator === "-" && key.left.kind === "literal" ? key.right : key;

/** Whether this is `sortBy(n => n)` or `sortBy(n => -n)`, whose ties cannot be told apart. */
function sortsFully({ variable, body }: { variable: Variable; body: Expression }): boolean {
  return isVariable(unsigned(body), variable);
}

/** The slice of `sortBy(key).slice(…).map(key)`. Whichever tied items it takes, the keys are the same. */
function sliceOfKeys(node: Expression): NodeOf<"slice"> | undefined {
  if (node.kind !== "map" || node.list.kind !== "slice") return undefined;
  const sorted = node.list.list;
  const isKey =
    sorted.kind === "sortBy" &&
    shapeOf(unsigned(sorted.body), [sorted.variable]) === shapeOf(unsigned(node.body), [node.variable]);
  return isKey ? node.list : undefined;
}

const SEE_ORDER: readonly Kind[] = ["at", "slice", "accumulate", "findIndex"];

/** Whether an `at`, a `slice` or their like takes from a list that is in the order of the hand. */
function takesByOrder(root: Expression): boolean {
  const ofVariable = new Map<Variable, Levels>();
  const harmless = new Set<Expression>();
  let takes = false;

  const inAny = (nodes: readonly Expression[]): Levels => nodes.reduce((all, node) => all | levelsOf(node), 0);

  function levelsOf(node: Expression): Levels {
    if (node.kind === "variable") return ofVariable.get(node.variable) ?? 0;
    if (node.kind === "let") {
      ofVariable.set(node.variable, levelsOf(node.value));
      return levelsOf(node.body);
    }
    const ofKeys = sliceOfKeys(node);
    if (ofKeys) harmless.add(ofKeys);
    const [first, ...rest] = children(node);
    const list = first ? levelsOf(first) : 0;
    // Every sequence is tried, so the order within a path is its own.
    if ("variable" in node) ofVariable.set(node.variable, node.kind === "paths" ? list & ~1 : list >> 1);
    if ("variable" in node && "other" in node) ofVariable.set(node.other, list >> 1);
    const others = inAny(rest);
    if (SEE_ORDER.includes(node.kind) && list & 1 && !harmless.has(node)) takes = true;
    if (ofKeys) harmless.delete(ofKeys);
    return node.type.kind === "list" ? levelsOfList(meaningOf(node), list, others) : 0;
  }

  levelsOf(root);
  return takes;
}

/** These keep the order of their parts, or have none. */
type Kept = "variable" | "let" | "filter" | "distinct" | "slice" | "reverse" | "concat" | "range" | "packing";
/** The order is judged before the passes make nodes of their own. */
type NotOfLists = "literal" | "arithmetic" | LogicKind | FoldKind | MachineKind;

function levelsOfList(node: Plain, first: Levels, others: Levels): Levels {
  switch (node.kind) {
    case "cards":
    case "place":
    case "allPicked":
      return 1;
    case "field":
      return node.field.kind === "pick" ? 1 : 0;
    case "runs":
      return 0;
    case "at":
      return first >> 1;
    case "sortBy":
      return sortsFully(node) ? 0 : first;
    case "list":
      return (first | others) << 1;
    case "map":
      return (first & 1) | (others << 1);
    case "flatMap":
      return (first & 1) | others;
    case "groups":
    case "linked":
    case "subsets":
      return (first & 1) | (first << 1);
    case "paths":
      return (first & 1) | ((first & ~1) << 1);
    default:
      node.kind satisfies Kept | BranchKind | ReadKind | NotOfLists;
      return first | others;
  }
}

/** A rule that only ranks a card among identical twins decides which twin is paid, and leaves the total alone. */
export function cardOrderCounts(game: Game): boolean {
  const all = allExpressions(game);
  // A bounded grid may be filled in reading order.
  if (game.grid?.columns !== undefined && anyReads(all, "sideTo", "x", "y", "neighbours")) return true;
  if (all.some(takesByOrder) || anyReads(allExpressions({ ...game, cards: [] }), "position")) return true;

  const anyChooses = game.cards.some(hasChoices);
  return game.cards.some((card) => {
    const twinsAreAlike =
      !anyChooses && card.inputs.length + card.counts.length === 0 && card.zones.every((zone) => zone === HAND);
    const lines = new Set(twinsAreAlike ? [...card.bonus, ...card.penalty].map(({ value }) => value) : []);
    const dependsOnOrder = (node: Expression): boolean =>
      isPosition(node) || (!ranksAmongTwins(node, card) && children(node).some(dependsOnOrder));
    return expressionsOf(card).some((root) => (lines.has(root) ? dependsOnOrder(root) : reads(root, "position")));
  });
}
