// Saves edits to the files that people keep.
import { accessSync, chmodSync, constants, realpathSync, statSync } from "node:fs";
import type { SourceFile } from "../compiler/diagnostics/index.js";
import { InputError } from "./errors.js";
import { readBytes } from "./read.js";
import { decode, encodeLike } from "./text.js";
import { writeAll } from "./write.js";

/** Each file keeps its encoding, its permissions and the links to it. If one cannot be written, none is. */
export function rewriteAll(changes: readonly { readonly file: SourceFile; readonly text: string }[]): void {
  const drafts = new Map<string, { path: string; text: string; bytes: Buffer; mode: number }>();
  for (const { file, text } of changes) {
    const path = realpathSync(file.path);
    const original = readBytes(path);
    if (decode(original) !== file.text) throw new InputError(`${file.path} has just changed, so nothing was written.`);
    if ((drafts.get(path)?.text ?? text) !== text)
      throw new InputError(`${file.path} has another name that needs other fixes, so nothing was written.`);
    accessSync(file.path, constants.W_OK);
    drafts.set(path, { path, text, bytes: encodeLike(original, text), mode: statSync(path).mode });
  }
  writeAll([...drafts.values()]);
  for (const { path, mode } of drafts.values()) chmodSync(path, mode);
}
