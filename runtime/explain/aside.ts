// Work that only explains. It works out more than scoring does, and must not refuse a hand that scores.
import type { CardPlace } from "../api.js";
import { unlessRefused } from "../error.js";
import type { Card } from "../model/card.js";
import { clock, type SeatState } from "../model/seat.js";
import { zoneOf } from "../reading/keys.js";

/** The steps that such work has taken at this table. */
export const asideClock = { steps: 0 };

export function aside<Found>(work: () => Found, otherwise: Found): Found {
  const { steps } = clock;
  clock.steps = asideClock.steps;
  const found = unlessRefused(work, otherwise);
  asideClock.steps = clock.steps;
  clock.steps = steps;
  return found;
}

export const holderOf = (asker: SeatState, card: Card): SeatState | undefined =>
  [asker, ...asker.seats].find((one) => zoneOf(one, card) >= 0);

/** Undefined for a card that lies nowhere, such as one as printed. */
export function findPlace(asker: SeatState, { real: card }: Card): CardPlace | undefined {
  const { position: index, printed } = card;
  if (asker.hand[index] === card) return { seat: asker.place, zone: "cards", index, id: printed.name };
  const seat = holderOf(asker, card);
  return seat && { seat: seat.place, zone: seat.game.zones[zoneOf(seat, card)]!, index, id: printed.name };
}

/** The place of each card, once. */
export function placesOf(seat: SeatState, cards: readonly Card[]): CardPlace[] {
  const places: CardPlace[] = [];
  for (const card of cards.length > 1 ? new Set(cards) : cards) {
    const place = findPlace(seat, card);
    if (place) places.push(place);
  }
  return places;
}
