// The names to offer for a seat. They are those of the saved games, so deleting a game forgets its players too.
import { nameKey } from "../../runtime/names.js";
import type { Sheet } from "./sheet.js";

const MOST = 40;

/** `sheets` have the latest first, and so have the names. Nobody who sits at the `open` one is offered. */
export function knownNames(sheets: readonly Sheet[], open: Sheet): string[] {
  const seen = new Set(["", ...open.seats.map(({ name }) => nameKey(name))]);
  return sheets
    .flatMap(({ seats, local }) => (local?.visitor ? [] : seats.map(({ name }) => name.trim())))
    .filter((name) => !seen.has(nameKey(name)) && seen.add(nameKey(name)))
    .slice(0, MOST);
}
