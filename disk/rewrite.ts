// Saves edits to the files that people keep.
import { accessSync, chmodSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import type { SourceFile } from "../compiler/diagnostics/index.js";
import { decode, encodeLike } from "../compiler/parse/bytes.js";
import { InputError } from "./errors.js";
import { readBytes } from "./read.js";
import { writeAll } from "./write.js";

/** Each file that is there keeps its permissions and the links to it. If one cannot be written, none is. */
export function replaceAll(files: readonly { readonly path: string; readonly bytes: Uint8Array }[]): void {
  const drafts = new Map<string, { path: string; text: string; bytes: Uint8Array; mode: number | undefined }>();
  for (const { path: given, bytes } of files) {
    const isThere = existsSync(given);
    const path = isThere ? realpathSync(given) : given;
    const text = decode(bytes);
    if ((drafts.get(path)?.text ?? text) !== text)
      throw new InputError(`${given} has another name that needs other fixes, so nothing was written.`);
    if (isThere) accessSync(given, constants.W_OK);
    drafts.set(path, { path, text, bytes, mode: isThere ? statSync(path).mode : undefined });
  }
  writeAll([...drafts.values()]);
  for (const { path, mode } of drafts.values()) if (mode !== undefined) chmodSync(path, mode);
}

/** Each file keeps its encoding too, and must still hold the text that was read. */
export function rewriteAll(changes: readonly { readonly file: SourceFile; readonly text: string }[]): void {
  const files = changes.map(({ file, text }) => {
    const original = readBytes(file.path);
    if (decode(original) !== file.text) throw new InputError(`${file.path} has just changed, so nothing was written.`);
    return { path: file.path, bytes: encodeLike(original, text) };
  });
  replaceAll(files);
}
