// What passes between the page and whatever serves it. Files travel as their bytes, in base64.

export interface PackedFile {
  /** From the game's folder, with forward slashes. */
  readonly path: string;
  readonly bytes: string;
  /** It lies outside the game's folder. */
  readonly readOnly?: boolean;
}

export interface PackedGame {
  /** Of its folder or file. */
  readonly name: string;
  /** The path of the game file. */
  readonly game: string;
  readonly files: readonly PackedFile[];
}

/** A file to write, if it still holds `was`. Null stands for no file. */
export interface Change {
  readonly path: string;
  readonly was: string | null;
  readonly now: string;
}

/** How the `url` of every start begins. */
export const STARTS = "starts/";

/** A game to begin from. */
export interface Start {
  readonly kind: "starter" | "bundled" | "given";
  readonly title: string;
  /** Of a `PackedGame`, from the page. */
  readonly url: string;
}

/** What the page is told of its site. */
export interface Setup {
  readonly starts: readonly Start[];
  /** The `url` of the start that the command named. */
  readonly first?: string;
  /** Where the game file lies, if the server edits one. */
  readonly folder?: string;
}

/** Where the server gives a `PackedGame`, and takes a list of `Change`. */
export const FOLDER_URL = "files";

/** One spelling for a spreadsheet that a game file names. */
export const pathOf = (name: string): string => name.replaceAll("\\", "/").replace(/(?<=^|\/)(\.\/+)+|(?<=\/)\/+/g, "");
