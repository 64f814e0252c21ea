// Which hands cannot break a requirement, so that a search need not check them.
import { not } from "../tree/build.js";
import type { Expression } from "../tree/expression.js";
import type { Game } from "../tree/game.js";
import { Ranges } from "./ranges.js";
import { handCards, membersOf } from "./sets.js";
import { FeederSearch } from "./triggers.js";

const LARGEST_TRIED = 32;

/** Whether the sizes of things alone make the test come out as `wanted`. */
function isCertain(test: Expression, wanted: boolean, ranges: Ranges): boolean {
  switch (test.kind) {
    case "literal":
      return test.value === wanted;
    case "not":
      return isCertain(test.operand, !wanted, ranges);
    case "and":
    case "or": {
      const verdicts = test.operands.map((operand) => isCertain(operand, wanted, ranges));
      return (test.kind === "and") === wanted ? verdicts.every(Boolean) : verdicts.some(Boolean);
    }
    case "compare": {
      if (test.operator === "===" || test.left.type.kind !== "integer" || test.right.type.kind !== "integer")
        return false;
      const [left, right] = [ranges.of(test.left), ranges.of(test.right)];
      const [lesser, greater] = test.operator.startsWith("<") === wanted ? [left, right] : [right, left];
      return test.operator.endsWith("=") === wanted ? lesser.high <= greater.low : lesser.high < greater.low;
    }
    default:
      return false;
  }
}

export function requirementFacts(game: Game): { safeSize: number; suspects: string[] | undefined }[] {
  if (game.requires.length === 0) return [];
  const search = new FeederSearch(game);
  const bySize = Array.from({ length: LARGEST_TRIED + 1 }, (_, size) => new Ranges(game, size));
  return game.requires.map(({ test }) => {
    const firstDoubt = bySize.findIndex((ranges) => !isCertain(test, true, ranges));
    const feeders = search.of(not(test));
    const known = feeders !== undefined && feeders !== handCards(game);
    return {
      safeSize: firstDoubt < 0 ? LARGEST_TRIED : firstDoubt - 1,
      suspects: known ? [...new Set(membersOf(game, feeders).map((card) => card.id))] : undefined,
    };
  });
}
