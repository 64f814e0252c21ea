// A game's own files on the disk. No other file can be read or written through this.
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { examplesNameOf } from "../../compiler/check/file-names.js";
import { inMiB, MAX_FILE_BYTES } from "../../compiler/schema/limits.js";
import { sheetsNamedIn } from "../../compiler/sheets/references.js";
import { InputError, readBytes, readSourceFile, replaceAll, stampOf, type GameLocation } from "../../disk/index.js";
import { pathOf, type Change, type PackedGame } from "../model/packed.js";

/** With every link followed, whether or not the file is there. */
function realPathOf(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realpathSync(path)
    : join(realPathOf(dirname(path)), basename(path));
}

const isThere = (path: string): boolean => stampOf(path) !== "";

function isUnreadable(path: string): boolean {
  try {
    if (isThere(path)) readBytes(path);
    return false;
  } catch {
    return true;
  }
}

export class GameFolder {
  /** The game file's whole path. */
  readonly file: string;
  readonly #name: string;
  /** The game file and its examples. */
  readonly #always: readonly string[];
  /** Every path that the game has named. A mistake that hides its spreadsheets must not take them from the author. */
  readonly #named: Set<string>;
  /** These alone may lie outside the folder, so that no edit in the page can bring such a file within its reach. */
  readonly #namedAtFirst: ReadonlySet<string>;
  #stampOfNames = "";

  constructor({ name, file }: GameLocation) {
    this.file = resolve(file);
    this.#name = name;
    this.#always = [basename(file), examplesNameOf(basename(file))];
    this.#named = new Set(this.#always);
    this.#noteSheets();
    this.#namedAtFirst = new Set(this.#named);
  }

  #noteSheets(): void {
    const stamp = stampOf(this.file);
    if (stamp === "" || stamp === this.#stampOfNames) return;
    const named = new Set([...this.#always, ...sheetsNamedIn(readSourceFile(this.file)).map(pathOf)]);
    // One that cannot be read is an error only for as long as the game names it.
    for (const path of this.#named)
      if (!named.has(path) && isUnreadable(resolve(dirname(this.file), path))) this.#named.delete(path);
    for (const path of named) this.#named.add(path);
    this.#stampOfNames = stamp;
  }

  #files(): { path: string; real: string; readOnly: boolean }[] {
    this.#noteSheets();
    const folder = realPathOf(dirname(this.file));
    return [...this.#named].flatMap((path) => {
      const real = realPathOf(resolve(dirname(this.file), path));
      const way = relative(folder, real);
      const readOnly = path !== basename(this.file) && (way.split(sep)[0] === ".." || isAbsolute(way));
      return readOnly && !this.#namedAtFirst.has(path) ? [] : { path, real, readOnly };
    });
  }

  /** Changes whenever what `read` gives does. */
  stamp(): string {
    return JSON.stringify(this.#files().map(({ path, real }) => [path, stampOf(real)]));
  }

  read(): PackedGame {
    const files = this.#files()
      .filter(({ real }) => isThere(real))
      .map(({ path, real, readOnly }) => ({
        path,
        bytes: readBytes(real).toString("base64"),
        ...(readOnly && { readOnly }),
      }));
    return { name: this.#name, game: basename(this.file), files };
  }

  /** Writes all or none. It gives the paths of the files that no longer hold what the changes were made to. */
  write(changes: readonly Change[]): string[] {
    const own = this.#files();
    const files = changes.map(({ path, was, now }) => {
      const file = own.find((each) => each.path === path);
      if (!file || file.readOnly)
        throw new InputError(`${path} is not one of the game's own files, so nothing was saved.`);
      const bytes = Buffer.from(now, "base64");
      if (bytes.length > MAX_FILE_BYTES)
        throw new InputError(`${path} is larger than the limit of ${inMiB(MAX_FILE_BYTES)}, so nothing was saved.`);
      return { path, real: file.real, bytes, was };
    });
    const overtaken = files.filter(
      ({ real, was }) => was !== (isThere(real) ? readBytes(real).toString("base64") : null),
    );
    if (overtaken.length === 0) replaceAll(files.map(({ real, bytes }) => ({ path: real, bytes })));
    return overtaken.map(({ path }) => path);
  }
}
