// What the front end's stages hand to `check`: mistakes whose file is known, but not yet their line.
import type { Json } from "../parse/value.js";
import type { FixLabel, Path, Problem, SourceFile, Span } from "./diagnostic.js";

type Pointer = Pick<Problem, "path" | "onKey" | "span">;

export interface PathSite extends Pointer {
  readonly file: SourceFile;
  /** In a spreadsheet the places are known at once: the value's cell, and the heading of its column. */
  readonly cell?:
    | {
        readonly key: Span;
        readonly value: Span & { readonly text?: string };
        /** How much of the cell's text comes before the value. */
        readonly lead?: number;
      }
    | undefined;
}

/** A value in a file, or a stretch of its text, counted after any byte-order mark. */
export type Site = PathSite | (Span & { readonly file: SourceFile });

/** A fix that puts a text in front of its finding's cell, or gives one to a key beside its finding's key. */
export type Remedy = FixLabel & ({ readonly prefix: string } | { readonly key: PathSite; readonly value: string });

export interface Finding extends Pick<Problem, "code" | "message" | "suggestion"> {
  readonly site: Site;
  /** What the file says at a duplicate key. It is not read, but may have declared a name that rules use. */
  readonly ignored?: Json[];
  readonly related?: readonly { readonly site: Site; readonly message: string }[] | undefined;
  readonly fixes?: readonly Remedy[] | undefined;
}

/** No stage looks further once it has found this many errors, and no more are listed. */
export const MAX_FINDINGS = 500;

/** `origin` tells which file supplied the value at a path, and where. */
export function findingOf(problem: Problem, origin: (path: Path) => PathSite): Finding {
  const siteOf = ({ path, onKey, span }: Pointer) => ({ ...origin(path), onKey, span });
  const { code, message, suggestion } = problem;
  const related = problem.related?.map((other) => ({ site: siteOf(other), message: other.message }));
  const fixes = problem.fixes?.map((fix) => ({ ...fix, key: origin([...problem.path.slice(0, -1), fix.key]) }));
  return { code, site: siteOf(problem), message, suggestion, related, fixes };
}

export const inFile = (problem: Problem, file: SourceFile): Finding => findingOf(problem, (path) => ({ file, path }));
