// JSON with comments and trailing commas, read into plain values. No positions are kept, which makes the largest
// file fit in a small heap: locate.ts finds the few that messages need.
import { printParseErrorCode, visit, type JSONVisitor } from "jsonc-parser";
import { MAX_FINDINGS, type Finding } from "../diagnostics/finding.js";
import { quote, type SourceFile, type Span } from "../diagnostics/index.js";
import { bodyOf } from "../diagnostics/lines.js";
import { MAX_DEPTH } from "../schema/limits.js";
import { ENDLESS_ACCENTS, hasEndlessAccents, unreadable } from "./encoding.js";
import { plainJson } from "./plain-json.js";
import { explainSyntax } from "./syntax.js";
import { objectOf, type Json, type JsonObject } from "./value.js";

interface OpenObject {
  readonly object: JsonObject;
  readonly keys: Map<string, Span>;
  /** Where the next value goes: under a key or, if that repeats an earlier one, into its finding. */
  next: string | Json[];
}

/** A list's items wait in `items` from `first` on, so that the finished list has no spare room. */
interface OpenList {
  readonly first: number;
}

/** Thrown to leave the parser, whose own recovery reports one mistake many times. */
class Stop extends Error {}

/** The file's value, with all text in NFC. It is there, despite findings, if they leave no doubt about it. */
export function parseJson(file: SourceFile, findings: Finding[]): Json | undefined {
  const refusal = unreadable(file);
  if (refusal) return void findings.push(refusal);
  const text = bodyOf(file);
  const plain = plainJson(text);
  if (plain !== undefined) return plain;
  const stack: (OpenObject | OpenList)[] = [];
  const items: Json[] = [];
  /** The findings so far, each with the offset at which it was noticed. */
  const noticed = new Map<Finding, number>();
  /** The last token that was read. */
  let last: Span = { start: 0, end: 0 };
  const pass = (start: number, length: number) => void (last = { start, end: start + length });

  function report(finding: Finding, offset: number): void {
    noticed.set(finding, offset);
    if (findings.push(finding) > MAX_FINDINGS) throw new Stop();
  }

  function refuse(code: Finding["code"], message: string): never {
    findings.push({ code, site: { file, ...last }, message });
    throw new Stop();
  }

  /** An accent is the same text whether it was saved as one character or as two. */
  const normal = (written: string) =>
    hasEndlessAccents(written) ? refuse("encoding", ENDLESS_ACCENTS) : written.normalize();

  function add(value: Json): void {
    const open = stack.at(-1);
    if (!open || "first" in open) items.push(value);
    else if (typeof open.next === "string") open.object[open.next] = value;
    else open.next.push(value);
  }

  function begin(open: OpenObject | OpenList, start: number): void {
    pass(start, 1);
    if (stack.push(open) <= MAX_DEPTH) return;
    refuse("nested-too-deep", `Lists and objects are nested deeper than the limit of ${MAX_DEPTH}.`);
  }

  function close(start: number, length: number): void {
    pass(start, length);
    const open = stack.pop();
    if (open) add("object" in open ? open.object : items.splice(open.first));
  }

  const visitor: JSONVisitor = {
    onObjectBegin: (start) => begin({ object: objectOf(), keys: new Map(), next: [] }, start),
    onArrayBegin: (start) => begin({ first: items.length }, start),
    onObjectEnd: close,
    onArrayEnd: close,
    onSeparator: (_, start, length) => pass(start, length),
    onLiteralValue(value: Json, start, length) {
      pass(start, length);
      if (typeof value !== "number") return add(typeof value === "string" ? normal(value) : value);
      if (!Number.isFinite(value)) refuse("out-of-range", "This number is too large to be read.");
      add(value + 0); // -0 becomes 0
    },
    onObjectProperty(written, start, length) {
      pass(start, length);
      const open = stack.at(-1);
      if (!open || !("object" in open)) return;
      const key = (open.next = normal(written));
      const first = open.keys.get(key);
      if (!first) return void open.keys.set(key, last);
      const duplicate: Finding = {
        code: "duplicate-key",
        site: { file, ...last },
        message: `The key ${quote(key)} appears twice in this object.`,
        ignored: (open.next = []),
        suggestion: "Remove one, or join their values.",
        related: [{ site: { file, ...first }, message: "It first appears here." }],
      };
      report(duplicate, start);
    },
    onError(code, start, length) {
      const [error, token] = [printParseErrorCode(code), { start, end: start + length }];
      const inObject = "object" in (stack.at(-1) ?? {});
      const { finding, readsOn } = explainSyntax({ file, text, error, token, previous: last, inObject });
      if (readsOn) return report(finding, start);
      // From a lost bracket on, a missing comma or a duplicate key is only its echo.
      for (const [echo, offset] of noticed)
        if (offset >= finding.site.start) findings.splice(findings.lastIndexOf(echo), 1);
      findings.push(finding);
      throw new Stop();
    },
  };
  try {
    visit(text, visitor, { allowTrailingComma: true });
    return items[0];
  } catch (error) {
    if (error instanceof Stop) return undefined;
    throw error;
  }
}
