export type ErrorCode =
  | "bad-hand"
  | "unknown-key"
  | "unknown-card"
  | "unknown-box"
  | "not-in-play"
  | "wrong-zone"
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
  | "format-mismatch";

/** The one error that scoring throws. `code` is stable; `message` says how to fix the hand. */
export class TanteoError extends Error {
  override name = "TanteoError";
  readonly code: ErrorCode;
  /** The id, key or box at fault, where there is one. */
  readonly subject: unknown;

  constructor(code: ErrorCode, message: string, subject?: unknown) {
    super(message);
    this.code = code;
    this.subject = subject;
  }
}

/** Throws, where an expression is expected. */
export function fail(code: ErrorCode, message: string, subject?: unknown): never {
  throw new TanteoError(code, message, subject);
}

/** A value from a hand, short and quoted, for a message. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 80));
  return Array.isArray(value) ? "a list" : Object(value) === value ? "an object" : String(value);
}
