// Keeps the types of an imported game true.
import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { OutputFile } from "../compiler/compile.js";
import { harmless, quote } from "../compiler/diagnostics/index.js";
import { typesFileOf } from "../compiler/print/types-file.js";
import { InputError, isOutdated, readIfPresent, writeAll, type GameLocation } from "../disk/index.js";
import type { PluginOptions } from "./options.js";

/** One run of a bundler. */
export interface Run {
  readonly root: string;
  /** Whether somebody is at work on the project. Otherwise, what is built may be shipped. */
  readonly isWatching: boolean;
}

const SIGNS_OF_TYPESCRIPT = ["tsconfig.json", "jsconfig.json", "node_modules/typescript"];

function usesTypeScript(folder: string): boolean {
  if (SIGNS_OF_TYPESCRIPT.some((name) => existsSync(join(folder, name)))) return true;
  return dirname(folder) !== folder && usesTypeScript(dirname(folder));
}

function commandFor({ file, mods }: GameLocation, only: PluginOptions["only"], root: string): string {
  const argument = (path: string) => `"${relative(root, path) || "."}"`;
  const flags = [...mods.map((mod) => `--mod ${argument(mod)}`), ...(only ? [`--only ${only.join()}`] : [])];
  return ["tanteo types", argument(file), ...flags].join(" ");
}

/** A comment, a text in either quotes, a word or a mark. */
const TOKEN = /\/\*[^]*?\*\/|\/\/.*|(["'])(?:\\.|.)*?\1|[\w$]+|\S/g;

/** The types in which an app names the game's things, or gives it a hand. */
const GIVEN_BY_APPS = /(Id|Name|Type|Key|Value|Entry|Hand|Seat|Table|Rounds?)$/;

interface Terms {
  readonly accepted: Set<string>;
  readonly demanded: Set<string>;
}

/** The texts that each of those accepts, by way of the others too, and the keys that it demands. A formatter changes neither. */
function termsOf(declarations: string): Map<string, Terms> {
  const tokens = (declarations.match(TOKEN) ?? []).filter((token) => !token.startsWith("/"));
  const byType = new Map<string, Terms>();
  let terms: Terms | undefined;
  for (const [i, token] of tokens.entries()) {
    const word = token.replace(/^["']|["']$|\\(?=["'])/g, "");
    if (tokens[i - 1] === "readonly") {
      if (tokens[i + 1] === ":") terms?.demanded.add(word);
    } else if (word !== token) terms?.accepted.add(word);
    else if (word === "export" || word === "declare") terms = undefined;
    else if (tokens[i - 2] === "export" && tokens[i - 1] === "type" && GIVEN_BY_APPS.test(word)) {
      byType.set(word, (terms = { accepted: new Set(), demanded: new Set() }));
    } else for (const text of byType.get(word)?.accepted ?? []) terms?.accepted.add(text);
  }
  return byType;
}

/** A name that a type has lost, or a key that it has come to demand. A new card, or a new Tanteo, brings neither. */
function tightenedName(before: string, after: string): string | undefined {
  const old = termsOf(before);
  const beyond = (some: Set<string>, others: Set<string>) => [...some].filter((word) => !others.has(word));
  return [...termsOf(after)].flatMap(([type, now]) => {
    const { accepted, demanded } = old.get(type) ?? now;
    return [...beyond(accepted, now.accepted), ...beyond(now.demanded, demanded)];
  })[0];
}

/** A type check that ran before the bundler has read the old types, so a build that finds them too lax must not pass. */
export function renewTypes(
  game: GameLocation,
  compiled: readonly OutputFile[],
  only: PluginOptions["only"],
  { root, isWatching }: Run,
): void {
  const types = typesFileOf(game.file, compiled);
  if (!isOutdated(types)) return;
  const before = readIfPresent(types.path);
  writeAll([types]);
  const name = isWatching || before === undefined ? undefined : tightenedName(before, types.text);
  if (name === undefined || ![root, dirname(game.file)].some(usesTypeScript)) return;
  throw new InputError(
    harmless(
      `${relative(root, types.path)} was out of date about ${quote(name)}, so a type check may have passed what the game now refuses. ` +
        `It is up to date now: check types and build again. To avoid this, run ${commandFor(game, only, root)} before tsc.`,
    ),
  );
}
