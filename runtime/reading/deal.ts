// Laying cards out. Each is checked as it is dealt.
import { fail, type Path, show } from "../error.js";
import { HAS_DEMANDS } from "../model/bits.js";
import { type Card, cloneCard, type Key, spareCardOf } from "../model/card.js";
import { type ByName, cardsFor, refuseCard } from "../model/deck.js";
import { changes, journal } from "../model/journal.js";
import { clock, type Game, type Given, type SeatState } from "../model/seat.js";
import { isRecord, NOTHING, pathOfZone, readKeys, reportAt } from "./keys.js";

/** Takes back every card. */
export function startTable(): number {
  changes.undo?.(0);
  journal.level = 1;
  clock.version++;
  clock.steps = 0;
  clock.seat += 2;
  return (clock.table = clock.seat - 1);
}

export const listOf = (value: unknown, name: string, or = ""): readonly unknown[] =>
  Array.isArray(value) ? value : fail("bad-hand", `${show(name)} must be ${or}a list of cards.`, name);

/** The array for the cards of a zone. */
export const openZone = (seat: SeatState, zone: number, size: number): Card[] =>
  (seat.zones[zone] = seat.arrays[zone]![size] ??= newArray(seat.game, zone, size));

function newArray({ zones, limits, cards }: Game, zone: number, size: number): Card[] {
  const [name, max] = [zones[zone], limits[zone]!];
  if (size > max) fail("too-many-cards", `${show(name)} has ${size} cards. The most is ${max}.`, name, [], { max });
  // It is cut from a list of objects with no holes, so that the engine knows that it is one too.
  return [cards[0]!, ...Array<Card>(size).fill(cards[0]!)].slice(1);
}

/** Takes a copy of the card. A shared one is stamped with the table, as it has no owner. */
export function takeCard(first: Card, position: number, stamp: number): Card {
  let card = first;
  if (first.isCommon) card = nextCopy(first);
  else if (first.stamp < clock.table) first.dealt = 1;
  else card = takeAgain(first, stamp);
  card.state = card.struck = 0;
  card.stamp = stamp;
  card.position = position;
  return card;
}

function takeAgain(first: Card, stamp: number): Card {
  const twins = (first.twins ??= [first]);
  if (first.printed.unique && stamp !== clock.table)
    for (let i = 0; i < twins.length; i++) if (twins[i]!.stamp === stamp) refuseCopy(first, 1);
  return nextCopy(first);
}

/** It has no branch for whether this is the first copy at the table. */
function nextCopy(first: Card): Card {
  const twins = (first.twins ??= [first]);
  const index = first.dealt * +(first.stamp >= clock.table);
  first.dealt = index + 1;
  return index < twins.length ? twins[index]! : addTwin(first, twins);
}

function refuseCopy({ printed: { name } }: Card, max: number): never {
  fail("repeated-card", `${show(name)} is listed too often. The most is ${max}.`, name, [], { max });
}

function addTwin(first: Card, twins: Card[]): Card {
  if (twins.length >= first.printed.copies) refuseCopy(first, twins.length);
  const initial = cloneCard(first.initial);
  initial.becomeTwin();
  return twins[twins.push(cloneCard(initial)) - 1]!;
}

/** Deals one item of a list to `cards[position]`, and reads what it says about its card, but for `alsoKnown`. */
export function dealItem(
  seat: SeatState,
  zone: number,
  named: ByName<Card>,
  item: unknown,
  cards: Card[],
  position: number,
  stamp: number,
  alsoKnown: string,
): Card {
  const id = typeof item === "string" || !isRecord(item) ? item : item.id;
  const first = typeof id === "string" ? named[id] : undefined;
  const card = (cards[position] = takeCard(first ?? refuseCard(seat.game, seat.deck, id, zone), position, stamp));
  if (card.rules & HAS_DEMANDS || typeof item !== "string")
    readEntry(seat, card, zone, id === item ? NOTHING : (item as Given), alsoKnown);
  return card;
}

export const keysOf = ({ printed }: Card, zone: number): readonly Key[] => (zone && printed.keysInZone) || printed.keys;

/** Gives a card that has been dealt what its entry says, and does the work that it has for every hand. */
export const readEntry = (seat: SeatState, card: Card, zone: number, entry = NOTHING, alsoKnown = "id"): void =>
  readKeys(seat, card, keysOf(card, zone), entry, "id", alsoKnown, -1);

/** Reports a card that could not be dealt, and gives one with no name or fields to lie in its place. */
export function standIn(caught: unknown, seat: SeatState, position: number, path: Path): Card {
  reportAt(caught, seat, path);
  return Object.assign(spareCardOf(seat.game), { position });
}

/** Deals a list whose items may be entries. Of the hand, it also gathers the bits. */
export function dealList(seat: SeatState, zone: number, listed: readonly unknown[], stamp: number): void {
  const cards = openZone(seat, zone, listed.length);
  const named = cardsFor(seat.game, seat.deck, zone);
  const dealUsual = zone ? undefined : seat.game.dealUsual;
  let rules = 0;
  let matches = 0;
  seat.listed[zone] = listed;
  for (let i = 0; i < cards.length; i++) {
    try {
      const item = listed[i];
      const usual = dealUsual?.(seat, named, item, i);
      const card = usual === undefined ? dealItem(seat, zone, named, item, cards, i, stamp, "id") : (cards[i] = usual);
      rules |= card.rules;
      matches |= card.matches;
    } catch (caught) {
      cards[i] = standIn(caught, seat, i, [...pathOfZone(seat, zone), i]);
    }
  }
  if (zone) return;
  seat.hand = cards;
  seat.rules = rules;
  seat.matches = matches;
}
