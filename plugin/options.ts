import { isListOfNames } from "../compiler/compile.js";
import { didYouMean, quote } from "../compiler/diagnostics/index.js";

export interface PluginOptions {
  /**
   * Games whose files are not called `game.json` or `<name>.game.json`, and games with mods.
   * A game is a JSON file or a folder with a `game.json`. Paths start at the project's root.
   */
  readonly games?: readonly (string | { readonly game: string; readonly mods?: readonly string[] })[];
  /** The exports that each game has, such as `["score", "explain"]`. The default is all. */
  readonly only?: readonly string[];
  /** Whether to write the file that gives an imported game its types. The default is true. */
  readonly types?: boolean;
}

const ENTRY = '{ game: "src/my-game", mods: ["mods/my-mod"] }';

function refuse(message: string): never {
  throw new Error(`Tanteo's plugin: ${message}`);
}

function keysOf(value: unknown, what: string, keys: readonly string[]): Record<string, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    refuse(`${what} must be an object with ${keys.map(quote).join(" or ")}.`);
  }
  const stray = Object.keys(value).find((key) => !keys.includes(key));
  if (stray === "mods") refuse(`"mods" goes beside the game that they change: games: [${ENTRY}].`);
  if (stray === "only") refuse('"only" goes beside "games", and holds for every game.');
  if (stray !== undefined) refuse(`${what} cannot have ${quote(stray)}. ${didYouMean(stray, keys) ?? ""}`.trim());
  return value as Record<string, unknown>;
}

/** Most configurations are never type-checked, and an option that went unread would give wrong scores. */
export function checkOptions(options: unknown): void {
  const { games = [], only, types = true } = keysOf(options, "the options", ["games", "only", "types"]);
  if (only !== undefined && !isListOfNames(only)) refuse('"only" must be a list such as ["score"].');
  if (typeof types !== "boolean") refuse('"types" must be true or false.');
  if (!Array.isArray(games)) refuse('"games" must be a list.');
  for (const [i, entry] of games.entries()) {
    if (typeof entry === "string") continue;
    const { game, mods = [] } = keysOf(entry, `games[${i}]`, ["game", "mods"]);
    if (typeof game !== "string" || !Array.isArray(mods) || mods.some((mod) => typeof mod !== "string")) {
      refuse(`games[${i}] must be a path, or of the form ${ENTRY}.`);
    }
  }
}
