// Replaces files so that a reader sees the old text or the new, never a part of either.
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

export interface FileText {
  readonly path: string;
  readonly text: string;
}

export function readIfPresent(path: string): string | undefined {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, "utf8") : undefined;
}

/** Writes every file beside its place before it moves any in, so that a failed write changes nothing. */
export function writeAll(files: readonly FileText[]): void {
  const draftOf = (path: string) => join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);
  const created: string[] = [];
  try {
    for (const { path, text } of files) {
      created.push(mkdirSync(dirname(path), { recursive: true }) ?? draftOf(path));
      writeFileSync(draftOf(path), text);
    }
  } catch (error) {
    for (const path of created) rmSync(path, { recursive: true, force: true });
    throw error;
  }
  for (const { path } of files) renameSync(draftOf(path), path);
}

/** Leaves an unchanged file alone, so that watchers and incremental builds do not wake. */
export function writeIfChanged(path: string, text: string): void {
  if (readIfPresent(path) !== text) writeAll([{ path, text }]);
}
