// What can be told of a file before it is parsed. Decoding is the caller's job; its traces are read here.
import type { Finding } from "../diagnostics/finding.js";
import type { SourceFile } from "../diagnostics/index.js";
import { bodyOf } from "../diagnostics/lines.js";
import { MAX_FILE_BYTES } from "../schema/limits.js";

const SAVE_AS_UTF8 = "Save it as plain text in UTF-8.";

const TRACES: readonly (readonly [trace: RegExp, message: string])[] = [
  [/^PK\p{Cc}\p{Cc}/u, "This is a zip archive or an office document, not a text file."],
  [/^\{\\rtf/, "The file is saved as rich text (RTF)."],
  [/^[^]{0,8}\0{3}[^\0]\0{3}/, "The file is encoded as UTF-32, not UTF-8."],
  [/^\ufffd{0,2}(?:[^\0]\0|\0[^\0])/, "The file is encoded as UTF-16, not UTF-8."],
  [/^\u00ef\u00bb\u00bf/, "The file has been encoded as UTF-8 twice, which garbles every accent."],
  [/\ufffd/, "This character is not valid UTF-8. The file may be in another encoding, such as Windows-1252."],
];

function isTooLarge(text: string): boolean {
  // A UTF-16 unit takes one to three bytes.
  if (text.length * 3 <= MAX_FILE_BYTES) return false;
  return text.length > MAX_FILE_BYTES || new TextEncoder().encode(text).length > MAX_FILE_BYTES;
}

/** Why the file cannot be parsed at all, if it cannot. */
export function unreadable(file: SourceFile): Finding | undefined {
  const text = bodyOf(file);
  for (const [trace, message] of TRACES) {
    const start = text.search(trace);
    if (start >= 0)
      return { code: "encoding", site: { file, start, end: start + 1 }, message, suggestion: SAVE_AS_UTF8 };
  }
  if (!isTooLarge(file.text)) return undefined;
  return {
    code: "file-too-large",
    site: { file, start: 0, end: 0 },
    message: "The file is larger than the limit of 8 MiB.",
  };
}
