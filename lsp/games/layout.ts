// Which files are Tanteo's, judged by their names, their neighbours and their first keys.
import { examplesNameOf } from "../../compiler/check/file-names.js";
import { GAME, INFO, TEXTS } from "../../compiler/mods/folder.js";
import { childOf } from "../../compiler/parse/value.js";
import * as validators from "../../compiler/schema/validators.gen.js";
import { sheetsIn } from "../../compiler/sheets/references.js";
import { once } from "../../compiler/tree/once.js";
import type { Document } from "../files/document.js";
import { isHolder, jsonOf, memberOf } from "../files/outline.js";
import type { Reader } from "../files/store.js";
import { folderOf, nameOf, resolve } from "../files/uris.js";

export const isJsonName = (name: string): boolean => /\.jsonc?$/i.test(name);

const GAME_KEYS = Object.keys(validators.game.shape.properties ?? {});

/** Other programs have a `game.json` too, and a game may have any name. */
export function looksLikeGame(document: Document): boolean {
  const { uri, text } = document;
  const isNamedSo = GAME.test(nameOf(uri));
  // Most other files are spared a reading.
  const root = isNamedSo || /"(boxes|\$schema)"/.test(text) ? document.outline.root : undefined;
  if (!isHolder(root) || root.type === "list") return isNamedSo && /^[a-z]*$/.test(text.trim());
  const schema = jsonOf(root.byKey.get("$schema")?.value);
  if (typeof schema === "string" && /tanteo.*\/schema\.json$/.test(schema)) return true;
  const boxes = root.byKey.get("boxes")?.value;
  const hasCards = isHolder(boxes) && boxes.members.some(({ value }) => memberOf(value, "cards"));
  if (hasCards || (root.byKey.has("boxes") && (isNamedSo || root.byKey.has("game")))) return true;
  const known = [...root.byKey.keys()].filter((key) => GAME_KEYS.some((each) => each.startsWith(key)));
  return (
    isNamedSo && (known.length === root.byKey.size || (root.byKey.has("game") && 2 * known.length >= root.byKey.size))
  );
}

export const nameOfGame = (uri: string): string =>
  (nameOf(uri) === "game.json" ? nameOf(folderOf(uri)) : nameOf(uri).replace(/\.\w+$/, "")).normalize();

export const examplesOfGame = (uri: string): string => resolve(folderOf(uri), examplesNameOf(nameOf(uri)));

/** The URI of each spreadsheet that a game or a mod names, by the path that it gives. */
export const sheetsOf = once((document: Document): ReadonlyMap<string, string> => {
  const paths = sheetsIn(document.text, () => document.json);
  return new Map(paths.map((path) => [path, resolve(folderOf(document.uri), path)]));
});

export interface ModFolder {
  readonly folder: string;
  readonly info: string;
  readonly game: string | undefined;
  readonly texts: readonly { readonly language: string; readonly uri: string }[];
  readonly examples: string;
}

/** Other programs have a `modinfo.json` too, so a mod must have some other part. */
export async function modIn(folder: string, reader: Reader): Promise<ModFolder | undefined> {
  const own = await reader.list(folder);
  const info = own.find((name) => INFO.test(name));
  if (info === undefined) return undefined;
  const inner: string[] = [];
  for (const name of own.filter((each) => /^(data|texts)$/i.test(each)))
    inner.push(...(await reader.list(resolve(folder, name))).map((each) => `${name}/${each}`));
  const texts = inner.flatMap((name) => {
    const language = TEXTS.exec(name)?.[1];
    return language === undefined ? [] : { language, uri: resolve(folder, name) };
  });
  const name = [...inner, ...own].find((each) => GAME.test(each));
  let game = name === undefined ? undefined : resolve(folder, name);
  // A translation may lie in the folder of the game itself.
  if (game && texts.length > 0 && folderOf(game) === folder && childOf((await reader.read(game))?.json, "game"))
    game = undefined;
  if (game === undefined && texts.length === 0) return undefined;
  return { folder, info: resolve(folder, info), game, texts, examples: resolve(folder, "examples.json") };
}

/** So that a mod in a crowded folder does not have all of it read. */
const MOST_NAMES = 200;

/** The games that lie directly in a folder. */
export async function gamesIn(folder: string, reader: Reader): Promise<Document[]> {
  const names = (await reader.list(folder)).filter(isJsonName).slice(0, MOST_NAMES);
  return gamesAmong(
    names.map((name) => resolve(folder, name)),
    reader,
  );
}

/** The games that have a folder of their own in this one. */
export async function gamesUnder(folder: string, reader: Reader): Promise<Document[]> {
  const names = (await reader.list(folder)).slice(0, MOST_NAMES);
  return gamesAmong(
    names.map((name) => resolve(folder, `${name}/game.json`)),
    reader,
  );
}

export async function gamesAmong(uris: readonly string[], reader: Reader): Promise<Document[]> {
  const games: Document[] = [];
  for (const uri of uris) {
    const document = await reader.read(uri);
    if (!document?.text.includes('"boxes"') || !looksLikeGame(document)) continue;
    const mods = [await modIn(folderOf(uri), reader), await modIn(folderOf(folderOf(uri)), reader)];
    if (!mods.some((mod) => mod?.game === uri)) games.push(document);
  }
  return games;
}
