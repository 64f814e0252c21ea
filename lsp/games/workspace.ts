// Finds the game that an open file is a part of.
import { childOf, unquoted } from "../../compiler/parse/value.js";
import type { Document } from "../files/document.js";
import type { Store } from "../files/store.js";
import { folderOf, foldersAbove, nameOf, resolve } from "../files/uris.js";
import { isSameEdition, loadEdition, type Edition, type Recipe } from "./edition.js";
import { gameOfMod } from "./game-of-mod.js";
import {
  examplesOfGame,
  gamesAmong,
  gamesIn,
  isJsonName,
  looksLikeGame,
  modIn,
  sheetsOf,
  type ModFolder,
} from "./layout.js";

export type Role = "game" | "modGame" | "modInfo" | "modTexts" | "examples" | "sheet";

/** Only a mod can be without a game. */
export interface Part {
  readonly document: Document;
  readonly role: Role;
  readonly game: string | undefined;
  readonly mod?: ModFolder;
}

export class Workspace {
  readonly store: Store;
  readonly #editions = new Map<string, Edition>();
  /** A mod keeps its game while it is typed. */
  readonly #gamesOfMods = new Map<string, { info: Document | undefined; game: string | undefined }>();
  /** So does a game stay one while its JSON is broken. */
  readonly #games = new Set<string>();

  constructor(store: Store) {
    this.store = store;
  }

  /** Call it when a file is opened, closed or saved. */
  lookAgain(): void {
    this.#gamesOfMods.clear();
    for (const [key, { documents }] of this.#editions)
      if (![...documents.keys()].some((uri) => this.store.open.has(uri))) this.#editions.delete(key);
  }

  /** Undefined for a file that is not Tanteo's. */
  async partAt(uri: string): Promise<Part | undefined> {
    const document = await this.store.read(uri);
    if (!document) return undefined;
    for (const folder of foldersAbove(uri, 3)) {
      const mod = await modIn(folder, this.store);
      const role = mod && (await this.#roleIn(mod, uri));
      if (role) return { document, role, mod, game: await this.#gameOf(mod) };
    }
    if (document.isSheet) {
      const game = await this.#gameOfSheet(uri);
      return game === undefined ? undefined : { document, role: "sheet", game };
    }
    const stem = /^(?:(.+)\.)?examples\.json$/i.exec(nameOf(uri));
    if (stem) {
      const uris = ["json", "jsonc"].map((ending) => resolve(folderOf(uri), `${stem[1] ?? "game"}.${ending}`));
      const game = (await gamesAmong(uris, this.store)).find((each) => examplesOfGame(each.uri) === uri);
      return game && { document, role: "examples", game: game.uri };
    }
    // Its diagnostics then need no outline.
    const isStillGame = this.#games.has(uri) && ['"boxes"', '"cards"'].every((key) => document.text.includes(key));
    if (isStillGame || looksLikeGame(document)) this.#games.add(uri);
    else if (this.#games.has(uri) && document.outline.isSound) this.#games.delete(uri);
    return this.#games.has(uri) ? { document, role: "game", game: uri } : undefined;
  }

  async openParts(): Promise<Part[]> {
    const parts = await Promise.all([...this.store.open.keys()].map((uri) => this.partAt(uri)));
    return parts.filter((part) => part !== undefined);
  }

  /** A mod is read over the game, and over those of the game's open mods that have a lower `order`. */
  async editionOf({ game, mod }: Pick<Part, "game" | "mod">): Promise<Edition | undefined> {
    if (game === undefined) return undefined;
    if (!mod) return this.#load({ game, mods: [] });
    const below: ModFolder[] = [];
    for (const other of await this.#openModsOf(game))
      if ((await this.#orderOf(other)) < (await this.#orderOf(mod))) below.push(other);
    return this.#load({ game, mods: [...below, mod] });
  }

  /** The part's own edition, and then those of its game alone and with each open mod. */
  async editionsAround(part: Part): Promise<Edition[]> {
    const { game } = part;
    if (game === undefined) return [];
    const editions = [await this.editionOf(part), await this.editionOf({ game })];
    for (const mod of await this.#openModsOf(game)) editions.push(await this.editionOf({ game, mod }));
    return [...new Set(editions)].filter((edition) => edition !== undefined);
  }

  /** The same object for as long as its files stay the same, so that what is worked out from it can be kept. */
  async #load(recipe: Recipe): Promise<Edition> {
    const key = [recipe.game, ...recipe.mods.map(({ folder }) => folder)].join(" ");
    const fresh = await loadEdition(recipe, this.store);
    const known = this.#editions.get(key);
    if (known && isSameEdition(known, fresh)) return known;
    this.#editions.set(key, fresh);
    return fresh;
  }

  async #openModsOf(game: string): Promise<ModFolder[]> {
    const mods = (await this.openParts()).flatMap((part) => (part.mod && part.game === game ? [part.mod] : []));
    return [...new Map(mods.map((mod) => [mod.folder, mod])).values()];
  }

  async #orderOf({ info }: ModFolder): Promise<number> {
    const order = unquoted(childOf((await this.store.read(info))?.json, "order"));
    return typeof order === "number" ? order : 0;
  }

  async #roleIn(mod: ModFolder, uri: string): Promise<Role | undefined> {
    if (uri === mod.game) return "modGame";
    if (uri === mod.info) return "modInfo";
    if (uri === mod.examples) return "examples";
    if (mod.texts.some((texts) => texts.uri === uri)) return "modTexts";
    const game = mod.game === undefined ? undefined : await this.store.read(mod.game);
    return game && [...sheetsOf(game).values()].includes(uri) ? "sheet" : undefined;
  }

  async #gameOf(mod: ModFolder): Promise<string | undefined> {
    const info = await this.store.read(mod.info);
    const known = this.#gamesOfMods.get(mod.folder);
    if (known?.game !== undefined && known.info === info) return known.game;
    const game = await gameOfMod(mod, this.store);
    this.#gamesOfMods.set(mod.folder, { info, game });
    return game;
  }

  async #gameOfSheet(uri: string): Promise<string | undefined> {
    const names = (game: Document): boolean => [...sheetsOf(game).values()].includes(uri);
    let game = (await gamesAmong([...this.store.open.keys()].filter(isJsonName), this.store)).find(names);
    for (const folder of foldersAbove(uri, 3)) game ??= (await gamesIn(folder, this.store)).find(names);
    return game?.uri;
  }
}
