// Taking in the sheets of an export, and those that the site no longer knows.
import type { Display } from "../../runtime/display.js";
import { changeLocal } from "../model/edits.js";
import { isBlank, isStarted, partsOf, portable, type GameId, type Sheet } from "../model/sheet.js";
import { hasRules, namesake } from "../model/shelf.js";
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
  for (const { sheet } of store.sheets()) {
    // A game that was only opened from a link is not in the records, and an export must still bring it into them.
    if (!sheet.local?.visitor || fresh.get(keyOf(sheet))?.local?.visitor) fresh.delete(keyOf(sheet));
  }
  // An export is how games move to a site at another address.
  const added = [...fresh.values()].map((sheet) => {
    const moved = changeLocal(sheet, { site });
    return !homeOf(sheet) && homeOf(moved) ? moved : sheet;
  });
  const ids = new Set(store.add(added));
  return { added, unsaved: store.unsaved.filter((id) => ids.has(id)).length };
}

/** Tells what share of the cards and inputs in some sheets this game knows. It is 0 if they have none. */
export function knownTo(display: Display): (sheets: readonly Sheet[]) => number {
  const { boxes, inputs } = display.game;
  const cards = boxes.flatMap((box) => display.cardsInPlay([box]));
  const known = new Set([...cards.map(({ id }) => id), ...inputs.map(({ name }) => name)]);
  return (sheets) => {
    const areas = sheets.flatMap(partsOf).flatMap(({ rounds }) => rounds);
    const entered = new Set([
      ...areas.flatMap(({ zones }) => Object.values(zones).flat()).map(({ id }) => id),
      ...areas.flatMap((area) => Object.keys(area.inputs)),
    ]);
    return [...entered].filter((name) => known.has(name)).length / (entered.size || 1);
  };
}

/** Release 0.2.0 saved the game's whole fingerprint, which covers its title. */
const hashesTitle = ({ game }: Sheet): boolean => game.rules?.length === 16;

/**
 * Gives sheets the new title of their game, so that it is still found once its rules change too. Where the hash cannot
 * tell a new title from another game in the same folder, what was entered does.
 */
export async function retitle({ store, shelf, site }: Session, records: readonly Saved<Sheet>[]): Promise<void> {
  for (const { id, sheet } of records) {
    const parts = namesake(sheet, shelf, site);
    const display = hashesTitle(sheet) && !isBlank(sheet) && (await parts?.load("en"));
    const same = parts && (hasRules(sheet, parts) || (display && knownTo(display)([sheet]) > 0.5));
    // Another tab may have changed the record while the game was loading.
    if (same && store.all.some((saved) => saved.sheet === sheet))
      store.replace(id, { ...sheet, game: { ...sheet.game, title: parts.id.title } });
  }
}

/** Files sheets under one of this site's games, still marked with the rules that they had and where they came from. */
export function adopt({ store, site }: Session, records: readonly Saved<Sheet>[], id: GameId): void {
  for (const { id: record, sheet } of records) {
    const { game, local } = sheet;
    const movedFrom = { game, site: local?.site ?? site };
    store.replace(record, changeLocal({ ...sheet, game: { ...id, rules: game.rules ?? "" } }, { site, movedFrom }));
  }
}

/** Release 0.2.0 did not note where a sheet came from. Such a sheet is left without a game, and can be moved to its own. */
export function moveBack({ store }: Session, ids: readonly string[]): void {
  for (const { id, sheet } of store.sheets().filter((saved) => ids.includes(saved.id))) {
    const { movedFrom, ...local } = sheet.local ?? {};
    const { game, ...place } = movedFrom ?? { game: { name: "", title: "?", rules: "" } };
    store.replace(id, { ...sheet, game, local: { ...local, ...place } });
  }
}
