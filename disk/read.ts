import { closeSync, openSync, readSync, statSync } from "node:fs";
import type { SourceFile } from "../compiler/diagnostics/index.js";
import { decode } from "../compiler/parse/bytes.js";
import { MAX_FILE_BYTES } from "../compiler/schema/limits.js";
import { InputError } from "./errors.js";

export const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() === false;
export const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;

/** It reads no further than the limit, since a pipe has no size to ask for. */
export function readBytes(path: string): Buffer {
  if (isFolder(path)) throw new InputError(`${path} is a folder, not a file.`);
  const bytes = Buffer.allocUnsafe(MAX_FILE_BYTES + 1);
  const file = openSync(path, "r");
  try {
    for (let size = 0; size < bytes.length;) {
      const read = readSync(file, bytes, size, bytes.length - size, null);
      if (read === 0) return bytes.subarray(0, size);
      size += read;
    }
  } finally {
    closeSync(file);
  }
  throw new InputError(`${path} is larger than the limit of 8 MiB.`);
}

export const readSourceFile = (path: string): SourceFile => ({ path, text: decode(readBytes(path)) });
