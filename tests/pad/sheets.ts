// Sheets and a disk for tests.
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
