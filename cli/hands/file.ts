// Hands as people write them, through the compiler's own reader. It loads only when one is given.
import { readHand, type SourceFile } from "../../compiler/check/index.js";
import { isError } from "../../compiler/diagnostics/index.js";
import { inMiB, MAX_FILE_BYTES } from "../../compiler/schema/limits.js";
import { decodeStream, InputError, readSourceFile } from "../../disk/index.js";
import { readOrReport } from "../reports/diagnostics.js";

export const parseHand = (file: SourceFile): unknown => readOrReport(file, readHand);

/** `-` is standard input. */
export async function readFileOrInput(path: string): Promise<SourceFile> {
  if (path !== "-") return readSourceFile(path);
  let text = "";
  for await (const chunk of decodeStream(process.stdin)) {
    text += chunk;
    if (text.length > MAX_FILE_BYTES)
      throw new InputError(`Standard input is larger than the limit of ${inMiB(MAX_FILE_BYTES)}.`);
  }
  return { path: "standard input", text };
}

export const readHandFile = async (path: string): Promise<unknown> => parseHand(await readFileOrInput(path));

/** One line of a batch. Its first mistake is thrown, not printed. */
export function parseLine(text: string): unknown {
  const { value, diagnostics } = readHand({ path: "", text });
  const error = diagnostics.find(isError);
  if (error) throw new InputError(`Column ${error.column}: ${error.message} ${error.suggestion ?? ""}`.trim());
  return value;
}
