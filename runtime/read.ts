// Reading a hand: every key and card is checked as it is laid out.
import type { Card } from "./card.js";
import { deckOf, refuseCard } from "./deck.js";
import { fail, show } from "./error.js";
import type { Key } from "./game.js";
import { DEMANDS, emptyHand, type Given, hold, openSeat, type Seat, startTable } from "./seat.js";
import { addStep } from "./transform.js";

export const NOTHING: Given = Object.create(null) as Given;

export function isRecord(value: unknown): value is Given {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A key's value, never one that the object only inherits. */
export function own(record: Given, key: string): unknown {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

export function listOf(value: unknown, key: string): readonly unknown[] {
  return Array.isArray(value) ? value : fail("bad-hand", `${show(key)} must be a list of cards.`, key);
}

export function refuseKey(key: string, owner: string, known: readonly (string | undefined)[]): never {
  const keys = [...new Set(known)].filter(Boolean).map(show).join(", ");
  fail("unknown-key", `Unknown key ${show(key)} in ${owner}. Use ${keys}.`, key);
}

export function readHand(seat: Seat, hand: unknown): Seat {
  const { game } = seat;
  startTable();
  if (isRecord(hand)) {
    openSeat(seat, deckOf(game, hand.boxes), hand);
    for (const key in hand) {
      if (key !== "cards" && key !== "boxes") readKey(seat, game.keys, key, hand[key], "a hand", HAND_KEYS);
    }
    dealHand(seat, listOf(hand.cards, "cards"));
  } else {
    openSeat(seat, game.firstDeck, NOTHING);
    dealHand(seat, listOf(hand, "hand"));
  }
  return seat;
}

const HAND_KEYS = ["cards", "boxes"];

/** Reads a zone or input. `owner` and `otherKeys` are for the message. */
export function readKey(
  seat: Seat,
  keys: readonly Key[],
  name: string,
  value: unknown,
  owner: string,
  otherKeys: readonly string[],
): void {
  if (value === undefined) return;
  for (const key of keys) if (key.name === name) return key.read(seat, value);
  refuseKey(name, owner, [...otherKeys, ...keys.map((key) => key.name)]);
}

export function dealHand(seat: Seat, listed: readonly unknown[]): void {
  const hand = emptyHand(seat, listed.length);
  const lookup = seat.deck.lookups[0]!;
  let hasEntries = false;
  for (let i = 0; i < hand.length; i++) {
    let name = listed[i];
    if (typeof name !== "string") {
      hasEntries = true;
      name = idOf(name);
    }
    hold(seat, hand[i]!, (typeof name === "string" && lookup[name]) || refuseCard(seat.game, seat.deck, 0, name));
  }
  seat.listed = listed;
  if (seat.dealOnly) return;
  if (hasEntries || seat.provokedBy & DEMANDS) readEntries(seat, hand, listed);
  seat.game.checkNeeds?.(seat);
}

export function idOf(entry: unknown): unknown {
  return isRecord(entry) ? entry.id : entry;
}

/** Turns what the hand says about each card into steps of the transform phase. */
export function readEntries(seat: Seat, cards: readonly Card[], listed: readonly unknown[]): void {
  for (let i = 0; i < cards.length; i++) {
    const card = cards[i]!;
    const { asks, name, provokedBy } = card.printed;
    const item = listed[i];
    let entry = NOTHING;
    if (typeof item === "object") {
      entry = item as Given;
      for (const key in entry) {
        let known = key === "id" || entry[key] === undefined;
        for (let a = 0; !known && a < asks.length; a++) known = asks[a]!.key === key;
        if (!known) refuseKey(key, show(name), ["id", ...asks.map((ask) => ask.key)]);
      }
    } else if (!(provokedBy & DEMANDS)) continue;
    for (const ask of asks) {
      const value = ask.read(seat, card, entry);
      if (value !== undefined) addStep(seat, card, ask, value);
    }
  }
}
