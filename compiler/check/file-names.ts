/** The name of the file, beside a game's, that has its worked examples. */
export const examplesNameOf = (gameFile: string): string =>
  gameFile === "game.json" ? "examples.json" : gameFile.replace(/(\.jsonc?)?$/i, ".examples.json");
