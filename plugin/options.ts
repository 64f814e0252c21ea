export interface PluginOptions {
  /**
   * Games whose files are not called `game.json` or `<name>.game.json`, and games with mods.
   * A game is a JSON file or a folder with a `game.json`. Paths start at the project's root.
   */
  readonly games?: readonly (string | { readonly game: string; readonly mods?: readonly string[] })[];
  /** Whether to write the files that give an imported game its types. The default is true. */
  readonly types?: boolean;
}
