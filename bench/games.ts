// The games that are timed, and how much of each is dealt.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { loadGame, type GameModule } from "../cli/games/load.js";
import { check, sheetsNamedIn } from "../compiler/check/index.js";
import type { GameSource } from "../compiler/index.js";
import { locateGame } from "../disk/index.js";
import { packagePath } from "../disk/package.js";

export interface Deal {
  /** Attached cards count. */
  readonly size: number;
  /** A card that every hand must have, and that chance would seldom give it. */
  readonly first?: string;
  readonly boxes?: readonly string[];
  /** How many cards each zone gets. */
  readonly zones?: Readonly<Record<string, number>>;
  /** The seat inputs that are given. */
  readonly inputs?: readonly string[] | "all";
  readonly seats?: number;
  /** Whether it may break requirements, as chance would seldom meet them. Such a table still scores. */
  readonly isLax?: boolean;
}

/** A game whose requirements fix the size of a hand has no small deal. */
export const GAMES = {
  "fantasy-realms": {
    small: { size: 3, seats: 2 },
    large: {
      size: 8,
      seats: 6,
      boxes: ["base", "cursed_hoard", "cursed_items"],
      zones: { discard: 10, cursed_items: 3 },
    },
  },
  everdell: { small: { size: 4, seats: 2 }, large: { size: 15, seats: 4, zones: { events: 3 } } },
  faraway: { small: { size: 2, seats: 2 }, large: { size: 8, seats: 6, zones: { sanctuaries: 5 } } },
  "sushi-go": { small: { size: 5, seats: 2 }, large: { size: 21, seats: 5 } },
  "forest-shuffle": {
    small: { size: 6, seats: 2 },
    large: { size: 50, seats: 3, boxes: ["base", "alpine", "woodland_edge"], inputs: ["cave_cards"] },
  },
  "castle-combo": { large: { size: 9, seats: 4, inputs: ["keys"] } },
  kingdomino: { small: { size: 7, seats: 2, first: "castle" }, large: { size: 25, seats: 4, first: "castle" } },
  cascadia: { small: { size: 6, seats: 2 }, large: { size: 43, seats: 3, inputs: ["nature_tokens"] } },
  "seven-wonders": { small: { size: 6, seats: 3 }, large: { size: 18, seats: 5, inputs: ["coins", "victories"] } },
  skyjo: { small: { size: 3, seats: 2 }, large: { size: 12, seats: 4, inputs: ["closed"] } },
  "marvel-remix": { large: { size: 7, seats: 4 } },
} satisfies Record<string, { small?: Deal; large: Deal }>;

const sheetOf = (seats: number): Deal => ({ size: 0, seats, inputs: "all", isLax: true });

/** The other bundled games. Of these, only the time of `scoreTable` and the size are measured. */
export const MORE_GAMES: Record<string, Deal> = {
  "forest-shuffle-dartmoor": { size: 40, seats: 3, inputs: ["cave_cards"], isLax: true },
  wingspan: { size: 12, seats: 3, zones: { bonus_cards: 2 }, inputs: "all", isLax: true },
  "sushi-go-party": { size: 9, seats: 4 },
  "sea-salt-paper": { size: 10, seats: 3 },
  azul: { size: 4, seats: 3, inputs: ["floor"], isLax: true },
  "flip-7": { size: 4, seats: 4 },
  "lost-cities": { size: 18, seats: 2 },
  qwixx: sheetOf(4),
  yahtzee: sheetOf(4),
  agricola: sheetOf(4),
  "seven-wonders-duel": sheetOf(2),
  wizard: sheetOf(4),
  "skull-king": sheetOf(4),
  "score-sheet": sheetOf(4),
};

/** The games of tests/authors, which were written from the docs with no thought for speed. */
export const UNTUNED: Record<string, Deal> = {
  aviary: { size: 15, seats: 2, zones: { goals: 2 }, inputs: ["spare_food"] },
  "hero-tags": { size: 7 },
  "point-salad": { size: 16, seats: 3, zones: { point_cards: 3 } },
  railways: { size: 12, seats: 2, zones: { tickets: 4 }, inputs: ["stations_left"] },
  rummy: { size: 10, seats: 2, inputs: ["knocked"] },
  "seven-wonders": { size: 14, seats: 4, inputs: ["coins", "victories", "defeats"] },
};

export const builtPath = (game: string): string => packagePath("dist", "generated", game, "index.js");
export const sourcePath = (game: string): string => packagePath("games", game, "game.json");

/** A game's file and its spreadsheets, as the compiler takes them. */
export function sourceOf(name: string): GameSource {
  const fileOf = (path: string) => ({ path, text: readFileSync(packagePath("games", name, path), "utf8") });
  const game = fileOf("game.json");
  return { name, game, sheets: Object.fromEntries(sheetsNamedIn(game).map((path) => [path, fileOf(path)])) };
}

/** With the cards of its spreadsheets in the place of their paths. */
export const readGame = (name: string): unknown => JSON.parse(JSON.stringify(check(sourceOf(name)).game!.file));

/** A module's exports are plain functions, which can be passed around. */
export type BuiltGame = { readonly [Name in keyof GameModule]: OmitThisParameter<GameModule[Name]> };

export const loadBuilt = async (game: string): Promise<BuiltGame> =>
  (await import(pathToFileURL(builtPath(game)).href)) as GameModule;

/** Compiles a game's file or folder, as the command line does. */
export const loadCompiled = (path: string): Promise<BuiltGame> => loadGame(locateGame(path));
