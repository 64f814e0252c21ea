// Every sheet on this device, with undo. Each has a storage key of its own, so that one damaged record, or a second
// tab, cannot take the others with it.
import type { Sheet } from "../model/sheet.js";
import { parseJson, readSheet, type Fault } from "./read.js";

const PREFIX = "tanteo.sheet.";
const UNDO_STEPS = 200;

export type Disk = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

export interface Saved {
  readonly id: string;
  readonly text: string;
  readonly sheet: Sheet | Fault;
}

/** What to restore: the text of some records, null for none, and which sheet was open. */
interface Step {
  readonly texts: ReadonlyMap<string, string | null>;
  readonly open: string | undefined;
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export class Store {
  /** The id of the sheet that this tab shows. */
  open: string | undefined;
  /** `split` says that another tab changed a sheet at the same time, and that both versions are kept. */
  onChange: (split: boolean) => void = () => {};

  readonly #disk: Disk | undefined;
  readonly #records = new Map<string, Saved>();
  /** What the disk held when this tab last looked. */
  readonly #seen = new Map<string, string | null>();
  /** The records whose last change has not reached the disk. */
  readonly #unwritten = new Set<string>();
  #past: Step[] = [];
  #future: Step[] = [];
  #lastField: string | undefined;

  /** Without a disk, sheets last as long as the page. */
  constructor(disk: Disk | undefined) {
    this.#disk = disk;
    this.refresh();
  }

  get all(): Saved[] {
    return [...this.#records.values()];
  }

  get sheet(): Sheet | undefined {
    const sheet = this.#records.get(this.open ?? "")?.sheet;
    return typeof sheet === "object" ? sheet : undefined;
  }

  get unsaved(): string[] {
    return [...this.#unwritten].filter((id) => this.#records.has(id));
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** The sheets that can be opened, the last changed first. */
  sheets(): (Saved & { readonly sheet: Sheet })[] {
    return this.all
      .filter((saved): saved is Saved & { sheet: Sheet } => typeof saved.sheet === "object")
      .sort((a, b) => b.sheet.changed - a.sheet.changed);
  }

  show(id: string | undefined): void {
    this.open = id;
    this.onChange(false);
  }

  /** Replaces the open sheet. A run of changes to one `field`, such as the letters of a name, is undone as one. */
  edit(sheet: Sheet, field?: string): void {
    if (this.open === undefined) return;
    const texts = new Map([[this.open, JSON.stringify({ ...sheet, changed: Date.now() })]]);
    this.#commit({ texts, open: this.open }, field);
  }

  /** Opens a sheet beside the others, or the one that is already the same. */
  start(sheet: Sheet): void {
    const text = JSON.stringify(sheet);
    const same = this.all.find((saved) => saved.text === text);
    if (same) return this.show(same.id);
    const id = newId();
    const step = { texts: new Map([[id, text]]), open: id };
    // With no sheet open there is nothing to go back to.
    if (this.sheet) return this.#commit(step);
    this.#apply(step);
    this.#flush();
  }

  /** Adds the sheets that are not here yet, and says how many. It replaces none. */
  merge(sheets: readonly Sheet[]): number {
    const fresh = new Set(sheets.map((sheet) => JSON.stringify(sheet)));
    for (const { text } of this.#records.values()) fresh.delete(text);
    if (fresh.size > 0) this.#commit({ texts: new Map([...fresh].map((text) => [newId(), text])), open: this.open });
    return fresh.size;
  }

  remove(id: string): void {
    this.#commit({ texts: new Map([[id, null]]), open: this.open });
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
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

  #commit(step: Step, field?: string): void {
    const back = this.#apply(step);
    const run = field && `${this.open} ${field}`;
    if (!run || run !== this.#lastField || !this.canUndo) this.#past = [...this.#past.slice(1 - UNDO_STEPS), back];
    this.#lastField = run;
    this.#future = [];
    this.#flush();
  }

  #travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(this.#apply(step));
    this.#lastField = undefined;
    this.#flush();
  }

  /** Changes the records in memory, and gives the step that changes them back. */
  #apply({ texts, open }: Step): Step {
    const back = new Map([...texts.keys()].map((id) => [id, this.#records.get(id)?.text ?? null]));
    for (const [id, text] of texts) {
      this.#hold(id, text);
      this.#unwritten.add(id);
    }
    // An edit is undone in view, even if another sheet has been opened since.
    const step = { texts: back, open: open !== undefined && back.get(open) ? open : this.open };
    this.open = open;
    return step;
  }

  #hold(id: string, text: string | null): void {
    if (text === null) this.#records.delete(id);
    else this.#records.set(id, { id, text, sheet: readSheet(parseJson(text)) });
  }

  /** Reads these records again, then writes what is waiting. */
  #flush(ids: Iterable<string> = []): void {
    const splits = [...new Set([...ids, ...this.#unwritten])].filter((id) => this.#reread(id));
    // Deletions go first, since they may make room for the rest.
    for (const id of this.#unwritten) if (!this.#records.has(id)) this.#write(id);
    for (const id of this.#unwritten) this.#write(id);
    this.onChange(splits.length > 0);
  }

  /** Says whether another tab's change met one of ours. Ours then moves to a new record, and neither is lost. */
  #reread(id: string): boolean {
    const theirs = this.#disk?.getItem(PREFIX + id) ?? null;
    if (theirs === (this.#seen.get(id) ?? null)) return false;
    const ours = this.#unwritten.delete(id) ? this.#records.get(id) : undefined;
    this.#seen.set(id, theirs);
    this.#hold(id, theirs);
    // Going back past the other tab's change would wipe it out.
    this.#past = this.#past.filter(({ texts }) => !texts.has(id));
    this.#future = this.#future.filter(({ texts }) => !texts.has(id));
    if (!ours || ours.text === theirs) return false;
    const copy = newId();
    this.#apply({ texts: new Map([[copy, ours.text]]), open: this.open === id ? copy : this.open });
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
