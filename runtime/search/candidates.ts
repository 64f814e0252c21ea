// The legal values of a choice, for `options` and `best`.
import type { CardName } from "../api.js";
import type { CardChoice, Choice, OptionChoice } from "../asks/choices.js";
import type { ConvertChoice } from "../asks/convert.js";
import type { PickChoice } from "../asks/picks.js";
import { type Card, undo } from "../model/card.js";
import type { Seat } from "../model/seat.js";
import { applySteps, type Ask, type Step } from "../phases/transform.js";
import { answerTo, asksOf, listOf } from "../reading/read.js";

export type AnyChoice =
  | OptionChoice
  | Choice<"types">
  | CardChoice<"hand">
  | CardChoice<"copyFromHand">
  | CardChoice<"copyFromBoxes">
  | ConvertChoice
  | PickChoice;

export const isChoice = (ask: Ask): ask is AnyChoice => (ask as Partial<AnyChoice>).kind !== undefined;

export function cardsFor(seat: Seat, self: Card, { kind, test }: CardChoice<string>): Card[] {
  return seat.hand.filter((card) => (card !== self || kind === "picks") && test(card, self, seat));
}

const targetsByDeck = /* @__PURE__ */ new WeakMap<object, WeakMap<object, readonly Card[]>>();

/** Its filter reads printed fields only, so the answer is the same for every hand with these boxes. */
export function facesFor(seat: Seat, self: Card, choice: CardChoice<"copyFromBoxes">): readonly Card[] {
  const { deck } = seat;
  let byChoice = targetsByDeck.get(deck);
  if (!byChoice) targetsByDeck.set(deck, (byChoice = new WeakMap()));
  let targets = byChoice.get(choice);
  if (!targets) {
    targets = deck.cards
      .map(({ face }) => face)
      .filter((face) => face.printed.zones.includes("cards") && choice.test(face, self, seat));
    byChoice.set(choice, targets);
  }
  return targets;
}

/** The card's id, or its index where the id would be ambiguous. */
export function nameOf({ hand }: Seat, card: Card): CardName {
  const { name } = card.printed;
  return hand.some((other) => other !== card && other.printed.name === name) ? card.position : name;
}

/** Undoes the journal to `mark`, and applies the steps that come before `order`. Returns one that is not legal. */
export function replay(seat: Seat, order: number, mark = 0): Step | undefined {
  undo(mark);
  for (let i = 0; i < seat.hand.length; i++) seat.hand[i]!.state = seat.hand[i]!.struck = 0;
  return applySteps(seat, order);
}

export interface Pile {
  readonly name: string;
  readonly cards: readonly Card[];
  readonly listed: readonly unknown[];
}

/** The hand, and each scoring zone that the seat itself lists. */
export function pilesOf(seat: Seat): Pile[] {
  const { game, given } = seat;
  const piles = [{ name: "cards", cards: seat.hand, listed: seat.listed }];
  for (const zone of game.scoringZones) {
    const [name, cards] = [game.zones[zone]!, seat.zones[zone]!];
    if (cards.length > 0 && Object.hasOwn(given, name)) piles.push({ name, cards, listed: listOf(given[name], name) });
  }
  return piles;
}

/** The choices that the entries of these piles leave open. */
export function openChoices(seat: Seat, piles: readonly Pile[]): { card: Card; ask: Ask }[] {
  const open = [];
  for (const { cards, listed } of piles) {
    for (const card of cards) {
      for (const ask of asksOf(seat, cards, card)) {
        if (isChoice(ask) && answerTo(ask, listed[card.position]) === undefined) open.push({ card, ask });
      }
    }
  }
  return open;
}
