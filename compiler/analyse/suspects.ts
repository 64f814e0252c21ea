// Which cards a hand must hold for a test of it to be true.
import { ZERO } from "../tree/build.js";
import { type Expression, HAND } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { evaluate } from "./evaluate.js";
import { isMe } from "./expressions.js";
import { once } from "./once.js";
import { type CardSet, CardSets, factsOf, handCards, isSaid, membersOf } from "./sets.js";

const asListed = once((game: Game) => new CardSets(game, (card) => factsOf(card, (field) => isSaid(card, field))));

/** A set of which the hand must hold a card, for the node to be true or more than 0. */
function needed(game: Game, node: Expression): CardSet | undefined {
  switch (node.kind) {
    case "and":
    case "or": {
      const sets = node.operands.map((operand) => needed(game, operand));
      if (node.kind === "and") return sets.find((set) => set !== undefined);
      return sets.every((set) => set !== undefined) ? sets.reduce((a, b) => a | b) : undefined;
    }
    case "not":
      if (node.operand.kind !== "compare") return undefined;
      return node.operand.left.type.kind === "integer" && evaluate({ ...node.operand, left: ZERO }) === true
        ? needed(game, node.operand.left)
        : undefined;
    case "compare":
      return node.left.type.kind === "integer" && evaluate({ ...node, left: ZERO }) === false
        ? needed(game, node.left)
        : undefined;
    case "reduce": {
      const { list } = node;
      const filtersHand =
        list.kind === "filter" && list.list.kind === "cards" && list.list.zone === HAND && isMe(list.list.seat);
      return filtersHand
        ? asListed(game).may({ variable: list.variable, test: list.body }) & handCards(game)
        : undefined;
    }
    default:
      return undefined;
  }
}

/** For a test of the cards as listed. Undefined if it may hold of any hand. */
export function suspectsOf(game: Game, test: Expression): Card[] | undefined {
  const set = needed(game, test);
  return set === undefined || set === handCards(game) ? undefined : membersOf(game, set);
}
