// Where a test of `x` and `y` can hold only on a few cells, it is asked only of the cards that lie there.
import { HEX_SIDES, SQUARE_SIDES } from "../../runtime/board/placed.js";
import { hasBlanking } from "../analyse/expressions.js";
import { lengthOf } from "../facts/range.js";
import { reads, runsLoop, variablesOf } from "../facts/reads.js";
import { and, filter, includes, place, read } from "../tree/build.js";
import { type Expression, HAND, type NodeOf, type Offset } from "../tree/expression.js";
import { isVariable } from "../tree/patterns.js";
import { isLastOf, isOfDifferentCards } from "./neighbours.js";
import { type Surroundings, surroundingsOf } from "./offsets.js";
import { type Context, rewritingEvenFailures } from "./program.js";

/** Looking at the cells pays if the list can have this many more cards than there are cells. */
const FEWEST_SKIPPED = 8;

const pays = (list: Expression, { offsets }: Surroundings, { facts }: Context): boolean =>
  offsets.length + FEWEST_SKIPPED <= lengthOf(facts(list));

function onlyOnCells({ list, variable, body }: NodeOf<"filter">, context: Context): Expression | undefined {
  if (list.kind !== "cards" || list.zone !== HAND) return undefined;
  const found = surroundingsOf(body, variable, context.facts);
  if (!found || !pays(list, found, context)) return undefined;
  const { x, y, offsets } = found;
  // To look only once, it is quicker to ask every card.
  const moves = (origin: Expression): boolean => variablesOf(origin).length > 0 || reads(origin, "self");
  if (![x, y].some(moves) || [x, y].some(runsLoop)) return undefined;
  const { seat, unblanked, type } = list;
  return filter({ kind: "onCells", seat, unblanked, x, y, offsets, type }, variable, found.testAt(offsets));
}

/** The test is restated for the pass `neighbours` if it can be. Else a group at least knows where to look. */
function linkedNearby(node: NodeOf<"linked" | "paths">, context: Context): Expression | undefined {
  const { written, facts } = context;
  const found = node.other.type.kind === "card" ? surroundingsOf(node.body, node.other, facts) : undefined;
  if (!found) return undefined;
  const { x, y, offsets } = found;
  const isOfFirst = (origin: Expression, axis: "x" | "y"): origin is NodeOf<"place"> =>
    origin.kind === "place" &&
    origin.member === axis &&
    (node.kind === "linked" ? isVariable : isLastOf)(origin.card, node.variable);
  if (!isOfFirst(x, "x") || !isOfFirst(y, "y")) return undefined;

  const sides = (written.grid!.shape === "hex" ? HEX_SIDES : SQUARE_SIDES).flatMap((side, i): Offset[] =>
    side < 0 ? [] : [[(i % 3) - 1, Math.floor(i / 3) - 1]],
  );
  // Without slots, different cards of one hand lie on different cells.
  const areApart = written.slots.length === 0 && isOfDifferentCards(node.list, hasBlanking(written));
  const touching = new Set([[0, 0], ...sides].map(String));
  if (areApart && offsets.every((offset) => touching.has(String(offset))))
    return { ...node, body: and([includes(place(x.card, "neighbours", true), read(node.other)), found.testAt(sides)]) };
  return node.kind === "linked" && pays(node.list, found, context) ? { ...node, offsets } : undefined;
}

/**
 * Before the cards are scored, `validate` may read a hand with two cards on a cell. `explain` and the bounds are left
 * alone, as a game ships neighbours, and notes that its cells have changed, only for what its own rules read.
 */
export const lookAtCells = rewritingEvenFailures((node, context, { phase, onlyFor }) => {
  if (phase !== "scored" || onlyFor === "explain" || onlyFor === "search") return undefined;
  if (node.kind === "filter") return onlyOnCells(node, context);
  return node.kind === "linked" || node.kind === "paths" ? linkedNearby(node, context) : undefined;
});
