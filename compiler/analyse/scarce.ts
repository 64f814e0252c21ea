// A rule about each type in play often does nothing for a type of which the hand holds few cards.
import type { Expression, NodeOf } from "../tree/expression.js";
import type { Game } from "../tree/game.js";
import { conjunctsOf, isBuiltin, isOfOwnHand, isVariable } from "./expressions.js";
import { Ranges } from "./ranges.js";

/** The largest number of cards, up to 2, at which a type is sure to fail this filter or to map to 0. */
export function tooFewOfAType(
  game: Game,
  ranges: Ranges,
  node: NodeOf<"filter" | "map" | "flatMap">,
): number | undefined {
  if (node.list.kind !== "typesInPlay" || ranges.mayFail(node)) return undefined;
  const isOfTheType = (list: Expression): boolean =>
    list.kind === "filter" &&
    isOfOwnHand(list) &&
    conjunctsOf(list.body).some(
      (test) =>
        test.kind === "includes" &&
        isVariable(test.value, node.variable) &&
        isBuiltin(test.list, "types") &&
        isVariable(test.list.card, list.variable),
    );
  return [2, 1, 0].find((few) => {
    const limited = new Ranges(game, (list) => (isOfTheType(list) ? few : undefined));
    if (node.kind === "filter") return limited.isCertain(node.body, false);
    const { low, high } = limited.of(node.body);
    return low === 0 && high === 0;
  });
}
