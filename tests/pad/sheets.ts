// Sheets and a disk for tests.
import { newSeat, newSheet } from "../../pad/model/sheet.js";

const cardOf = (card) => (typeof card === "string" ? { id: card } : card);

/** A seat is `{ name?, team?, inputs?, <zone>: [id or card] }`. */
export function sheetOf(game, seats, rest = {}) {
  const full = seats.map(({ name, team, inputs = {}, ...zones }) => ({
    ...newSeat(name, team),
    inputs,
    zones: Object.fromEntries(Object.entries(zones).map(([zone, cards]) => [zone, cards.map(cardOf)])),
  }));
  return { ...newSheet(game, ["base"], full), started: 1_800_000_000_000, changed: 1_800_000_000_000, ...rest };
}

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
