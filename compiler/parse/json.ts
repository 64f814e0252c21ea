// JSON with comments and trailing commas, read into plain values. No positions are kept, which makes the largest
// file fit in a small heap: locate.ts finds the few that messages need.
import { printParseErrorCode, visit } from "jsonc-parser";
import { MAX_FINDINGS, type Finding } from "../diagnostics/finding.js";
import { quote, type SourceFile, type Span } from "../diagnostics/index.js";
import { bodyOf } from "../diagnostics/lines.js";
import { MAX_DEPTH } from "../schema/limits.js";
import { hasEndlessAccents, unreadable } from "./encoding.js";
import { explainSyntax } from "./syntax.js";
import { emptyObject, type Json, type JsonObject } from "./value.js";

interface OpenObject {
  readonly object: JsonObject;
  readonly keys: Map<string, Span>;
  /** Where the next value goes: under a key or, if that repeats an earlier one, into its finding. */
  next: string | Json[];
}

/** A list's items wait in `#items` from `first` on, so that the finished list has no spare room. */
interface OpenList {
  readonly first: number;
}

/** Thrown to leave the parser, whose own recovery reports one mistake many times. */
class Stop extends Error {}

class Reader {
  readonly #file: SourceFile;
  readonly #findings: Finding[];
  readonly #open: (OpenObject | OpenList)[] = [];
  readonly #items: Json[] = [];
  /** The findings so far, each with the offset at which it was noticed. */
  readonly #noticed = new Map<Finding, number>();
  #previous: Span = { start: 0, end: 0 };

  constructor(file: SourceFile, findings: Finding[]) {
    this.#file = file;
    this.#findings = findings;
  }

  read(): Json | undefined {
    const text = bodyOf(this.#file);
    const pass = (start: number, length: number) => (this.#previous = { start, end: start + length });
    const close = (start: number, length: number) => {
      pass(start, length);
      const open = this.#open.pop();
      if (open) this.#add("object" in open ? open.object : this.#items.splice(open.first));
    };
    const visitor: Parameters<typeof visit>[1] = {
      onObjectBegin: (start) => this.#begin({ object: emptyObject(), keys: new Map(), next: [] }, pass(start, 1)),
      onArrayBegin: (start) => this.#begin({ first: this.#items.length }, pass(start, 1)),
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty: (key, start, length) => this.#key(key, pass(start, length)),
      onLiteralValue: (value: Json, start, length) => this.#add(this.#literal(value, pass(start, length))),
      onSeparator: (_, start, length) => void pass(start, length),
      onError: (error, start, length) => {
        const open = this.#open.at(-1);
        const { finding, readsOn } = explainSyntax({
          file: this.#file,
          text,
          error: printParseErrorCode(error),
          token: { start, end: start + length },
          previous: this.#previous,
          inObject: open !== undefined && "object" in open,
        });
        if (readsOn) return this.#report(finding, start);
        this.#retract(finding.site.start);
        this.#findings.push(finding);
        throw new Stop();
      },
    };
    visit(text, visitor, { allowTrailingComma: true });
    return this.#items[0];
  }

  #begin(open: OpenObject | OpenList, token: Span): void {
    if (this.#open.push(open) <= MAX_DEPTH) return;
    this.#refuse("nested-too-deep", token, `Lists and objects are nested deeper than the limit of ${MAX_DEPTH}.`);
  }

  #key(written: string, token: Span): void {
    const open = this.#open.at(-1);
    if (!open || !("object" in open)) return;
    const key = this.#normal(written, token);
    const first = open.keys.get(key);
    open.next = key;
    if (!first) return void open.keys.set(key, token);
    open.next = [];
    const duplicate: Finding = {
      code: "duplicate-key",
      site: { file: this.#file, ...token },
      message: `The key ${quote(key)} appears twice in this object.`,
      ignored: open.next,
      suggestion: "Remove one, or join their values.",
      related: [{ site: { file: this.#file, ...first }, message: "It first appears here." }],
    };
    this.#report(duplicate, token.start);
  }

  #literal(value: Json, token: Span): Json {
    if (typeof value === "string") return this.#normal(value, token);
    if (typeof value !== "number") return value;
    if (!Number.isFinite(value)) this.#refuse("out-of-range", token, "This number is too large to be read.");
    return value + 0; // -0 becomes 0
  }

  /** An accent is the same text whether it was saved as one character or as two. */
  #normal(text: string, token: Span): string {
    if (hasEndlessAccents(text)) {
      this.#refuse("encoding", token, "This text piles more than 255 accents on one letter.");
    }
    return text.normalize();
  }

  #add(value: Json): void {
    const open = this.#open.at(-1);
    if (!open || "first" in open) this.#items.push(value);
    else if (typeof open.next === "string") open.object[open.next] = value;
    else open.next.push(value);
  }

  /** From a lost bracket on, a missing comma or a duplicate key is only its echo. */
  #retract(from: number): void {
    for (const [finding, offset] of this.#noticed) {
      if (offset >= from) this.#findings.splice(this.#findings.lastIndexOf(finding), 1);
    }
  }

  #report(finding: Finding, offset: number): void {
    this.#noticed.set(finding, offset);
    if (this.#findings.push(finding) > MAX_FINDINGS) throw new Stop();
  }

  #refuse(code: Finding["code"], token: Span, message: string): never {
    this.#findings.push({ code, site: { file: this.#file, ...token }, message });
    throw new Stop();
  }
}

/** The file's value, with all text in NFC. It is there, despite findings, if they leave no doubt about it. */
export function parseJson(file: SourceFile, findings: Finding[]): Json | undefined {
  const refusal = unreadable(file);
  if (refusal) return void findings.push(refusal);
  try {
    return new Reader(file, findings).read();
  } catch (error) {
    if (error instanceof Stop) return undefined;
    throw error;
  }
}
