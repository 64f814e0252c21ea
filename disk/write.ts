// Replaces files so that a reader sees the old text or the new, never a part of either.
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

export interface FileText {
  readonly path: string;
  readonly text: string;
  /** For a file that is not text. `text` is then these bytes read as UTF-8, for comparing. */
  readonly bytes?: Uint8Array;
}

export function readIfPresent(path: string): string | undefined {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, "utf8") : undefined;
}

const draftOf = (path: string) => join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);

/** Whether this is a draft whose process has ended. Signal 0 only asks whether a process is there. */
export function isAbandonedDraft(path: string): boolean {
  const pid = /^\..+\.\w+\.(\d{1,9})\.tmp$/.exec(basename(path))?.[1];
  if (pid === undefined) return false;
  try {
    // Containers use the same few ids again and again, and this process leaves no draft between two calls.
    return Number(pid) === process.pid || !process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Writes every file beside its place before it moves any in, so that a failed write changes nothing. */
export function writeAll(files: readonly FileText[]): void {
  const created: string[] = [];
  try {
    for (const { path, text, bytes } of files) {
      created.push(mkdirSync(dirname(path), { recursive: true }) ?? draftOf(path));
      writeFileSync(draftOf(path), bytes ?? text);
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
