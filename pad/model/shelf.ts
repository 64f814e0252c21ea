// Which of a site's games a saved sheet is for.
import type { GameParts, Shelf } from "./game.js";
import type { Sheet } from "./sheet.js";

export function hasRules({ game }: Sheet, { id, fingerprint }: GameParts): boolean {
  return game.rules === id.rules || game.rules === fingerprint;
}

/** The game in the folder in which the sheet was played. It may be another by now. */
export function namesake({ game, local }: Sheet, shelf: Shelf, site: string): GameParts | undefined {
  return (local?.site ?? site) === site ? shelf.get(game.name) : undefined;
}

/**
 * A game is known by its rules or, once they have changed, by its folder and its title together. Neither is enough
 * alone: two games can take turns in one folder, and a copy of a folder has the title of the original.
 */
export function homeOf(sheet: Sheet, shelf: Shelf, site: string): string | undefined {
  const { name, title } = sheet.game;
  const named = shelf.get(name);
  if (named && (title === undefined || hasRules(sheet, named))) return name;
  if (namesake(sheet, shelf, site)) return title === named?.id.title ? name : undefined;
  return [...shelf.values()].find((parts) => hasRules(sheet, parts))?.id.name;
}
