import type { SourceFile } from "../diagnostics/index.js";
import type { Sheets } from "../sheets/references.js";

export interface ModSource {
  /** `modinfo.json` */
  readonly info: SourceFile;
  /** `data/game.json` */
  readonly game?: SourceFile | undefined;
  /** The spreadsheets that `game` names. */
  readonly sheets?: Sheets | undefined;
  /** `texts/<language>.json` */
  readonly texts: readonly { readonly language: string; readonly file: SourceFile }[];
}

export interface GameSource {
  /** The name of the game's folder, or of its file without the extension. */
  readonly name: string;
  readonly game: SourceFile;
  /**
   * The spreadsheets that `game` names, by the path that it gives for each. `sheetsNamedIn` lists those paths, and
   * `readWorkbook` makes the file of a workbook.
   */
  readonly sheets?: Sheets | undefined;
  readonly mods?: readonly ModSource[] | undefined;
}

/** Every file that goes into a game. */
export function filesOf(source: GameSource): SourceFile[] {
  const files: SourceFile[] = [];
  mapFiles(source, (file) => (files[files.length] = file));
  return files;
}

/** The source with each of its files changed. */
export function mapFiles(source: GameSource, change: (file: SourceFile) => SourceFile): GameSource {
  const ofSheets = (sheets: Sheets = {}) =>
    Object.fromEntries(Object.entries(sheets).map(([name, file]) => [name, change(file)]));
  const own = { name: source.name, game: change(source.game), sheets: ofSheets(source.sheets) };
  const mods = source.mods?.map(({ info, game, sheets, texts }) => ({
    info: change(info),
    game: game && change(game),
    sheets: ofSheets(sheets),
    texts: texts.map(({ language, file }) => ({ language, file: change(file) })),
  }));
  return { ...own, mods };
}
