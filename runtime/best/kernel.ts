// What a search asks about each of its hands.
import { Dealer } from "../batch.js";
import { cardNamed } from "../choices/steps.js";
import type { Game, SeatState } from "../model/seat.js";
import { scoreAlone, settle } from "../phases/score.js";
import { isRecord } from "../reading/keys.js";
import type { Order, TableRules } from "../table/read.js";
import { judgeHand } from "../table/requirements.js";
import { signOf } from "./best.js";
import { BOUNDLESS, boundOf, gainOfCopy, changesByChoice } from "./bounds.js";
import { DEFAULT_MAX_STEPS } from "./budget.js";
import { addOpenChoices, type AnyChoice, choicesAmong } from "./candidates.js";
import type { Guide } from "./guide.js";
import { optimiserOf } from "./optimise.js";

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

const copiesHeld = (choice: AnyChoice): boolean => choice.kind === "copy" && choice.from === "hand";

export function kernelOf(
  game: Game,
  { requirements, scored }: TableRules,
  guide: Guide,
  safeties: readonly Safety[],
  options: unknown,
  entries: readonly unknown[] = [],
): SearchKernel {
  const dealer = new Dealer(game).open(options, entries);
  const optimiser = optimiserOf(guide);
  const { plan, inForce } = optimiser;
  const choices = dealer.cards.map((card, index) => {
    const entry = entries[index];
    return choicesAmong(card?.printed.keys ?? []).filter(({ key }) => !isRecord(entry) || entry[key] === undefined);
  });
  let zonesChoose = false;
  for (const zone of game.scoringZones) addOpenChoices(dealer.seat, zone, { add: () => (zonesChoose = true) });
  const breakable = requirements.filter(
    ({ needsTable }, i) => !needsTable && (safeties[i]!.suspects?.some((name) => cardNamed(dealer.seat, name)) ?? true),
  );
  const judged = { requirements: breakable, ...(scored && { scored }) };
  const safeSize = Math.min(...breakable.map((requirement) => safeties[requirements.indexOf(requirement)]!.safeSize));

  // How many cards each card may change. What it gains by copying a held one is bounded apart, by `gainOfCopy`.
  const copiers = choices.map((open) => open.some(copiesHeld));
  const changes = dealer.cards.map((card, index) => {
    const { earlyChanges, lateChanges } = card ? inForce.guideOf(card) : inForce.rules;
    const byChoices = choices[index]!.map((choice) =>
      copiesHeld(choice) ? 1 : changesByChoice(inForce, card!, choice),
    );
    return byChoices.reduce((sum, one) => sum + one, earlyChanges + lateChanges);
  });

  /** Most hands of a search fall short of its bar, and this shows it before any plan is made. */
  function boundAsDealt(seat: SeatState, cards: Uint16Array, sign: number): number {
    let changed = 0;
    for (let i = 0; i < cards.length; i++) changed += changes[cards[i]!]!;
    if (changed >= BOUNDLESS || seat.stepCount > 0 || zonesChoose) return Infinity;
    let bound = boundOf(inForce, seat, changed, changed, sign);
    for (let i = 0; i < cards.length; i++)
      if (copiers[cards[i]!]) bound += gainOfCopy(inForce, seat, seat.hand[i]!, sign);
    return bound;
  }

  return {
    legal: (cards) => cards.length <= safeSize || judgeHand(dealer.deal(cards, 0, cards.length), judged).length === 0,
    score: (cards) => scoreAlone(settle(dealer.deal(cards, 0, cards.length))),
    best(cards, goal, bar) {
      const sign = signOf(goal);
      const seat = dealer.deal(cards, 0, cards.length);
      let open = 0;
      for (let i = 0; i < cards.length; i++) open += choices[cards[i]!]!.length;
      if (open === 0 && !zonesChoose) return scoreAlone(settle(seat));
      if (sign * bar > -Infinity && boundAsDealt(seat, cards, sign) < sign * bar) return -sign * Infinity;

      plan.start(seat);
      for (let i = 0; i < cards.length; i++) for (const choice of choices[cards[i]!]!) plan.add(seat.hand[i]!, choice);
      if (zonesChoose) for (const zone of game.scoringZones) addOpenChoices(seat, zone, plan);
      const total = optimiser.run(seat, sign, bar, DEFAULT_MAX_STEPS);
      if (total === undefined && sign * bar === -Infinity) throw optimiser.refusal!;
      return total ?? -sign * Infinity;
    },
  };
}
