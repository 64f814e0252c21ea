// Laying cards out. Each is checked as it is dealt.
import { fail, type Path, show } from "../error.js";
import { HAS_DEMANDS } from "../model/bits.js";
import { type Card, cloneCard, type Key } from "../model/card.js";
import { type ByName, cardsFor, refuseCard } from "../model/deck.js";
import { changes, copyCard } from "../model/journal.js";
import { clock, type Game, type Given, type SeatState } from "../model/seat.js";
import { faults, isRecord, NOTHING, pathOfZone, readKeys, reportAt } from "./keys.js";

/** Takes back every card. */
export function startTable(): number {
  changes.forget?.();
  clock.version++;
  clock.steps = 0;
  clock.seat += 2;
  return (clock.table = clock.seat - 1);
}

/** Comes before a reading that passes over a missing or wrong value, which must not leave that of an earlier hand. */
export function forgetValues({ cards }: Game): void {
  startTable();
  for (const { twins } of cards) for (const card of twins) copyCard(card, card.initial);
}

export const listOf = (value: unknown, name: string, or = ""): readonly unknown[] =>
  Array.isArray(value) ? value : fail("bad-hand", `${show(name)} must be ${or}a list of cards.`, name);

/** The array for the cards of a zone. */
export const openZone = (seat: SeatState, zone: number, size: number): Card[] =>
  (seat.zones[zone] = seat.arrays[zone]![size] ??= newArray(seat.game, zone, size));

export function checkSize(game: Game, zone: number, size: number): void {
  const name = game.zones[zone];
  const max = game.limits[zone]!;
  if (size > max) fail("too-many-cards", `${show(name)} has ${size} cards. The most is ${max}.`, name, [], { max });
}

function newArray(game: Game, zone: number, size: number): Card[] {
  checkSize(game, zone, size);
  // It is cut from a list of objects with no holes, so that the engine knows that it is one too.
  return [game.cards[0]!, ...Array<Card>(size).fill(game.cards[0]!)].slice(1);
}

/** Takes a copy of the card. A shared one is stamped with the table, as it has no owner. */
export const takeCard = (first: Card, position: number, stamp: number): Card =>
  stamped(readyCopy(first) ?? checkedCopy(first, stamp), position, stamp);

export function stamped(card: Card, position: number, stamp: number): Card {
  card.wipe();
  card.stamp = stamp;
  card.position = position;
  return card;
}

/** The next copy, unless that has yet to be made or may be refused. */
export function readyCopy(first: Card): Card | undefined {
  const isDealt = first.stamp >= clock.table;
  if (first.isCommon > 0) {
    // It has no branch for whether this is the first copy at the table.
    const index = first.dealt * +isDealt;
    first.dealt = index + 1;
    return index < first.twins.length ? first.twins[index] : undefined;
  }
  if (!isDealt) {
    first.dealt = 1;
    return first;
  }
  const card = first.dealt++ > 1 ? first.next : first.twin;
  first.next = card?.twin;
  return card;
}

function checkedCopy(first: Card, stamp: number): Card {
  const { twins } = first;
  const { name, unique, copies } = first.printed;
  let max = copies;
  let index = 0;
  for (; index < twins.length && twins[index]!.stamp >= clock.table; index++)
    if (unique && stamp !== clock.table && twins[index]!.stamp === stamp) max = 1;
  if (index >= max) fail("repeated-card", `${show(name)} is listed too often. The most is ${max}.`, name, [], { max });
  if (index === twins.length) {
    const initial = cloneCard(first.initial);
    initial.becomeTwin?.();
    twins.push(cloneCard(initial));
  }
  if (!unique) twins[index - 1]!.twin = twins[index];
  first.dealt = index + 1;
  return twins[index]!;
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

/** Reports a card that could not be dealt. If reading goes on, it gives one to lie in its place. */
export function standIn(caught: unknown, seat: SeatState, position: number, path: Path): Card {
  reportAt(caught, seat, path);
  return faults.standIn!(seat, position);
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

/** For a game without a board. */
export const dealHand = (seat: SeatState, listed: readonly unknown[]): void => dealList(seat, 0, listed, clock.seat);
