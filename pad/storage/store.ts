// Every sheet on this device. Each has a storage key of its own, so that one damaged record, or a second tab, cannot
// take the others with it.
import { newId, type Sheet } from "../model/sheet.js";
import { readSheet, type Fault } from "./read.js";
import { parseJson } from "./shapes.js";
import { Trail } from "./trail.js";

const PREFIX = "tanteo.sheet.";

export type Disk = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

export interface Saved<Content = Sheet | Fault> {
  /** Of the record. Two records may hold versions of one sheet. */
  readonly id: string;
  readonly text: string;
  readonly sheet: Content;
}

/** `split` says that another tab changed a sheet at the same time, and that both versions are kept. */
export type Listener = (split: boolean) => void;

/** A shared sheet is only a view of its ledger, which is another's to keep. */
export interface Keeper {
  /** Writes an edit into the ledger, and gives the view that follows. */
  record(before: Sheet, after: Sheet): Sheet;
  /** What two tabs have of one table, together. Undefined if they are not one table. */
  join(theirs: Sheet, ours: Sheet): Sheet | undefined;
  /** Starts the game that follows a shared one. */
  rematch(last: Sheet, fresh: Sheet): void;
}

export class Store {
  /** The id of the record that this tab shows. */
  open: string | undefined;
  keeper: Keeper | undefined;
  /** Called after every change. */
  readonly listeners = new Set<Listener>();

  readonly #disk: Disk | undefined;
  readonly #records = new Map<string, Saved>();
  /** What the disk held when this tab last looked. */
  readonly #seen = new Map<string, string | null>();
  /** The records whose last change has not reached the disk. */
  readonly #unwritten = new Set<string>();
  readonly #trails = new Map<string | undefined, Trail>();

  /** Without a disk, sheets last as long as the page. */
  constructor(disk: Disk | undefined) {
    this.#disk = disk;
    this.refresh();
  }

