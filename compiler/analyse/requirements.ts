// Which hands cannot break a requirement, so that a search need not check them.
import type { Safety } from "../../runtime/best/kernel.js";
import { boundsOf } from "../facts/bounds.js";
import { factsWithin } from "../facts/index.js";
import { not } from "../tree/build.js";
import type { Game } from "../tree/game.js";
import { isOwnHand } from "../tree/patterns.js";
import { cardsNeededBy } from "./needed-cards.js";
import { membersOf } from "./sets.js";

const LARGEST_TRIED = 32;

export function safetiesOf(game: Game): Safety[] {
  const bySize = Array.from({ length: LARGEST_TRIED + 1 }, (_, size) =>
    factsWithin({ ...boundsOf(game), shorten: (list) => (isOwnHand(list) ? size : undefined) }),
  );
  return game.requires.map(({ test, onScores }) => {
    // Any hand breaks it if scoring is refused.
    if (onScores) return { safeSize: -1 };
    const firstDoubt = bySize.findIndex((facts) => facts(test).certain !== true);
    const suspects = cardsNeededBy(game, not(test));
    return {
      safeSize: firstDoubt < 0 ? LARGEST_TRIED : firstDoubt - 1,
      ...(suspects !== undefined && { suspects: [...new Set(membersOf(game, suspects).map((card) => card.id))] }),
    };
  });
}
