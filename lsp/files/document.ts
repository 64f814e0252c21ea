// One version of one file. Offsets count from after any byte-order mark, as the compiler's do.
import type { Position, Range } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Place, SourceFile, Span } from "../../compiler/diagnostics/index.js";
import { bodyOf } from "../../compiler/diagnostics/lines.js";
import { isWorkbook, placeInWorkbook } from "../../compiler/parse/table.js";
import type { Json } from "../../compiler/parse/value.js";
import { MAX_FILE_BYTES } from "../../compiler/schema/limits.js";
import { referenceIn } from "../../compiler/sheets/references.js";
import { jsonOf, outlineOf, type Outline } from "./outline.js";

export interface Change extends Span {
  readonly text: string;
}

/** How the editor knows a file that it has open. */
interface Opened {
  readonly uri: string;
  readonly version: number;
}

export class Document {
  /** Its `path` is the URI. */
  readonly file: SourceFile;
  readonly opened: Opened | undefined;
  readonly uri: string;
  readonly text: string;
  readonly isSheet: boolean;
  /** Editors hide the mark of a file that they read, but some send it with an open one, and then count it. */
  readonly #mark: number;
  readonly #lines: TextDocument;
  #outline: Outline | undefined;
  #json: Json | undefined;

  constructor(file: SourceFile, opened?: Opened) {
    this.file = file;
    this.opened = opened;
    this.uri = file.path;
    this.text = bodyOf(file);
    this.isSheet = referenceIn(this.uri) !== undefined;
    this.#mark = opened ? file.text.length - this.text.length : 0;
    this.#lines = TextDocument.create(this.uri, "", 0, opened ? file.text : this.text);
  }

  get clientUri(): string {
    return this.opened?.uri ?? this.uri;
  }

  /** Examples may be written as JSON lines. */
  get #isLines(): boolean {
    return /[/.]examples\.json$/i.test(this.uri) && /^\s*\{/.test(this.text);
  }

  get outline(): Outline {
    return (this.#outline ??= outlineOf(this.isSheet ? "" : this.text.slice(0, MAX_FILE_BYTES), this.#isLines));
  }

  get json(): Json {
    return (this.#json ??= jsonOf(this.outline.root));
  }

  /** The file as it was probably meant, with the same paths to its values. */
  get mended(): SourceFile {
    if (this.isSheet || (this.outline.isSound && !this.#isLines)) return this.file;
    return { path: this.uri, text: JSON.stringify(this.json ?? {}).replaceAll("\ufffd", "?") };
  }

  offsetAt(position: Position): number {
    return Math.max(0, this.#lines.offsetAt(position) - this.#mark);
  }

  rangeOf(span: Span): Range {
    if (isWorkbook(this.file)) return this.rangeAt(placeInWorkbook(this.file, span));
    const at = (offset: number): Position => this.#lines.positionAt(offset + this.#mark);
    return { start: at(span.start), end: at(span.end) };
  }

  rangeAt(place: Place): Range {
    const at = (line: number, column: number): Position => ({
      line: line - 1,
      character: column - 1 + (line === 1 ? this.#mark : 0),
    });
    return { start: at(place.line, place.column), end: at(place.endLine, place.endColumn) };
  }

  spanOf({ start, end }: Range): Span {
    return { start: this.offsetAt(start), end: this.offsetAt(end) };
  }

  /** The changes do not overlap. */
  with(changes: readonly Change[]): Document {
    const sorted = changes.toSorted((a, b) => a.start - b.start);
    const pieces = sorted.map(({ start, text }, i) => this.text.slice(sorted[i - 1]?.end ?? 0, start) + text);
    return new Document({ path: this.uri, text: pieces.join("") + this.text.slice(sorted.at(-1)?.end) });
  }
}
