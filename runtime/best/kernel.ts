// What a search asks about each of its hands.
import { Dealer } from "../batch.js";
import { cardNamed } from "../choices/steps.js";
import type { Game, SeatState } from "../model/seat.js";
import { scoreAlone, settle } from "../phases/score.js";
import { isRecord } from "../reading/keys.js";
import type { Order, TableRules } from "../table/read.js";
import { brokenAlone } from "../table/requirements.js";
import { signOf } from "./best.js";
import { BOUNDLESS, boundOf, gainOfCopy, slackOf } from "./bounds.js";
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

export function kernelOf(
  game: Game,
  { requirements }: TableRules,
  guide: Guide,
  safeties: readonly Safety[],
  options: unknown,
  entries: readonly unknown[] = [],
): SearchKernel {
  const dealer = new Dealer(game).open(options, entries);
  const optimiser = optimiserOf(guide);
  const { sight, plan } = optimiser;
  const choices = dealer.cards.map((card, index) => {
    const entry = entries[index];
    return choicesAmong(card?.printed.keys ?? []).filter(({ key }) => !isRecord(entry) || entry[key] === undefined);
  });
  const copiesHeld = (choice: AnyChoice): boolean => choice.kind === "copy" && choice.from === "hand";
  const prospects = choices.map((open, index) => {
    const card = dealer.cards[index]!;
    const slack = open.reduce((sum, choice) => sum + (copiesHeld(choice) ? 1 : slackOf(sight, card, choice)), 0);
    return {
      open: open.length,
      slack: slack + (card ? sight.of(card).earlySlack + sight.of(card).lateSlack : 0),
      copies: +open.some(({ kind }) => kind === "copy"),
      copiesHeld: open.some(copiesHeld),
    };
  });
  let zonesChoose = false;
  for (const zone of game.scoringZones) addOpenChoices(dealer.seat, zone, { add: () => (zonesChoose = true) });
  const breakable = requirements.filter(
    ({ needsTable }, i) => !needsTable && (safeties[i]!.suspects?.some((name) => cardNamed(dealer.seat, name)) ?? true),
  );
  const safeSize = Math.min(...breakable.map((requirement) => safeties[requirements.indexOf(requirement)]!.safeSize));
  const score = (seat: SeatState): number => (settle(seat), scoreAlone(seat));

  /** Most hands of a long search end here, before any choice is looked at. */
  function fallsShort(seat: SeatState, cards: Uint16Array, sign: number, bar: number): boolean {
    let changing = 0;
    let renaming = 0;
    for (let i = 0; i < cards.length; i++) {
      const { slack, copies } = prospects[cards[i]!]!;
      changing += slack;
      renaming += copies;
    }
    if (changing >= BOUNDLESS || bar === -Infinity) return false;
    let bound = boundOf(sight, seat, changing, renaming, sign);
    for (let i = 0; renaming > 0 && i < cards.length; i++)
      if (prospects[cards[i]!]!.copiesHeld) bound += gainOfCopy(sight, seat, seat.hand[i]!, sign);
    return bound < bar;
  }

  return {
    legal: (cards) =>
      cards.length <= safeSize || brokenAlone(dealer.deal(cards, 0, cards.length), breakable).length === 0,
    score: (cards) => score(dealer.deal(cards, 0, cards.length)),
    best(cards, goal, bar) {
      const seat = dealer.deal(cards, 0, cards.length);
      let open = 0;
      for (let i = 0; i < cards.length; i++) open += prospects[cards[i]!]!.open;
      if (open === 0 && !zonesChoose) return score(seat);

      const sign = signOf(goal);
      if (seat.stepCount === 0 && !zonesChoose && fallsShort(seat, cards, sign, sign * bar)) return -sign * Infinity;
      plan.start(seat);
      for (let i = 0; i < cards.length; i++) for (const choice of choices[cards[i]!]!) plan.add(seat.hand[i]!, choice);
      if (zonesChoose) for (const zone of game.scoringZones) addOpenChoices(seat, zone, plan);
      const total = optimiser.run(seat, sign, bar, DEFAULT_MAX_STEPS);
      if (total === undefined && sign * bar === -Infinity) throw optimiser.refusal!;
      return total ?? -sign * Infinity;
    },
  };
}