  get all(): Saved[] {
    return [...this.#records.values()];
  }

  get sheet(): Sheet | undefined {
    return this.#sheetAt(this.open);
  }

  get unsaved(): string[] {
    return [...this.#unwritten].filter((id) => this.#records.has(id));
  }

  /** The open sheet's own, so that undo never acts out of sight. */
  get trail(): Trail {
    const trail = this.#trails.get(this.open) ?? new Trail();
    this.#trails.set(this.open, trail);
    return trail;
  }

  /** The sheets that can be opened, the last changed first. */
  sheets(): Saved<Sheet>[] {
    return this.all
      .filter((saved): saved is Saved<Sheet> => typeof saved.sheet === "object")
      .sort((a, b) => b.sheet.changed - a.sheet.changed);
  }

  show(id: string | undefined): void {
    this.open = id;
    this.#flush();
  }

  /** A player's change to the open sheet. Changes that name the same `run`, such as a name's letters, undo as one. */
  edit(next: Sheet, run?: string): void {
    const last = this.sheet;
    // A shared sheet is only shown until its keeper has loaded.
    if (!last || next === last || (last.local?.sharing && !this.keeper)) return;
    this.trail.note(last, run);
    this.#change(next);
  }

  undo(): void {
    this.#change(this.sheet && this.trail.back(this.sheet));
  }

  redo(): void {
    this.#change(this.sheet && this.trail.forward(this.sheet));
  }

  /** Replaces a record as given, with no step to undo. Undo then leaves alone the parts that this changed. */
  replace(id: string, sheet: Sheet): void {
    this.#follow(id, () => this.#put(id, sheet));
    this.#flush();
  }

  /** Adds sheets beside the others, and gives their records' ids. */
  add(sheets: readonly Sheet[]): string[] {
    const ids = sheets.map((sheet) => this.#put(newId(), sheet));
    this.#flush();
    return ids;
  }

  /** Adds a sheet and opens it. */
  start(sheet: Sheet): void {
    this.show(this.#put(newId(), sheet));
  }

  /** Gives the function that brings the records back. */
  remove(ids: readonly string[]): () => void {
    const gone = ids.flatMap((id) => this.#records.get(id) ?? []);
    for (const { id } of gone) {
      this.#records.delete(id);
      this.#unwritten.add(id);
    }
    this.#flush();
    return () => {
      for (const saved of gone) {
        const id = this.#records.has(saved.id) ? newId() : saved.id;
        this.#records.set(id, { ...saved, id });
        this.#unwritten.add(id);
      }
      this.#flush();
    };
  }

  /** Takes in what other tabs have written. */
  refresh(): void {
    const ids = new Set(this.#seen.keys());
    for (let i = 0; i < (this.#disk?.length ?? 0); i++) {
      const key = this.#disk?.key(i);
      if (key?.startsWith(PREFIX)) ids.add(key.slice(PREFIX.length));
    }
    this.#flush(ids);
  }

  #sheetAt(id = ""): Sheet | undefined {
    const sheet = this.#records.get(id)?.sheet;
    return typeof sheet === "object" ? sheet : undefined;
  }

  #change(next: Sheet | undefined): void {
    const last = this.sheet;
    if (!last || !next || this.open === undefined) return;
    const kept = this.keeper?.record(last, next) ?? next;
    this.trail.rebase(next, kept);
    this.#put(this.open, { ...kept, changed: Date.now() });
    this.#flush();
  }

  #put(id: string, sheet: Sheet): string {
    this.#records.set(id, { id, text: JSON.stringify(sheet), sheet });
    this.#unwritten.add(id);
    return id;
  }

  /** Makes a change that is not this player's. Going back past it would wipe it out. */
  #follow(id: string, change: () => void): void {
    const from = this.#sheetAt(id);
    change();
    const to = this.#sheetAt(id);
    if (from && to) this.#trails.get(id)?.rebase(from, to);
    else this.#trails.delete(id);
  }

  /** Reads these records again, then writes what is waiting. */
  #flush(ids: Iterable<string> = []): void {
    const splits = [...new Set([...ids, ...this.#unwritten])].filter((id) => this.#reread(id));
    // Deletions go first, since they may make room for the rest.
    for (const id of this.#unwritten) if (!this.#records.has(id)) this.#write(id);
    for (const id of this.#unwritten) this.#write(id);
    for (const listener of this.listeners) listener(splits.length > 0);
  }

  /** Says whether another tab's change met one of ours. Ours then moves to a new record, and neither is lost. */
  #reread(id: string): boolean {
    const theirs = this.#disk?.getItem(PREFIX + id) ?? null;
    if (theirs === (this.#seen.get(id) ?? null)) return false;
    const ours = this.#unwritten.delete(id) ? this.#records.get(id) : undefined;
    const [before, sheet] = [this.#sheetAt(id), readSheet(parseJson(theirs ?? ""))];
    const both = before && typeof sheet === "object" && this.keeper?.join(sheet, before);
    this.#seen.set(id, theirs);
    this.#follow(id, () => {
      if (theirs === null) this.#records.delete(id);
      else if (both && both !== sheet) this.#put(id, both);
      else this.#records.set(id, { id, text: theirs, sheet });
    });
    if (both || !ours || ours.text === theirs || typeof ours.sheet === "string") return false;
    const copy = this.#put(newId(), ours.sheet);
    if (this.open === id) this.open = copy;
    return theirs !== null;
  }

  #write(id: string): void {
    if (!this.#disk) return;
    const text = this.#records.get(id)?.text ?? null;
    try {
      if (text === null) this.#disk.removeItem(PREFIX + id);
      else this.#disk.setItem(PREFIX + id, text);
    } catch {
      // The disk is full. The record stays in `unwritten`, and every later change tries again.
      return;
    }
    this.#seen.set(id, text);
    this.#unwritten.delete(id);
  }
}
