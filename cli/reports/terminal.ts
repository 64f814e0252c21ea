// Everything that the command line prints. Results go to standard output, the rest to standard error.
import { harmless } from "../../compiler/diagnostics/text.js";
import { atPath, isRefusal } from "../../compiler/inspect/refusals.js";
import { messageOf } from "../../disk/index.js";

/** Makes users' text harmless, on one line. The escapes are JSON's, so compact JSON keeps its meaning. */
export { harmless as safe };

/** Prints a result. Pass users' text through `safe` first. */
export function printResult(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  printResult(JSON.stringify(value, null, 2).split("\n").map(harmless).join("\n"));
}

/** Prints one line of progress or advice. */
export function printNote(text: string): void {
  process.stderr.write(`${harmless(text)}\n`);
}

export function printError(error: unknown): void {
  printNote(
    isRefusal(error) ? `error[${error.code}]: ${atPath(error.path, error.message)}` : `error: ${messageOf(error)}`,
  );
}

/** How wide a picture or a list may be. */
export const pageWidth = (): number => process.stdout.columns || 120;

export function usesColor(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && stream.hasColors();
}
