// Replaces files so that a reader sees the old text or the new, never a part of either.
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

export interface FileText {
  readonly path: string;
  readonly text: string;
  /** For a file that is not text. `text` is then these bytes read as UTF-8, for comparing. */
  readonly bytes?: Uint8Array;
}

function bytesIfPresent(path: string): Buffer | undefined {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined;
}

export const readIfPresent = (path: string): string | undefined => bytesIfPresent(path)?.toString();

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

/** What Windows answers while a virus scanner or an indexer holds a file. */
const HELD = ["EPERM", "EACCES", "EBUSY"];
const LONGEST_WAIT_MS = 1024;

/** Renames or removes something, and tries again for two seconds while another program holds it. */
export function patiently(change: () => void, waitMs = 8): void {
  try {
    change();
  } catch (error) {
    if (waitMs > LONGEST_WAIT_MS || !HELD.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs);
    patiently(change, 2 * waitMs);
  }
}

const remove = (path: string) => patiently(() => rmSync(path, { recursive: true, force: true }));
const moveIn = (path: string) => patiently(() => renameSync(draftOf(path), path));

function putBack(path: string, bytes: Uint8Array | undefined): void {
  if (!bytes) return remove(path);
  writeFileSync(draftOf(path), bytes);
  moveIn(path);
}

/** Writes every file beside its place before it moves any in. If a step fails, those before it are undone. */
export function writeAll(files: readonly FileText[]): void {
  const undo: (() => void)[] = [];
  try {
    for (const { path, text, bytes } of files) {
      const created = mkdirSync(dirname(path), { recursive: true }) ?? draftOf(path);
      undo.push(() => remove(created));
      writeFileSync(draftOf(path), bytes ?? text);
    }
    for (const { path } of files) {
      const before = bytesIfPresent(path);
      moveIn(path);
      undo.push(() => putBack(path, before));
    }
  } catch (error) {
    for (const step of undo.reverse()) {
      try {
        step();
      } catch {
        // The other steps may yet succeed, and the first error is the one that names the cause.
      }
    }
    throw error;
  }
}

/** Leaves an unchanged file alone, so that watchers and incremental builds do not wake. */
export function writeIfChanged(path: string, text: string): void {
  if (readIfPresent(path) !== text) writeAll([{ path, text }]);
}
