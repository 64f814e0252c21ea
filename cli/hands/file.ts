// Hands as people write them, through the compiler's own reader. It loads only when one is given.
import { readHand, type SourceFile } from "../../compiler/check/index.js";
import { isError } from "../../compiler/diagnostics/index.js";
import { MAX_FILE_BYTES } from "../../compiler/schema/limits.js";
import { decodeStream, InputError, readSourceFile } from "../../disk/index.js";
import { readOrReport } from "../reports/diagnostics.js";

export const parseHand = (file: SourceFile): unknown => readOrReport(file, readHand);

export async function readHandFile(path: string): Promise<unknown> {
  if (path !== "-") return parseHand(readSourceFile(path));
  let text = "";
  for await (const chunk of decodeStream(process.stdin)) {
    text += chunk;
    if (text.length > MAX_FILE_BYTES) throw new InputError("The hand is larger than the limit of 8 MiB.");
  }
  return parseHand({ path: "standard input", text });
}

/** One line of a batch. Its first mistake is thrown, not printed. */
export function parseLine(text: string): unknown {
  const { value, diagnostics } = readHand({ path: "", text });
  const error = diagnostics.find(isError);
  if (error) throw new InputError(`Column ${error.column}: ${error.message} ${error.suggestion ?? ""}`.trim());
  return value;
}
