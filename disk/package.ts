// Finds the package's own files, alike from the source, from dist/ and from the bundled command.
import { existsSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const root = dirname(createRequire(import.meta.url).resolve("tanteo/package.json"));

export const packagePath = (...parts: string[]): string => join(root, ...parts);

export function bundledGames(): string[] {
  return readdirSync(packagePath("games")).filter((name) => existsSync(packagePath("games", name, "game.json")));
}
