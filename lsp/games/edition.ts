// A game with some mods or none, as its files stand at one moment.
import { check, type GameSource, type ModSource } from "../../compiler/check/index.js";
import { mapFiles } from "../../compiler/check/source.js";
import type { SourceFile } from "../../compiler/diagnostics/index.js";
import { once } from "../../compiler/tree/once.js";
import type { Document } from "../files/document.js";
import type { Reader } from "../files/store.js";
import { isInside } from "../files/uris.js";
import { examplesOfGame, nameOfGame, sheetsOf, type ModFolder } from "./layout.js";

export interface Recipe {
  readonly game: string;
  /** The last is the one that the edition is for. */
  readonly mods: readonly ModFolder[];
}

export interface Edition extends Recipe {
  readonly source: GameSource;
  /** Those of `source`, and the examples, by URI. */
  readonly documents: ReadonlyMap<string, Document>;
  /** Of the last mod, or else of the game. */
  readonly examples: Document | undefined;
  /** The names to survey, if not all. */
  readonly only?: readonly string[];
}

export async function loadEdition(recipe: Recipe, reader: Reader): Promise<Edition> {
  const documents = new Map<string, Document>();
  async function read(uri: string): Promise<Document | undefined> {
    const document = await reader.read(uri);
    if (document) documents.set(uri, document);
    return document;
  }
  const fileAt = async (uri: string): Promise<SourceFile> => (await read(uri))?.file ?? { path: uri, text: "" };

  /** A mod reads nothing outside its folder. */
  async function withSheets(uri: string, within?: string): Promise<Pick<GameSource, "game" | "sheets">> {
    const game = await fileAt(uri);
    const sheets: Record<string, SourceFile> = {};
    for (const [name, sheet] of documents.has(uri) ? sheetsOf(documents.get(uri)!) : []) {
      const document = within === undefined || isInside(sheet, within) ? await read(sheet) : undefined;
      if (document) sheets[name] = document.file;
    }
    return { game, sheets };
  }

  const own = await withSheets(recipe.game);
  const mods: ModSource[] = [];
  for (const { folder, info, game, texts } of recipe.mods) {
    const files = await Promise.all(texts.map(async ({ language, uri }) => ({ language, file: await fileAt(uri) })));
    mods.push({ info: await fileAt(info), ...(game && (await withSheets(game, folder))), texts: files });
  }
  const examples = await read(recipe.mods.at(-1)?.examples ?? examplesOfGame(recipe.game));
  return { ...recipe, source: { name: nameOfGame(recipe.game), ...own, mods }, documents, examples };
}

export const isSameEdition = (a: Edition, b: Edition): boolean =>
  a.documents.size === b.documents.size && [...a.documents].every(([uri, each]) => b.documents.get(uri) === each);

export const checkOf = once(({ source }: Edition) => check(source));

export const mendedSource = ({ source, documents }: Edition): GameSource =>
  mapFiles(source, (file) => documents.get(file.path)?.mended ?? file);
