// What a site's page says of each game, which is all that is known of it until it is chosen.
import type { GameId } from "./sheet.js";

export interface Listing {
  readonly id: Required<GameId>;
  /** The module's, which covers the title too. Sheets of release 0.2.0 have it as their `rules`. */
  readonly fingerprint: string;
  /** How the paths of its pieces begin. */
  readonly files: string;
  /** The tags of its texts. `en` is always one. */
  readonly languages: readonly string[];
  /** One for each language. */
  readonly titles: readonly string[];
  /** The first few colours of its cards. */
  readonly stripes: readonly string[];
}

/** A game's texts in one language: first the names of its cards, and then the others. */
export type Texts = readonly (readonly [keys: readonly string[], texts: readonly string[]])[];

/** How the paths of a game's pieces end. A blank sheet needs only `game` and `labels`. */
export const PIECES = {
  game: "game.js",
  scorer: "scorer.js",
  optimiser: "optimiser.js",
  labels: (language: number): string => `labels${language}.js`,
  texts: (language: number): string => `texts${language}.js`,
};

/** How the path ends of one half of the interface's words. */
export const wordsPiece = (language: string, half: "first" | "rest"): string => `${language}-${half}.js`;

/**
 * The paths that the service worker keeps. `files` has them all, since a worker of release 0.2.0 reads no other key.
 * Those of `games` are left out until that game is opened.
 */
export interface Release {
  readonly files: readonly string[];
  readonly games: readonly { readonly name: string; readonly files: readonly string[] }[];
}
