// A mod need not say which game it changes, so that is told from what it names.
import { fold } from "../../compiler/diagnostics/index.js";
import { childOf, isObject, valueAt, type Json } from "../../compiler/parse/value.js";
import { cardListsOf } from "../../compiler/sheets/references.js";
import { once } from "../../compiler/tree/once.js";
import type { Document } from "../files/document.js";
import type { Store } from "../files/store.js";
import { foldersAbove, resolve } from "../files/uris.js";
import { gamesAmong, gamesIn, gamesUnder, isJsonName, nameOfGame, sheetsOf, type ModFolder } from "./layout.js";

const WORD = /[\p{L}\p{N}_-]+/gu;

const wordsOf = once(({ text }: Document) => new Set(text.normalize().match(WORD)));

const keysOf = (value: Json | undefined): string[] => (isObject(value) ? Object.keys(value) : []);

/** The cards and defs that the mod gives or translates, and the texts in its expressions. */
async function namesIn(mod: ModFolder, store: Store): Promise<Set<string>> {
  const game = mod.game === undefined ? undefined : await store.read(mod.game);
  const cards = cardListsOf(game?.json).flatMap((list) => (Array.isArray(list) ? list : []));
  const names = [
    ...cards.map((card) => childOf(card, "id")).filter((id) => typeof id === "string"),
    ...keysOf(childOf(game?.json, "defs")),
    ...keysOf(valueAt(game?.json ?? null, ["translations", "cards"])),
    ...(game?.text.match(/(?<=')[\p{L}\p{N}_-]+(?=')/gu) ?? []),
  ];
  for (const { uri } of mod.texts) names.push(...keysOf(childOf((await store.read(uri))?.json, "cards")));
  for (const uri of game ? sheetsOf(game).values() : [])
    names.push(...((await store.read(uri))?.text.match(/^[\p{L}\p{N}_-]+/gmu)?.slice(1) ?? []));
  return new Set(names);
}

async function sharedNames(game: Document, names: ReadonlySet<string>, store: Store): Promise<number> {
  const sheets = await Promise.all([...sheetsOf(game).values()].map((uri) => store.read(uri)));
  return [...names].filter((name) => [game, ...sheets].some((each) => each && wordsOf(each).has(name))).length;
}

/**
 * The game that `modinfo.json` gives as `game`, or else has among its `tags`, or else the one that has most of the
 * mod's names. Of level games it takes the nearest.
 */
export async function gameOfMod(mod: ModFolder, store: Store): Promise<string | undefined> {
  const about = (await store.read(mod.info))?.json;
  const [named, tags] = [childOf(about, "game"), childOf(about, "tags")];
  if (typeof named === "string") {
    const uri = resolve(mod.folder, isJsonName(named) ? named : `${named}/game.json`);
    if (uri !== mod.game && (await store.read(uri))) return uri;
  }
  const near: Document[] = [];
  for (const folder of foldersAbove(mod.info, 4)) near.push(...(await gamesIn(folder, store)));
  near.push(...(await gamesAmong([...store.open.keys()].filter(isJsonName), store)));
  for (const folder of foldersAbove(mod.folder, 2)) near.push(...(await gamesUnder(folder, store)));
  const bundled = store.bundledGames === undefined ? [] : await gamesUnder(store.bundledGames, store);

  const labels = [named, tags].flat().flatMap((label) => (typeof label === "string" ? fold(label) : []));
  const labelled = [...near, ...bundled].find(({ uri }) => labels.includes(fold(nameOfGame(uri))));
  if (labelled) return labelled.uri;

  const names = await namesIn(mod, store);
  let best: { uri: string; shared: number } | undefined;
  for (const game of new Set([...near, ...bundled])) {
    const shared = await sharedNames(game, names, store);
    // Among so many bundled games, some will share a word or two by chance.
    const least = near.includes(game) ? 0 : near.length > 0 ? (best?.shared ?? 0) + 3 : 1;
    if (shared >= least && shared > (best?.shared ?? -1)) best = { uri: game.uri, shared };
  }
  return best?.uri;
}
