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

/** Ids, types and keys in JSON, and the cells of a spreadsheet. Many games are tried, so none is parsed. */
const namesOf = once(({ text, isSheet }: Document) => {
  const pattern = isSheet ? WORD : /(?<="(?:id|type)": ?")[^"]+|(?<=")[\p{L}\p{N}_-]+(?=":)/gu;
  return new Set(text.normalize().match(pattern));
});

const keysOf = (value: Json | undefined): string[] => (isObject(value) ? Object.keys(value) : []);

/** The cards and defs that the mod gives or translates, and the texts and the calls in its expressions. */
async function namesIn(mod: ModFolder, store: Store): Promise<Set<string>> {
  const game = mod.game === undefined ? undefined : await store.read(mod.game);
  const cards = cardListsOf(game?.json).flatMap((list) => (Array.isArray(list) ? list : []));
  const names = [
    ...cards.map((card) => childOf(card, "id")).filter((id) => typeof id === "string"),
    ...keysOf(childOf(game?.json, "defs")),
    ...keysOf(valueAt(game?.json ?? null, ["translations", "cards"])),
    ...(game?.text.match(/(?<=')[\p{L}\p{N}_-]+(?=')|(?<![.\p{L}\p{N}_])[\p{L}\p{N}_]+(?=\()/gu) ?? []),
  ];
  for (const { uri } of mod.texts) names.push(...keysOf(childOf((await store.read(uri))?.json, "cards")));
  for (const uri of game ? sheetsOf(game).values() : [])
    names.push(...((await store.read(uri))?.text.match(/^[\p{L}\p{N}_-]+/gmu)?.slice(1) ?? []));
  return new Set(names);
}

async function sharedNames(game: Document, names: ReadonlySet<string>, store: Store): Promise<number> {
  const sheets = await Promise.all([...sheetsOf(game).values()].map((uri) => store.read(uri)));
  return [...names].filter((name) => [game, ...sheets].some((each) => each && namesOf(each).has(name))).length;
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
  const [own, parent, ...further] = foldersAbove(mod.info, 4);
  const near = [
    ...(await gamesIn(own!, store)),
    ...(parent ? [...(await gamesIn(parent, store)), ...(await gamesUnder(parent, store))] : []),
    ...(await gamesAmong([...store.open.keys()].filter(isJsonName), store)),
  ];
  const far: Document[] = [];
  for (const folder of further) far.push(...(await gamesIn(folder, store)));
  if (further[0]) far.push(...(await gamesUnder(further[0], store)));
  const { bundledGames = "" } = store;
  const bundled = (bundledGames ? await store.list(bundledGames) : []).map((name) =>
    resolve(bundledGames, `${name}/game.json`),
  );

  const labels = [named, tags].flat().flatMap((label) => (typeof label === "string" ? fold(label) : []));
  for (const uri of [...[...near, ...far].map((game) => game.uri), ...bundled])
    if (labels.includes(fold(nameOfGame(uri))) && (await store.read(uri))) return uri;

  const names = await namesIn(mod, store);
  let best: { uri?: string; shared: number } = { shared: -1 };
  async function consider(game: Document | undefined, least: number): Promise<void> {
    const shared = game ? await sharedNames(game, names, store) : -1;
    if (game && shared >= least && shared > best.shared) best = { uri: game.uri, shared };
  }
  for (const game of near) await consider(game, 0);
  // Among many games, some will share a name by chance.
  const least = near.length > 0 ? best.shared + 2 : 1;
  for (const game of far) await consider(game, least);
  if (least <= names.size) for (const uri of bundled) await consider(await store.read(uri), least);
  return best.uri;
}
