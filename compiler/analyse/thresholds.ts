// Rules about sets and runs do nothing until the hand holds enough for one, which is cheap to rule out.
import type { Expression, NodeOf } from "../tree/expression.js";
import type { Game } from "../tree/game.js";
import { evaluate } from "./evaluate.js";
import { conjunctsOf, isBuiltin, isOfOwnHand, isVariable } from "./expressions.js";
import { Ranges } from "./ranges.js";

/** The shortest run, up to 8, that may pass this filter or map to more than 0. */
export function shortestRunOf(ranges: Ranges, node: NodeOf<"filter" | "map" | "flatMap">): number {
  let length = 1;
  if (node.list.kind !== "runs" || ranges.mayFail(node)) return length;
  while (length < 8 && [0, false].includes(evaluate(node.body, new Map([[node.variable, length]])) as number)) length++;
  return length;
}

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
