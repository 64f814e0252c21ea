// A file in the editor. Its text has no byte-order mark and only line feeds, and it is saved as it came.
import { decode, encodeLike } from "../../compiler/parse/bytes.js";
import { namesWorkbook } from "../../compiler/sheets/references.js";
import { withLineEndsOf, withLineFeeds } from "./line-ends.js";
import type { PackedFile } from "./packed.js";

/** Something that the author can mend. Its message is shown as it is. */
export class Refusal extends Error {}

export interface DraftFile {
  readonly path: string;
  /** As it was opened or last saved. A new file has none. */
  readonly saved: Uint8Array | undefined;
  /** What the text was read from, if `saved` has since become another program's version. */
  readonly readFrom?: Uint8Array | undefined;
  /** A workbook has none. */
  readonly text: string | undefined;
  readonly readOnly?: boolean;
}

const MARK = "\ufeff";
const MARK_AT_START = /^\ufeff/;

/** What a game without examples shows in their place. It is no file until it is changed. */
const NO_EXAMPLES = "[]\n";

export const blankExamples = (path: string): DraftFile => ({ path, saved: undefined, text: NO_EXAMPLES });

const texts = new WeakMap<Uint8Array, string>();

function textOf(bytes: Uint8Array): string {
  if (!texts.has(bytes)) texts.set(bytes, withLineFeeds(decode(bytes).replace(MARK_AT_START, "")));
  return texts.get(bytes)!;
}

export const fileOf = (path: string, saved: Uint8Array): DraftFile => ({
  path,
  saved,
  text: namesWorkbook(path) ? undefined : textOf(saved),
});

export const isChanged = ({ saved, text }: DraftFile): boolean =>
  text !== undefined && text !== (saved ? textOf(saved) : NO_EXAMPLES);

export const exists = (file: DraftFile): boolean => file.saved !== undefined || isChanged(file);

/** With the encoding, the mark and the line ends that it came with. */
export function bytesOf(file: DraftFile): Uint8Array {
  const { path, saved = new Uint8Array(), readFrom = saved, text = "" } = file;
  if (!isChanged(file)) return saved;
  if (text.includes("\ufffd")) {
    throw new Refusal(
      `${path} has letters that could not be read, shown as \ufffd, and saving would lose them. Type each again.`,
    );
  }
  const original = decode(readFrom);
  return encodeLike(readFrom, withLineEndsOf(original, (original.startsWith(MARK) ? MARK : "") + text));
}

/** The text of an untouched file that is no Unicode, if it is what Notepad calls ANSI, as Excel's plain CSV is. */
export function westernTextOf(file: DraftFile): string | undefined {
  const { saved, text, readOnly } = file;
  if (!saved || readOnly || isChanged(file) || !text?.includes("\ufffd")) return undefined;
  // A letter that could be read, or the sign itself among the bytes, shows a file in UTF-8 that is only damaged.
  if (/[^ -~\t\n\ufffd]/.test(text) || decode(saved).startsWith(MARK)) return undefined;
  const western = new TextDecoder("windows-1252").decode(saved);
  return western.includes("\xef\xbf\xbd") ? undefined : withLineFeeds(western);
}

export const areSame = (a: Uint8Array | undefined, b: Uint8Array | undefined): boolean =>
  a === b || (!!a && a.length === b?.length && a.every((byte, i) => byte === b[i]));

export const toBase64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

export function unpack({ path, bytes, readOnly }: PackedFile): DraftFile {
  const saved = Uint8Array.from(atob(bytes), (char) => char.charCodeAt(0));
  return { ...fileOf(path, saved), ...(readOnly && { readOnly }) };
}
