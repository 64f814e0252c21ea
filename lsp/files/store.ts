// The files as the author sees them: those that are open in the editor, and else those that are saved.
import { readWorkbook } from "../../compiler/parse/workbook.js";
import { Document } from "./document.js";
import { isInside, normal } from "./uris.js";

type Soon<Value> = Value | Promise<Value>;

/** How the server reads the files that are not open. It asks again at each request, and nothing here may throw. */
export interface Files {
  /** The text, or the bytes of an `.xlsx` file, or undefined. Bytes that have not changed should be the same object. */
  read(uri: string): Soon<string | Uint8Array | undefined>;
  /** The names of the files and folders in a folder. There are none in anything else. */
  list(uri: string): Soon<readonly string[]>;
  /** The folder of the games that come with Tanteo, for their mods. */
  readonly bundledGames?: string;
}

export interface Reader {
  read(uri: string): Promise<Document | undefined>;
  list(folder: string): Promise<string[]>;
}

export class Store implements Reader {
  readonly open = new Map<string, Document>();
  readonly #files: Files;
  readonly #saved = new Map<string, { content: string | Uint8Array; document: Document }>();

  constructor(files: Files) {
    this.#files = files;
  }

  get bundledGames(): string | undefined {
    return this.#files.bundledGames && normal(this.#files.bundledGames);
  }

  put(uri: string, version: number, text: string): void {
    this.open.set(normal(uri), new Document({ path: normal(uri), text }, { uri, version }));
  }

  /** It gives the same object for as long as the file stays the same. */
  async read(uri: string): Promise<Document | undefined> {
    const open = this.open.get(uri);
    if (open) return open;
    const content = await this.#files.read(uri);
    if (content === undefined) return undefined;
    if (this.#saved.get(uri)?.content !== content) {
      const file = typeof content === "string" ? { path: uri, text: content } : await readWorkbook(uri, content);
      this.#saved.set(uri, { content, document: new Document(file) });
    }
    return this.#saved.get(uri)?.document;
  }

  /** A file that is open counts, though it was never saved. Hidden ones do not. */
  async list(folder: string): Promise<string[]> {
    const start = folder.replace(/\/?$/, "/").length;
    const open = [...this.open.keys()]
      .filter((uri) => isInside(uri, folder))
      .map((uri) => decodeURIComponent(uri.slice(start).replace(/[/?#].*/, "")));
    return [...new Set([...(await this.#files.list(folder)), ...open])].filter((name) => name[0] !== ".").sort();
  }
}

/** The same files, but for some that are tried in their place. */
export const withDrafts = (reader: Reader, drafts: readonly Document[]): Reader => ({
  read: async (uri) => drafts.find((draft) => draft.uri === uri) ?? reader.read(uri),
  list: (folder) => reader.list(folder),
});
