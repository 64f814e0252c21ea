// Which of a site's games a saved sheet is for.
import type { Shelf } from "./game.js";
import type { Sheet } from "./sheet.js";

/**
 * A folder's name is weak evidence: it can be changed, and two games can share one. So a game is known by its rules or,
 * once they have changed, by its title on the same site. The name decides between equals, and for format 1.
 */
export function homeOf({ game, local }: Sheet, shelf: Shelf, site: string): string | undefined {
  if (game.title === undefined) return shelf.has(game.name) ? game.name : undefined;
  const sameSite = (local?.site ?? site) === site;
  const ids = [...shelf.values()].map(({ id }) => id);
  const likely = ids.filter(({ rules, title }) => rules === game.rules || (sameSite && title === game.title));
  const found = likely.find(({ name }) => name === game.name) ?? likely.find(({ rules }) => rules === game.rules);
  return (found ?? likely[0])?.name;
}
