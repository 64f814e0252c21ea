// Reading a hand: every key and card is checked as it is laid out.
import { fail, show } from "../error.js";
import type { Card } from "../model/card.js";
import { deckOf, indexOfCard } from "../model/deck.js";
import type { Key } from "../model/game.js";
import { arrayFor, deal, type Given, openSeat, type Seat, startTable } from "../model/seat.js";
import { DEMANDS } from "../model/triggers.js";
import { addStep, type Ask } from "../phases/transform.js";

export const NOTHING: Given = {};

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
  const hint = key === "seats" ? " A table goes to scoreTable()." : "";
  fail("unknown-key", `Unknown key ${show(key)} in ${owner}, which takes only ${keys}.${hint}`, key);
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
  seat.hasKeys = true;
  for (let i = 0; i < keys.length; i++) if (keys[i]!.name === name) return keys[i]!.read(seat, value);
  refuseKey(name, owner, [...otherKeys, ...keys.map((key) => key.name)]);
}

const indexes = new Uint16Array(256);

export function dealHand(seat: Seat, listed: readonly unknown[]): void {
  const { game } = seat;
  const hand = arrayFor(seat, 0, listed.length);
  let hasEntries = false;
  for (let i = 0; i < hand.length; i++) {
    let id = listed[i];
    if (typeof id !== "string") {
      hasEntries = true;
      id = idOf(id);
    }
    indexes[i] = indexOfCard(game, id);
  }
  deal(seat, indexes, 0, hand.length);
  seat.listed = listed;
  if (seat.dealOnly) return;
  if (hasEntries || seat.provokedBy & DEMANDS) readEntries(seat, hand, listed);
  if (seat.zonesAsk) readZoneEntries(seat);
  game.checkNeeds?.(seat);
}

/** Comes after the hand is dealt, as a card in a zone may pick from it. */
export function readZoneEntries(seat: Seat): void {
  const { game, given, table } = seat;
  for (const zone of game.scoringZones) {
    const name = game.zones[zone]!;
    readEntries(seat, seat.zones[zone]!, (given[name] ?? table?.[name]) as unknown[]);
  }
}

export function idOf(entry: unknown): unknown {
  return isRecord(entry) ? entry.id : entry;
}

export function asksOf(seat: Seat, cards: readonly Card[], { printed }: Card): readonly Ask[] {
  return (cards === seat.hand ? undefined : printed.asksInZone) ?? printed.asks;
}

/** Turns what the hand says about each card into steps of the transform phase. */
export function readEntries(seat: Seat, cards: readonly Card[], listed: readonly unknown[]): void {
  for (let i = 0; i < cards.length; i++) {
    const card = cards[i]!;
    const item = listed[i];
    if (typeof item === "object") readEntry(seat, card, asksOf(seat, cards, card), item as Given);
    else if (card.provokedBy & DEMANDS) readEntry(seat, card, asksOf(seat, cards, card), NOTHING);
  }
}

function readEntry(seat: Seat, card: Card, asks: readonly Ask[], entry: Given): void {
  // An entry usually has one key beside its id, which is quicker to meet here than to look up by name.
  let onlyKey: string | undefined;
  let onlyValue: unknown;
  let keys = 0;
  if (entry !== NOTHING) {
    for (const key in entry) {
      if (key === "id" || entry[key] === undefined) continue;
      let known = false;
      for (let i = 0; !known && i < asks.length; i++) known = asks[i]!.key === key;
      if (!known) refuseKey(key, show(card.printed.name), ["id", ...asks.map((ask) => ask.key)]);
      onlyKey = key;
      onlyValue = entry[key];
      keys++;
    }
  }
  for (let i = 0; i < asks.length; i++) {
    const ask = asks[i]!;
    const value = ask.read(seat, card, keys > 1 ? answerTo(ask, entry) : ask.key === onlyKey ? onlyValue : undefined);
    if (value !== undefined) addStep(seat, card, ask, value);
  }
}

/** What an entry gives under the ask's key. */
export function answerTo({ key }: Ask, entry: unknown): unknown {
  return key !== undefined && isRecord(entry) ? own(entry, key) : undefined;
}
