import type { Code, Severity } from "./codes.js";

export interface SourceFile {
  /** Shown in messages; never opened. */
  readonly path: string;
  readonly text: string;
}

/** What a fix does, and whether `check --fix` applies it. */
export interface FixLabel {
  readonly title: string;
  /** True if it only writes down how the file was read before this became an error, so that no score changes. */
  readonly keepsScores: boolean;
}

/** The keys and indexes that lead to a value in a JSON file. */
export type Path = readonly (string | number)[];

/** UTF-16 offsets; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A mistake, located by path. The stages that find mistakes know nothing of files or lines. */
export interface Problem {
  readonly code: Code;
  /** If nothing is there, the nearest value that holds the path is shown. */
  readonly path: Path;
  readonly message: string;
  /** A whole sentence, such as `didYouMean` gives. */
  readonly suggestion?: string | undefined;
  /** Point at the last key of the path, not at its value. */
  readonly onKey?: boolean | undefined;
  /** Offsets inside the string at `path`. */
  readonly span?: Span | undefined;
  readonly related?: readonly Pick<Problem, "path" | "message" | "onKey" | "span">[] | undefined;
  /** Each gives a text to a key of the object that holds `path`. */
  readonly fixes?: readonly (FixLabel & { readonly key: string; readonly value: string })[] | undefined;
}

export type Report = (problem: Problem) => void;

/** Lines and columns count from 1, columns in UTF-16 units as editors do. The end is exclusive. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  /** In a workbook, where `line` and `column` are the row and the column: the cell, as in `Base!C3`. */
  readonly cell?: string;
}

/** Puts `text` in the stead of what lies at a place, which may be empty. */
export interface Edit extends Place {
  readonly text: string;
}

export interface Fix extends FixLabel {
  readonly edits: readonly Edit[];
}

/** Plain data, ready for `JSON.stringify`. */
export interface Diagnostic extends Place {
  readonly severity: Severity;
  readonly code: Code;
  readonly message: string;
  readonly suggestion?: string;
  /** Other places that take part in the mistake, such as the first of two duplicates. */
  readonly related?: readonly (Place & { readonly message: string })[];
  /** Ways to mend it, of which one is to be chosen. */
  readonly fixes?: readonly Fix[];
}

export const isError = ({ severity }: Diagnostic): boolean => severity === "error";
