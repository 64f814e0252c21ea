// What a search asks about each of its hands.
import { Dealer } from "../batch.js";
import { cardNamed } from "../model/deck.js";
import type { Game } from "../model/game.js";
import { scoreSeat } from "../phases/score.js";
import { answerTo } from "../reading/read.js";
import { applyInputs, type Requirement } from "../requirements.js";
import type { Order } from "../table.js";
import { signOf } from "./best.js";
import { type Bounds, cannotPass, slackOf } from "./bounds.js";
import { isChoice, openChoices, pilesOf } from "./candidates.js";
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

const NO_CHOICES: ReturnType<typeof openChoices> = [];

export function kernelOf(
  game: Game,
  sights: Sights,
  bounds: Bounds,
  requirements: readonly Requirement[],
  options: unknown,
  entries: readonly unknown[] = [],
): SearchKernel {
  const dealer = new Dealer(game).open(options, entries);
  const optimiser = new Optimiser(sights, bounds);
  const { deck } = dealer.seat;
  const choices = deck.byIndex.map((card, index) =>
    (card?.face.printed.asks ?? []).filter((ask) => isChoice(ask) && answerTo(ask, entries[index]) === undefined),
  );
  const slacks = choices.map((open, index) =>
    open.reduce((sum, ask) => sum + slackOf(bounds, deck.byIndex[index]!, ask), 0),
  );
  const zonesChoose = game.scoringZones.some(
    (zone) =>
      dealer.seat.given[game.zones[zone]!] !== undefined &&
      deck.inZone[zone]!.some((card) => card?.face.printed.asks.some(isChoice)),
  );
  const breakable = requirements.filter(
    ({ needsTable, suspects }) => !needsTable && (suspects?.some((name) => cardNamed(dealer.seat, name)) ?? true),
  );
  const safeSize = Math.min(...breakable.map((requirement) => requirement.safeSize));

  return {
    legal(cards) {
      if (cards.length <= safeSize) return true;
      const seat = dealer.deal(cards, 0, cards.length);
      applyInputs(seat);
      for (const requirement of breakable) if (!requirement.holds(seat)) return false;
      return true;
    },
    score: (cards) => scoreSeat(dealer.deal(cards, 0, cards.length)),
    best(cards, goal, bar) {
      const seat = dealer.deal(cards, 0, cards.length);
      let slack = 0;
      let open = 0;
      for (let i = 0; i < cards.length; i++) {
        slack += slacks[cards[i]!]!;
        open += choices[cards[i]!]!.length;
      }
      const inZones = zonesChoose ? openChoices(seat, pilesOf(seat).slice(1)) : NO_CHOICES;
      for (const { card, ask } of inZones) slack += slackOf(bounds, card, ask);
      if (open + inZones.length === 0) return scoreSeat(seat);

      const sign = signOf(goal);
      const least = Math.max(Math.ceil(sign * bar), -(2 ** 31));
      if (seat.stepCount === 0 && cannotPass(bounds, seat, slack, sign, least - 1)) return -sign * Infinity;
      optimiser.start(seat);
      for (let i = 0; i < cards.length; i++)
        for (const choice of choices[cards[i]!]!) optimiser.add(seat.hand[i]!, choice);
      for (const { card, ask } of inZones) optimiser.add(card, ask);
      return optimiser.run(sign, sign * least) ?? -sign * Infinity;
    },
  };
}
