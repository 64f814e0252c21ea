import type { SourceFile } from "../diagnostics/index.js";

export interface ModSource {
  /** `modinfo.json` */
  readonly info: SourceFile;
  /** `data/game.json` */
  readonly game?: SourceFile | undefined;
  /** `texts/<language>.json` */
  readonly texts: readonly { readonly language: string; readonly file: SourceFile }[];
}

export interface GameSource {
  /** The name of the game's folder, or of its file without the extension. */
  readonly name: string;
  readonly game: SourceFile;
  readonly mods?: readonly ModSource[] | undefined;
}

/** Every file that goes into a game. */
export function filesOf({ game, mods = [] }: GameSource): SourceFile[] {
  return [
    game,
    ...mods.flatMap(({ info, game: data, texts }) => [info, ...(data ? [data] : []), ...texts.map(({ file }) => file)]),
  ];
}
