// What a search asks about each of its hands.
import { Dealer } from "../batch.js";
import { cardNamed } from "../choices/steps.js";
import type { Game } from "../model/seat.js";
import { scoreAlone, settle } from "../phases/score.js";
import { isRecord } from "../reading/keys.js";
import type { Order, TableRules } from "../table/read.js";
import { brokenAlone } from "../table/requirements.js";
import { signOf } from "./best.js";
import { type Bounds, cannotPass, slackOf } from "./bounds.js";
import { choicesAmong, openChoices } from "./candidates.js";
import type { Sights } from "./merge.js";
import { Optimiser } from "./optimise.js";

/** `cards` is one hand, as `cardIndex` numbers. */
export interface SearchKernel {
  /** Whether it meets the game's requirements. */
  legal(cards: Uint16Array): boolean;
  /** Its total with no choice made. */
  score(cards: Uint16Array): number;
  /** Its best total if that reaches `bar`, and otherwise some number that does not. */
  best(cards: Uint16Array, goal: Order, bar: number): number;
}

/** Which hands cannot break a requirement. */
export interface Safety {
  /** None of up to this many cards can. */
  readonly safeSize: number;
  /** If present, only a hand with one of these ids can. */
  readonly suspects?: readonly string[];
}

export function kernelOf(
  game: Game,
  { requirements }: TableRules,
  sights: Sights,
  bounds: Bounds,
  safeties: readonly Safety[],
  options: unknown,
  entries: readonly unknown[] = [],
): SearchKernel {
  const dealer = new Dealer(game).open(options, entries);
  const optimiser = new Optimiser(sights, bounds);
  const choices = dealer.cards.map((card, index) => {
    const entry = entries[index];
    return choicesAmong(card?.printed.keys ?? []).filter(({ key }) => !isRecord(entry) || entry[key] === undefined);
  });
  const slacks = choices.map((open, index) =>
    open.reduce((sum, choice) => sum + slackOf(bounds, dealer.cards[index]!, choice), 0),
  );
  const zonesChoose = openChoices(dealer.seat, game.scoringZones).length > 0;
  const breakable = requirements.filter(
    ({ needsTable }, i) => !needsTable && (safeties[i]!.suspects?.some((name) => cardNamed(dealer.seat, name)) ?? true),
  );
  const safeSize = Math.min(...breakable.map((requirement) => safeties[requirements.indexOf(requirement)]!.safeSize));
  const score = (seat: typeof dealer.seat): number => (settle(seat), scoreAlone(seat));

  return {
    legal: (cards) =>
      cards.length <= safeSize || brokenAlone(dealer.deal(cards, 0, cards.length), breakable).length === 0,
    score: (cards) => score(dealer.deal(cards, 0, cards.length)),
    best(cards, goal, bar) {
      const seat = dealer.deal(cards, 0, cards.length);
      let changing = 0;
      let open = 0;
      for (let i = 0; i < cards.length; i++) {
        changing += slacks[cards[i]!]!;
        open += choices[cards[i]!]!.length;
      }
      const inZones = zonesChoose ? openChoices(seat, game.scoringZones) : undefined;
      if (open === 0 && !inZones) return score(seat);
      for (const { card, choice } of inZones ?? []) changing += slackOf(bounds, card, choice);

      const sign = signOf(goal);
      const least = Math.max(Math.ceil(sign * bar), -(2 ** 31));
      if (seat.stepCount === 0 && cannotPass(bounds, seat, changing, sign, least - 1)) return -sign * Infinity;
      optimiser.start(seat);
      for (let i = 0; i < cards.length; i++)
        for (const choice of choices[cards[i]!]!) optimiser.add(seat.hand[i]!, choice);
      for (const { card, choice } of inZones ?? []) optimiser.add(card, choice);
      return optimiser.run(sign, sign * least) ?? -sign * Infinity;
    },
  };
}
