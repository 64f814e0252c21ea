// What can be told of a file before it is parsed. Decoding is the caller's job.
import type { Finding } from "../diagnostics/finding.js";
import type { SourceFile } from "../diagnostics/index.js";
import { bodyOf } from "../diagnostics/lines.js";
import { MAX_FILE_BYTES, inMiB } from "../schema/limits.js";

/** What decoding leaves of a file that is not in the encoding that it was taken for. */
const NOT_UTF8 = /[\0\ufffd]/;

export const ENDLESS_ACCENTS = "This text piles more than 255 accents on one letter.";

/** Unicode's own bound for real text is 30. Normalising a longer run takes quadratic time. */
export const hasEndlessAccents = (text: string): boolean => text.length > 255 && /(?<!\p{M})\p{M}{256}/u.test(text);

function isTooLarge(text: string): boolean {
  // A UTF-16 unit takes one to three bytes.
  if (text.length * 3 <= MAX_FILE_BYTES) return false;
  return text.length > MAX_FILE_BYTES || new TextEncoder().encode(text).length > MAX_FILE_BYTES;
}

/** Why the file cannot be parsed at all, if it cannot. */
export function unreadable(file: SourceFile): Finding | undefined {
  const start = bodyOf(file).search(NOT_UTF8);
  if (start >= 0) {
    return {
      code: "encoding",
      site: { file, start, end: start + 1 },
      message:
        "This is not text in UTF-8. The file may be in Windows-1252, or in UTF-16 without a byte-order mark, or be " +
        "an office document.",
      suggestion: 'Save it as plain text in UTF-8, which a spreadsheet calls "CSV UTF-8".',
    };
  }
  if (!isTooLarge(file.text)) return undefined;
  return {
    code: "file-too-large",
    site: { file, start: 0, end: 0 },
    message: `The file is larger than the limit of ${inMiB(MAX_FILE_BYTES)}.`,
  };
}
