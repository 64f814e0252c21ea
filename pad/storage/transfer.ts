// Taking in the sheets of an export, and those that the site no longer knows.
import { changeLocal } from "../model/edits.js";
import { isStarted, portable, type GameId, type Sheet } from "../model/sheet.js";
import type { Session } from "./session.js";
import type { Saved } from "./store.js";

export interface Imported {
  readonly added: readonly Sheet[];
  /** How many of them the storage had no room for. */
  readonly unsaved: number;
}

/** Adds the sheets that have something in them and are not here yet. It replaces none. */
export function importSheets({ store, homeOf, site }: Session, sheets: readonly Sheet[]): Imported {
  const keyOf = (sheet: Sheet): string => JSON.stringify({ ...portable(sheet), game: 0 });
  const fresh = new Map(sheets.filter(isStarted).map((sheet) => [keyOf(sheet), sheet]));
  for (const { sheet } of store.sheets()) fresh.delete(keyOf(sheet));
  // An export is how games move to a site at another address.
  const added = [...fresh.values()].map((sheet) => {
    const moved = changeLocal(sheet, { site });
    return !homeOf(sheet) && homeOf(moved) ? moved : sheet;
  });
  const ids = new Set(store.add(added));
  return { added, unsaved: store.unsaved.filter((id) => ids.has(id)).length };
}

/** Files sheets under one of this site's games, still marked with the rules that they had. Gives the way back. */
export function adopt({ store, site }: Session, records: readonly Saved<Sheet>[], id: GameId): () => void {
  for (const { id: record, sheet } of records) {
    store.replace(record, changeLocal({ ...sheet, game: { ...id, rules: sheet.game.rules ?? "" } }, { site }));
  }
  return () => records.forEach(({ id: record, sheet }) => store.replace(record, sheet));
}
