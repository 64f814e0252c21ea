// Which draft is open, and keeping it: in the browser at each change, and in the game's folder when it is saved.
import { newId } from "../../pad/model/sheet.js";
import { download } from "../../pad/ui/download.js";
import {
  copyOf,
  draftOf,
  fileAt,
  hasFolder,
  isUnsaved,
  newDraft,
  withFile,
  withVersion,
  type Draft,
} from "../model/draft.js";
import { bytesOf, exists, isChanged, Refusal, toBase64, type DraftFile } from "../model/files.js";
import { merge, type Conflict } from "../model/merge.js";
import { open, type Picked } from "../model/opening.js";
import type { Setup } from "../model/packed.js";
import { folderNameOf, zipOf } from "../model/saving.js";
import { deleteDraft, readDrafts, take, writeDraft, type Kept } from "./drafts.js";
import { fetchStart, Folder } from "./site.js";

const POLL_MS = 1000;

/** What a tab leaves in its history, to show the same draft after a reload. */
interface Bookmark {
  readonly draft?: string;
  readonly source?: string;
}

export function messageOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  // What the language server answers has a message, and is no `Error`.
  return `Something went wrong in the studio: ${(error as Partial<Error> | undefined)?.message ?? String(error)}`;
}

export class Desk {
  readonly setup: Setup;
  draft: Draft | undefined;
  /** Counts the drafts that have been opened. */
  opened = 0;
  conflicts: readonly Conflict[] = [];
  notice: { readonly text: string; readonly isError: boolean } | undefined;
  /** Why the folder cannot be read. */
  folderTrouble: string | undefined;
  /** The browser refused the last write. */
  cannotKeep = false;
  onChange = (): void => {};

  readonly #folder: Folder | undefined;
  #kept: Draft | undefined;
  #keeping: Promise<void> = Promise.resolve();
  /** Reads and writes take turns, so that an old reading never follows a save. */
  #folderTurn: Promise<unknown> = Promise.resolve();

  constructor(setup: Setup) {
    this.setup = setup;
    this.#folder = setup.folder === undefined ? undefined : new Folder(setup.folder);
  }

  /** Whether saving writes the game's own files. */
  get isInFolder(): boolean {
    return !!this.#folder && this.draft?.source === this.setup.folder;
  }

  /** Whether the draft differs from its files, wherever they are. */
  get isUnsaved(): boolean {
    return !!this.draft && (isUnsaved(this.draft) || this.conflicts.length > 0);
  }

  /** Whether closing the page would lose an edit. */
  get isAtRisk(): boolean {
    return this.isUnsaved && this.draft?.files !== this.#kept?.files;
  }

  tell(text: string | undefined, isError = false): void {
    this.notice = text === undefined ? undefined : { text, isError };
    this.onChange();
  }

  /** Shows what goes wrong. */
  attempt(work: () => unknown): void {
    this.tell(undefined);
    (async () => work())().catch((error: unknown) => this.tell(messageOf(error), true));
  }

  async begin(): Promise<void> {
    const { folder, first, starts } = this.setup;
    if (this.#folder) setInterval(() => document.hidden || void this.#look(), POLL_MS);
    const source = folder ?? first;
    const bookmark = (history.state ?? {}) as Bookmark;
    const drafts = await readDrafts();
    const kept =
      drafts.find(({ draft }) => draft.id === bookmark.draft && bookmark.source === source) ??
      drafts.find(({ draft }) => source === undefined || (draft.source === source && draft.isWorkedOn));
    if (kept) return this.#show(take(kept));
    return folder === undefined ? this.openStart(first ?? starts[0]!.url) : this.openFolder();
  }

  async openStart(url: string): Promise<void> {
    await this.#show(draftOf(await fetchStart(url), url));
  }

  async openFolder(): Promise<void> {
    const { folder } = this.setup;
    const kept = (await this.drafts()).find(({ draft }) => draft.source === folder);
    if (kept) return this.#show(take(kept));
    const { name, game, files } = await this.#inTurn((own) => own.read());
    await this.#show(newDraft(name, game, files, folder));
  }

  async openDraft(id: string): Promise<void> {
    const kept = (await this.drafts()).find(({ draft }) => draft.id === id);
    if (!kept) throw new Refusal("That draft has been deleted in another tab.");
    await this.#show(take(kept));
  }

  async openFiles(picked: readonly Picked[]): Promise<void> {
    const { draft, unused } = await open(picked, this.isInFolder ? undefined : this.draft);
    await this.#show(draft);
    if (unused.length > 0) this.tell(`These are no part of the game, and were left out: ${unused.join(", ")}.`);
  }

  /** Those that hold the author's work. */
  async drafts(): Promise<Kept[]> {
    await this.#keeping;
    return (await readDrafts()).filter(({ draft }) => draft.isWorkedOn);
  }

  async #show(draft: Draft): Promise<void> {
    await this.#keeping;
    const left = this.draft;
    if (this.isAtRisk && !confirm("This browser cannot keep your draft, and it is not saved. Give it up?")) return;
    this.opened++;
    this.conflicts = [];
    this.folderTrouble = undefined;
    this.#set(draft);
    this.#bookmark();
    if (left && isUnsaved(left) && !this.cannotKeep) this.tell(`Your draft of ${left.title} is kept, under Open.`);
    for (const { draft: old } of await readDrafts())
      if (!old.isWorkedOn && old.id !== draft.id) await deleteDraft(old.id);
    await this.#look();
  }

