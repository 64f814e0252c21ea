// The games of this folder. Each is written in several ways, which give the same totals.
import { existsSync, readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { packagePath } from "../../disk/package.js";

const FILES = { a: "game.json", b: "game-b.json", c: "game-c.json" };

export const pathIn = (...parts: string[]): string => packagePath("tests", "phrasings", ...parts);

export const PHRASED_GAMES = readdirSync(pathIn()).filter((name) => existsSync(pathIn(name, FILES.a)));

export const phrasingsOf = (game: string): { letter: string; path: string }[] =>
  Object.entries(FILES)
    .map(([letter, file]) => ({ letter, path: pathIn(game, file) }))
    .filter(({ path }) => existsSync(path));

/** Hands, tables or whole games of rounds, whichever the game scores. */
export async function dealt(game: string, seed: number, count: number): Promise<object[]> {
  const { deal } = (await import(pathToFileURL(pathIn(game, "deal.ts")).href)) as {
    deal: (seed: number, count: number) => object[];
  };
  return deal(seed, count);
}

export const isTable = (input: object): boolean => "seats" in input || "rounds" in input;
