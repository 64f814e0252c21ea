// Which hands cannot break a requirement, so that a search need not check them.
import { not } from "../tree/build.js";
import { HAND } from "../tree/expression.js";
import type { Game } from "../tree/game.js";
import { isMe } from "./expressions.js";
import { enablersOf } from "./enablers.js";
import { Ranges } from "./ranges.js";
import { membersOf } from "./sets.js";

const LARGEST_TRIED = 32;

export function requirementFacts(game: Game): { safeSize: number; suspects: string[] | undefined }[] {
  if (game.requires.length === 0) return [];
  const bySize = Array.from(
    { length: LARGEST_TRIED + 1 },
    (_, size) =>
      new Ranges(game, (list) => (list.kind === "cards" && list.zone === HAND && isMe(list.seat) ? size : undefined)),
  );
  return game.requires.map(({ test }) => {
    // One that cannot be worked out is broken.
    if (new Ranges(game).mayFail(test)) return { safeSize: -1, suspects: undefined };
    const firstDoubt = bySize.findIndex((ranges) => !ranges.isCertain(test, true));
    const suspects = enablersOf(game, not(test));
    return {
      safeSize: firstDoubt < 0 ? LARGEST_TRIED : firstDoubt - 1,
      suspects: suspects === undefined ? undefined : [...new Set(membersOf(game, suspects).map((card) => card.id))],
    };
  });
}
