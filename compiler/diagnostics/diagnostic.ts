import type { Code, Severity } from "./codes.js";

export interface SourceFile {
  /** Shown in messages; never opened. */
  readonly path: string;
  readonly text: string;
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
}

export type Report = (problem: Problem) => void;

/** Lines and columns count from 1, columns in UTF-16 units as editors do. The end is exclusive. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

/** Plain data, ready for `JSON.stringify`. */
export interface Diagnostic extends Place {
  readonly severity: Severity;
  readonly code: Code;
  readonly message: string;
  readonly suggestion?: string;
  /** Other places that take part in the mistake, such as the first of two duplicates. */
  readonly related?: readonly (Place & { readonly message: string })[];
}

export const isError = ({ severity }: Diagnostic): boolean => severity === "error";
