// Everything that the command line prints. Results go to standard output, the rest to standard error.
import { messageOf } from "./errors.js";

/** Control characters, line separators and the marks that reorder text. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Makes users' text harmless, on one line. The escapes are JSON's, so compact JSON keeps its meaning. */
export const safe = (text: string): string => text.replace(UNSAFE, escaped);

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Prints a result. Pass users' text through `safe` first. */
export function printResult(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  printResult(JSON.stringify(value, null, 2).split("\n").map(safe).join("\n"));
}

/** Prints one line of progress or advice. */
export function printNote(text: string): void {
  process.stderr.write(`${safe(text)}\n`);
}

export function printError(error: unknown): void {
  const code = error instanceof Error && error.name === "TanteoError" && "code" in error ? error.code : undefined;
  printNote(`error${typeof code === "string" ? `[${code}]` : ""}: ${messageOf(error)}`);
}
