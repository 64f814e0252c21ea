// Sheets and a disk for tests.
import { deckOf } from "../../pad/model/game.js";
import { scoreSheet } from "../../pad/model/scores.js";
import { newSeat, newSheet } from "../../pad/model/sheet.js";

const cardOf = (card) => (typeof card === "string" ? { id: card } : card);

/** From `{ inputs?, <zone>: [id or card] }`. */
export const areaFrom = ({ inputs = {}, ...zones }) => ({
  zones: Object.fromEntries(Object.entries(zones).map(([zone, cards]) => [zone, cards.map(cardOf)])),
  inputs,
});

/** A seat is `{ name?, team? }` with one area's keys, or with `rounds`, a list of areas. */
export function sheetOf(game, seats, table = {}) {
  const full = seats.map(({ name, team, rounds, ...area }) => ({
    ...newSeat(name, team),
    rounds: (rounds ?? [area]).map(areaFrom),
  }));
  const sheet = newSheet({ name: game }, ["base"], full);
  return { ...sheet, started: 1_800_000_000_000, changed: 1_800_000_000_000, table: { ...sheet.table, ...table } };
}

/** One round of a sheet, with the scores of all. */
export function dealOf(game, sheet, round = 0) {
  const deck = deckOf(game, sheet.table.boxes);
  return { game, deck, sheet, round, scores: scoreSheet(game, deck, sheet, round + 1) };
}

export const handOf = (sheet, seat = 0) => sheet.seats[seat].rounds[0].zones.cards;

/** Like `localStorage`, with room for `room` characters of values. */
export function fakeDisk(room = Infinity) {
  const items = new Map();
  return {
    items,
    room,
    get length() {
      return items.size;
    },
    key: (i) => [...items.keys()][i] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    setItem(key, value) {
      const used = [...new Map(items).set(key, value).values()].join("").length;
      if (used > this.room) throw new DOMException("Full", "QuotaExceededError");
      items.set(key, value);
    },
  };
}
