// From the files that an author picks or drops, loose or in a folder or a zip file, to a draft.
import { unzipSync } from "fflate";
import { examplesNameOf } from "../../compiler/check/file-names.js";
import { inMiB, MAX_FILE_BYTES } from "../../compiler/schema/limits.js";
import { referenceIn, sheetsNamedIn } from "../../compiler/sheets/references.js";
import { copyOf, fileAt, inOrder, keyOf, newDraft, type Draft } from "./draft.js";
import { fileOf, Refusal, type DraftFile } from "./files.js";
import { pathOf } from "./packed.js";

export interface Picked {
  /** With the folders that it was picked in. */
  readonly path: string;
  readonly size: number;
  bytes(): Promise<Uint8Array>;
}

export interface Opened {
  readonly draft: Draft;
  /** The picked files that are no part of it. */
  readonly unused: readonly string[];
}

const MOST_FILES = 200;

const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
const isZip = (path: string): boolean => /\.zip$/i.test(path);
/** Notepad adds `.txt` to a name unless it is told not to. */
const isJson = (path: string): boolean => /\.jsonc?(\.txt)?$/i.test(path);
const isSheet = (path: string): boolean => !isJson(path) && referenceIn(path) !== undefined;
/** A browser numbers the second download of a name. */
const plainName = (path: string): string => nameOf(path).replace(/ ?\(\d+\)(?=\.)|(?<=\.jsonc?)\.txt$/gi, "");
const isExamples = (path: string): boolean => /(^|\.)examples\.json$/i.test(plainName(path));
const isHidden = (path: string): boolean => /(^|\/)(\.[^./]|~\$|__MACOSX\/|node_modules\/)/.test(path);
const isWanted = (path: string): boolean => !isHidden(path) && (isJson(path) || isSheet(path));

function refuseExcess(files: readonly Pick<Picked, "path" | "size">[]): void {
  const large = files.find(({ size }) => size > MAX_FILE_BYTES);
  if (large) throw new Refusal(`${large.path} is larger than the limit of ${inMiB(MAX_FILE_BYTES)}.`);
  if (files.length > MOST_FILES) throw new Refusal(`That is more than ${MOST_FILES} files. Open those of one game.`);
}

function unzipped(path: string, bytes: Uint8Array): DraftFile[] {
  const seen: Pick<Picked, "path" | "size">[] = [];
  try {
    const entries = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!isWanted(pathOf(name))) return false;
        seen.push({ path: name, size: originalSize });
        refuseExcess(seen);
        return true;
      },
    });
    return Object.entries(entries).map(([name, content]) => fileOf(pathOf(name), content));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`${path} cannot be read as a zip file.`);
  }
}

async function read(picked: readonly Picked[]): Promise<DraftFile[]> {
  const wanted = picked.filter(({ path }) => isWanted(path) || (isZip(path) && picked.length === 1));
  refuseExcess(wanted);
  const files = wanted.map(async (file) => {
    const bytes = await file.bytes().catch(() => Promise.reject(new Refusal(`${file.path} cannot be read.`)));
    return isZip(file.path) ? unzipped(file.path, bytes) : fileOf(file.path, bytes);
  });
  return (await Promise.all(files)).flat();
}

/** A file with mistakes is a game too, so they are told apart by little more than their names. */
function gameAmong(files: readonly DraftFile[]): DraftFile | undefined {
  if (files.some(({ path }) => /^modinfo\.json/i.test(nameOf(path))))
    throw new Refusal("This is a mod. The studio opens only games.");
  const all = files.filter(({ path }) => isJson(path) && !isExamples(path));
  const likely = all.filter(({ path, text }) => plainName(path) === "game.json" || text?.includes('"boxes"'));
  const games = likely.length > 0 ? likely : all;
  if (games.length > 1)
    throw new Refusal(`${games[0]!.path} and ${games[1]!.path} may both be games. Open one game at a time.`);
  return games[0];
}

/** The files of a game, each with the path by which the game knows it. Loose files are known by their names alone. */
function partsOf(game: DraftFile, folder: string, files: readonly DraftFile[]): Map<DraftFile, string> {
  const paths = [examplesNameOf(game.path), ...sheetsNamedIn({ path: "", text: game.text ?? "" }).map(pathOf)];
  const folded = (name: string): string => name.normalize().toLowerCase();
  const parts = new Map<DraftFile, string>();
  const ways = [
    (file: string, path: string) => file === folder + path,
    (file: string, path: string) => folded(nameOf(file)) === folded(nameOf(path)),
    (file: string, path: string) => folded(plainName(file)) === folded(nameOf(path)),
    (file: string, path: string) => isExamples(file) && isExamples(path),
  ];
  for (const fits of ways) {
    for (const path of paths) {
      const file = files.find((each) => !parts.has(each) && fits(each.path, path));
      if (file && ![...parts.values()].includes(path)) parts.set(file, path);
    }
  }
  // The game may be about to name it, or have a mistake that hides the name.
  for (const file of files.filter((each) => isSheet(each.path) && !parts.has(each))) {
    const path = file.path.startsWith(folder) ? file.path.slice(folder.length) : nameOf(file.path);
    if (![...parts.values()].includes(path)) parts.set(file, path);
  }
  return parts;
}

/** Spreadsheets and examples that come without a game are added to a copy of `current`. */
export async function open(picked: readonly Picked[], current: Draft | undefined): Promise<Opened> {
  const files = await read(picked);
  const found = gameAmong(files);
  const game = found ? { ...found, path: plainName(found.path) } : current && fileAt(current, current.game);
  if (!game || files.length === 0)
    throw new Refusal("There is no game here. A game is a .json file, and may come with .csv or .xlsx spreadsheets.");
  const folder = found?.path.slice(0, -nameOf(found.path).length) ?? "";
  const parts = partsOf(game, folder, files);
  const placed = [...parts].map(([file, path]) => ({ ...file, path }));
  const strays = picked.filter(({ path }) => !path.includes("/") && !isWanted(path) && !isZip(path));
  const unused = [...files.filter((file) => file !== found && !parts.has(file)), ...strays].map(({ path }) => path);
  if (!found && current) {
    const kept = current.files.filter(({ path }) => !fileAt({ files: placed }, path));
    return { draft: { ...copyOf(current), files: inOrder(current.game, [...kept, ...placed]) }, unused };
  }
  const ownName = game.path === "game.json" ? nameOf(folder.slice(0, -1)) : game.path.replace(/\.\w+$/, "");
  return { draft: newDraft(ownName || (keyOf(game, "id") ?? "game"), game.path, [game, ...placed]), unused };
}
