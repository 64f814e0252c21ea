// What the checker resolved where. It is recorded only for an editor, which gives the context its `notes`.
import type { Program, BlockStatement } from "acorn";
import type { Span } from "../diagnostics/index.js";
import type { Type } from "../tree/expression.js";
import type { Place } from "./problems.js";

/** What `guess` and `mend` call a name that is not typed yet. It is never noted. */
export const MISSING = "✖";

/** A `text` is a card's id, a type or any other. A `label` is a key of `translations.others`. */
export type NameKind =
  | "def"
  | "const"
  | "parameter"
  | "field"
  | "zone"
  | "input"
  | "rule"
  | "requirement"
  | "win"
  | "box"
  | "slot"
  | "label"
  | "text"
  | BuiltinKind
  | "unknown";

type BuiltinKind = "global" | "function" | "member" | "method";

/** Where texts come from: a field or an input by its name, or one literal by the identity of its set of values. */
export type Source = string | ReadonlySet<string>;

export interface Name {
  readonly kind: NameKind;
  readonly name: string;
  /** For a function, that of its result. */
  readonly type?: Type | undefined;
  readonly help?: string | undefined;
  /** How a function is called. */
  readonly example?: string | undefined;
}

export interface Mention extends Name {
  readonly declares?: boolean | undefined;
  /** For a `const` or a parameter: where the same expression declares it. */
  readonly declaredAt?: Span | undefined;
  readonly source?: Source | undefined;
  /** The quote that opens it, if it is a literal in an expression, and whether one closes it. */
  readonly quoted?: { readonly quote: string; readonly isClosed: boolean } | undefined;
  /** What else could stand here. */
  readonly offers?: (() => Name[]) | undefined;
}

export interface Notes {
  /** A place may be noted many times, as a def is read at each use. */
  add(at: Place, mention: Mention): void;
  /** The texts of these sources are compared, or are put in one list or field. */
  meet(sources: readonly Source[]): void;
  expression(path: Place["path"], text: string): void;
  /** For what a mistake has kept from being read. It runs once all mistakes are reported. */
  later(read: () => void): undefined;
  /** What a text with a syntax error probably means. */
  guess(text: string): Program | undefined;
  /** The block with only the lines that the language has, and a value at its end. */
  mend<Block extends Program | BlockStatement>(block: Block): Block;
}

/** A name that was looked for among those of one kind. */
export function lookedUp(found: Name, known: { has(name: string): boolean; keys(): Iterable<string> }): Mention {
  const { kind, name } = found;
  if (known.has(name)) return found;
  return { kind: "unknown", name, offers: () => [...known.keys()].map((other) => ({ kind, name: other })) };
}
