// The moves of one card each: every card, in every place, with every value of the inputs that it must give.
import type { InputOptions } from "../api.js";
import type { PlacedCard } from "../board/placed.js";
import type { TanteoError } from "../error.js";
import type { Card } from "../model/card.js";
import type { Given, SeatState } from "../model/seat.js";
import { keysOf } from "../reading/deal.js";
import type { CardInput } from "../reading/inputs.js";
import { isRecord } from "../reading/keys.js";
import type { Layout } from "./layout.js";
import { deepCopy } from "./snapshot.js";

/** An input with more values than this is not tried. */
const MOST_VALUES = 8;

/** It gives the refusal, if the move is refused. One that lacks an input with too many values is sure to be. */
type Consider = (edit: Given, isIncomplete?: true) => TanteoError | undefined;

/** The cards in play, in file order, of which this seat could have one more. */
export function cardsLeft(seat: SeatState): Card[] {
  const { game, deck, seats, zones } = seat;
  const dealt = new Map<unknown, number>();
  for (const { printed } of new Set(seats.flatMap((each) => each.zones.flat())))
    dealt.set(printed, (dealt.get(printed) ?? 0) + 1);
  const own = zones.flatMap((cards, zone) => (game.sharedKeys.includes(game.zones[zone]!) ? [] : cards));
  const held = new Set(own.map(({ printed }) => printed));
  return deck.cards.filter(
    ({ printed }) => (dealt.get(printed) ?? 0) < printed.copies && !(printed.unique && held.has(printed)),
  );
}

export function oneCardMoves(
  layout: Layout,
  left: readonly Card[],
  { cards, swap }: { readonly cards: readonly unknown[] | undefined; readonly swap: boolean },
  consider: Consider,
): void {
  const { game } = layout.frame;
  const all = cards ? deepCopy(game, cards, "entry") : left.map(({ printed }) => printed.name);
  // A misspelt card or key is an error, where a move that does not fit is only left out.
  const printings = all.map((card) => layout.printingOf(card));
  all.forEach((card, i) => layout.reader.checkEntry(printings[i]!, card));
  all.forEach((card, i) => {
    const first = printings[i]!;
    if (!swap && !left.includes(first)) return;
    // Whether a rule reads an input does not hang on the card's place, unless the card takes the place of another.
    const read = new Set<unknown>();
    for (const edit of swap ? swapsOf(layout, card, first) : additionsOf(layout, card)) {
      if (swap) read.clear();
      withInputs(first, game.zones.indexOf(zoneIn(edit)), edit, read, consider);
    }
  });
}

const zoneIn = ({ place }: Given): string => (isRecord(place) && (place["zone"] as string | undefined)) || "cards";
const entryOfCard = (card: unknown): Given => (isRecord(card) ? card : { id: card });

function additionsOf(layout: Layout, card: unknown): Given[] {
  if (layout.reader.grid && entryOfCard(card)["at"] !== undefined) return [{ card }];
  return layout.places(card).map((place) => {
    if (Array.isArray(place)) return { card: { ...entryOfCard(card), at: place } };
    return "zone" in place && place.zone === "cards" ? { card } : { card, place };
  });
}

function swapsOf(layout: Layout, card: unknown, first: PlacedCard): Given[] {
  const { reader } = layout;
  return layout.zonesFor(first).flatMap((zone) =>
    layout.lists[zone]!.flatMap(({ slot }, replaces): Given[] => {
      if (zone) return [{ card, place: { zone: reader.game.zones[zone] }, replaces }];
      return reader.fits(first, slot) ? [{ card, replaces }] : [];
    }),
  );
}

function valuesOf(input: InputOptions): readonly unknown[] {
  if (input.type === "boolean") return [false, true];
  if (input.type === "text" || input.options) return input.options!.length > MOST_VALUES ? [] : input.options!;
  const length = input.max - input.min + 1;
  return length > MOST_VALUES ? [] : Array.from({ length }, (_, i) => input.min + i);
}

/** `read` gains the inputs that are asked for only where a rule reads them, once a refusal shows that one does. */
function withInputs(first: Card, zone: number, edit: Given, read: Set<unknown>, consider: Consider): void {
  const entry = entryOfCard(edit.card);
  const open = keysOf(first, zone).flatMap(({ name, about }) =>
    isRecord(about) && "type" in about && entry[name] === undefined ? (about as unknown as CardInput) : [],
  );
  const asked = open.filter((input) => input.default === undefined);
  const allNeeded = asked.filter(({ name, optional }) => !optional || read.has(name));
  // Only a move that is tried counts its steps, so none of the values are gone through if no move can come of them.
  if (allNeeded.some((input) => valuesOf(input).length === 0)) return void consider(edit, true);
  const [needed] = allNeeded;
  if (needed) {
    for (const value of valuesOf(needed))
      withInputs(first, zone, { ...edit, card: { ...entry, [needed.name]: value } }, read, consider);
    return;
  }
  const refusal = consider(edit);
  if (refusal?.code !== "missing-value") return;
  if (!asked.some(({ name, optional }) => optional === "unlessRead" && name === refusal.subject)) return;
  read.add(refusal.subject);
  withInputs(first, zone, edit, read, consider);
}
