export type ErrorCode =
  | "bad-hand"
  | "unknown-key"
  | "unknown-card"
  | "unknown-box"
  | "not-in-play"
  | "wrong-zone"
  | "wrong-place"
  | "repeated-card"
  | "too-many-cards"
  | "illegal-choice"
  | "conflicting-choices"
  | "missing-value"
  | "bad-value"
  | "needs-table"
  | "seat-count"
  | "division-by-zero"
  | "overflow"
  | "too-many-choices"
  | "too-many-steps"
  | "too-many-rounds"
  | "format-mismatch";

/** Keys and indexes, from the root of what was passed in. */
export type Path = readonly (string | number)[];

/** What would have been accepted, where a message says so. */
export interface Accepted {
  /** The bounds of a value, or of the number of cards, copies, seats or rounds. */
  readonly min?: number;
  readonly max?: number;
  /** The values, keys, boxes, zones or slots to choose from. */
  readonly allowed?: readonly (string | number | boolean)[];
}

/** An error has the keys of `Accepted` only where they apply. Metro cannot read `declare`, which would say so too. */
const ErrorWithBounds: new (message: string) => Error & Accepted = Error;

/** The one error that scoring throws. `code` is stable; `message` says how to fix the hand. */
export class TanteoError extends ErrorWithBounds {
  override name = "TanteoError";
  readonly code: ErrorCode;
  /** The id, key or box at fault, where there is one. A long text is cut short. */
  readonly subject: unknown;
  /** Where the fault lies. It is empty if that is the whole hand. */
  path: Path;

  constructor(code: ErrorCode, message: string, subject?: unknown, path: Path = [], accepted?: Accepted) {
    super(message);
    this.code = code;
    this.subject = typeof subject === "string" ? subject.slice(0, 200) : Object(subject) === subject ? null : subject;
    this.path = path;
    // The list may be the game's own, so the caller gets a copy.
    Object.assign(this, accepted, accepted?.allowed && { allowed: [...accepted.allowed] });
  }

  /** Each built game has its own copy of this class, and one test must serve for all. */
  static override [Symbol.hasInstance](value: unknown): value is TanteoError {
    return value instanceof Error && value.name === "TanteoError";
  }

  toJSON(): Pick<TanteoError, "name" | "code" | "message" | "subject" | "path"> & Accepted {
    // oxlint-disable-next-line typescript/no-misused-spread -- plain data is what is wanted
    return { ...this, message: this.message };
  }
}

/** Throws, where an expression is expected. */
export function fail(code: ErrorCode, message: string, subject?: unknown, path?: Path, accepted?: Accepted): never {
  throw new TanteoError(code, message, subject, path, accepted);
}

/** A value from a hand, short and quoted, for a message. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 80));
  return Array.isArray(value) ? "a list" : Object(value) === value ? "an object" : String(value);
}

export const showAll = (values: readonly unknown[]): string => values.map(show).join(", ");

/** What the work gives, or `otherwise` if it refuses the hand. */
export function unlessRefused<Result>(work: () => Result, otherwise: Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof TanteoError) return otherwise;
    throw error;
  }
}