  #bookmark(): void {
    history.replaceState({ draft: this.draft?.id, source: this.setup.folder ?? this.setup.first }, "");
  }

  #set(draft: Draft): void {
    this.draft = draft;
    this.#keeping = this.#keeping.then(() => this.#keep());
    this.onChange();
  }

  async #keep(): Promise<void> {
    const { draft } = this;
    if (!draft || draft === this.#kept) return;
    try {
      if (!(await writeDraft(draft))) {
        this.draft = { ...this.draft!, id: newId() };
        this.#bookmark();
        this.tell("Another tab has changed this draft too. Both versions are kept, under Open.");
        return await this.#keep();
      }
      this.#kept = draft;
    } catch {
      // The page says so, and each later change tries again.
    }
    if (this.cannotKeep === (this.#kept !== draft)) return;
    this.cannotKeep = !this.cannotKeep;
    this.onChange();
  }

  change(change: Partial<Draft>): void {
    if (this.draft) this.#set({ ...this.draft, ...change });
  }

  edit(path: string, text: string): void {
    if (this.draft) this.#set({ ...withFile(this.draft, path, { text }), isWorkedOn: true, changed: Date.now() });
  }

  #markSaved(files: readonly (readonly [DraftFile, Uint8Array])[]): void {
    this.#set(
      files.reduce((draft, [{ path }, saved]) => withFile(draft, path, { saved, readFrom: undefined }), this.draft!),
    );
  }

  /** One file, or else all of them in a zip file. */
  download(only?: DraftFile): void {
    const draft = this.draft!;
    const name = only ? only.path.replace(/.*\//, "") : `${folderNameOf(draft)}.zip`;
    // With a type of text, some browsers would add to the name.
    download(name, (only ? bytesOf(only) : zipOf(draft)).slice(), "application/octet-stream");
    // The folder still lacks the edits, and its older files must not be taken for a change made elsewhere.
    if (hasFolder(draft)) return;
    this.#markSaved((only ? [only] : draft.files.filter(exists)).map((file) => [file, bytesOf(file)]));
  }

  #inTurn<Result>(work: (folder: Folder) => Promise<Result>): Promise<Result> {
    const done = this.#folderTurn.then(() => work(this.#folder!));
    this.#folderTurn = done.catch(() => {});
    return done;
  }

  /** Takes in what has changed in the folder. */
  async #look(): Promise<void> {
    if (!this.isInFolder) return;
    const before = JSON.stringify([this.folderTrouble, this.conflicts.map(({ path }) => path)]);
    await this.#inTurn(async (folder) => {
      const { files } = await folder.read();
      if (!this.isInFolder) return;
      const { draft, conflicts } = merge(this.draft!, files);
      [this.conflicts, this.folderTrouble] = [conflicts, undefined];
      if (draft !== this.draft) this.#set(draft);
    }).catch((error: unknown) => (this.folderTrouble = messageOf(error)));
    if (JSON.stringify([this.folderTrouble, this.conflicts.map(({ path }) => path)]) !== before) this.onChange();
  }

  async saveInFolder(): Promise<void> {
    await this.#look();
    const isWritten = await this.#inTurn(async (folder) => {
      if (!this.isInFolder || this.conflicts.length > 0) return false;
      const { opened } = this;
      const files = this.draft!.files.filter(isChanged).map((file) => [file, bytesOf(file)] as const);
      const changes = files.map(([{ path, saved }, now]) => ({
        path,
        was: saved ? toBase64(saved) : null,
        now: toBase64(now),
      }));
      if (!(await folder.write(changes))) return false;
      if (opened === this.opened) this.#markSaved(files);
      return true;
    });
    await this.#look();
    if (!isWritten) throw new Refusal("Nothing was saved, because a file has changed outside the studio.");
  }

  /** Keeps the side of a conflict that was not chosen. False if the browser cannot. */
  #setAside(draft: Draft, why: string): Promise<boolean> {
    return writeDraft({ ...copyOf(draft), title: `${draft.title} (${why})`, changed: Date.now() }).catch(() => false);
  }

  async keepMine({ path, theirs }: Conflict): Promise<void> {
    const draft = this.draft!;
    const { saved, readFrom = saved } = fileAt(draft, path)!;
    this.#set(withFile(draft, path, { saved: theirs?.saved, readFrom }));
    const isKept = !!theirs && (await this.#setAside(withVersion(draft, path, theirs), "replaced"));
    await this.#look();
    if (this.conflicts.length === 0) await this.saveInFolder();
    if (isKept) this.tell("The other version is kept as a draft, under Open.");
  }

  async takeTheirs({ path, theirs }: Conflict): Promise<void> {
    const isKept = await this.#setAside(this.draft!, "set aside");
    if (!isKept && !confirm("This browser cannot keep your version as a draft. Give it up?")) return;
    this.#set(withVersion(this.draft!, path, theirs));
    await this.#look();
    if (isKept) this.tell("Your version is kept as a draft, under Open.");
  }
}
