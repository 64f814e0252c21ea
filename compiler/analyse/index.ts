// What the compiler can know about a game before any hand is dealt. The emitter takes this, and decides nothing more.
import type { Expression } from "../tree/expression.js";
import type { Game } from "../tree/game.js";
import { findLineBits, type LineBit } from "./line-bits.js";
import { type Needs, gameNeeds, needsOf } from "./needs.js";
import { type Reasons, findReasons } from "./reasons.js";
import { Ranges } from "./ranges.js";
import { mapRoots, type Root } from "./roots.js";
import { findRuleBits, type RuleBits } from "./rule-bits.js";
import { findSearchFacts, type SearchFacts } from "./search.js";
import { planShortcuts, type Shortcut } from "./shortcuts.js";
import { Simplifier } from "./simplify.js";
import { Storage } from "./storage.js";
import { planTallies, type Tallies } from "./tallies.js";

export { gameNeeds, type Needs, needsOf } from "./needs.js";
export { copyTargets, matchesAsPrinted, matchingCards } from "./sets.js";

export interface Analysis {
  /** The game as its author wrote it, and with each expression in the form that is emitted. */
  readonly written: Game;
  readonly game: Game;
  /** How large numbers and lists can get, and what may refuse a hand. */
  readonly ranges: Ranges;
  /** How texts and fields are held at run time. */
  readonly storage: Storage;
  /** What a hand must give: for the game's own rules, and for each card in the hand and in a zone. */
  readonly needs: { readonly game: Needs; readonly cards: readonly Readonly<Record<"inHand" | "inZone", Needs>>[] };
  readonly ruleBits: RuleBits;
  readonly lineBits: ReadonlyMap<number, LineBit>;
  readonly tallies: Tallies;
  /** The expressions that are not worked out as they are written. */
  readonly shortcuts: ReadonlyMap<Expression, Shortcut>;
  readonly reasons: Reasons;
  readonly search: SearchFacts;
}

export function analyse(written: Game): Analysis {
  const ranges = new Ranges(written);
  const simplifier = new Simplifier(written, ranges);
  const roots: Root[] = [];
  const prepare = (root: Root): Expression => {
    const value = simplifier.simplify(root);
    roots.push({ ...root, value });
    return value;
  };
  const game = mapRoots(written, prepare);
  const reasons = findReasons(written, ranges, prepare);
  const search = findSearchFacts(written, ranges, prepare);
  const storage = new Storage(written);
  const tallies = planTallies(game, ranges, roots, simplifier.seldomReached);
  return {
    written,
    game,
    ranges,
    storage,
    needs: {
      game: gameNeeds(written),
      cards: written.cards.map((card) => ({
        inHand: needsOf(written, card, undefined, false),
        inZone: needsOf(written, card, false),
      })),
    },
    ruleBits: findRuleBits(game, ranges),
    lineBits: findLineBits(game, ranges),
    tallies,
    shortcuts: planShortcuts({ game, ranges, storage, tallies }, roots),
    reasons,
    search,
  };
}
