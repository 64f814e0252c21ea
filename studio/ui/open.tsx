// Everything that can be opened: files, drafts, the starter and the bundled games.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../pad/ui/icon.js";
import type { Desk } from "../desk/desk.js";
import { deleteDraft } from "../desk/drafts.js";
import { isUnsaved, type Draft } from "../model/draft.js";
import type { Picked } from "../model/opening.js";
import type { Start } from "../model/packed.js";
import { Dialog, useJob } from "./parts.js";

const SHELVES: Readonly<Record<Start["kind"], string>> = {
  given: "This site's game",
  starter: "A new game",
  bundled: "A copy of a finished game",
};

export const pickedOf = (files: FileList | null): Picked[] =>
  [...(files ?? [])].map((file) => ({
    path: file.webkitRelativePath || file.name,
    size: file.size,
    bytes: async () => new Uint8Array(await file.arrayBuffer()),
  }));

const dateOf = (time: number): string =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

export function OpenDialog({ desk, onClose }: { desk: Desk; onClose: () => void }): VNode {
  const [deleted, setDeleted] = useState(0);
  const { result: kept = [] } = useJob(() => desk.drafts(), 0, [deleted]);
  const { starts, folder } = desk.setup;
  function choose(open: () => Promise<void>): void {
    onClose();
    desk.attempt(open);
  }
  function onPick({ currentTarget: { files } }: { currentTarget: HTMLInputElement }): void {
    const picked = pickedOf(files);
    if (picked.length > 0) choose(() => desk.openFiles(picked));
  }
  function remove({ id, title }: Draft): void {
    if (confirm(`Delete the draft of ${title}? This cannot be undone.`))
      desk.attempt(() => deleteDraft(id).then(() => setDeleted(deleted + 1)));
  }
  return (
    <Dialog title="Open a game" onClose={onClose}>
      <h3>From your computer</h3>
      <p class="muted">
        Choose a game's .json file together with its spreadsheets and examples, or a .zip file of them. You can also
        drop files on the editor.
      </p>
      <div class="row">
        <label class="button primary">
          Choose files
          <input class="unseen" type="file" multiple onChange={onPick} />
        </label>
        <label class="button">
          Choose a folder
          <input class="unseen" type="file" {...{ webkitdirectory: true }} onChange={onPick} />
        </label>
        {folder !== undefined && !desk.isInFolder && (
          <button class="button" onClick={() => choose(() => desk.openFolder())}>
            Back to {folder}
          </button>
        )}
      </div>

      {kept.length > 0 && <h3>Your drafts in this browser</h3>}
      <ul class="lines">
        {kept.map(({ draft }) => {
          const isOpen = draft.id === desk.draft?.id;
          return (
            <li>
              <button class="grow" disabled={isOpen} onClick={() => choose(() => desk.openDraft(draft.id))}>
                <b>{draft.title}</b>{" "}
                <small>
                  {dateOf(draft.changed)}
                  {isUnsaved(draft) && " · not saved"}
                  {isOpen && " · open now"}
                </small>
              </button>
              {!isOpen && (
                <button class="tool" aria-label={`Delete the draft of ${draft.title}`} onClick={() => remove(draft)}>
                  <Icon name="bin" />
                </button>
              )}
            </li>
          );
        })}
      </ul>

      {Object.entries(SHELVES).map(([shelf, heading]) => {
        const own = starts.filter(({ kind }) => kind === shelf);
        return (
          own.length > 0 && (
            <>
              <h3>{heading}</h3>
              <div class="shelf">
                {own.map(({ title, url }) => (
                  <button onClick={() => choose(() => desk.openStart(url))}>{title}</button>
                ))}
              </div>
            </>
          )
        );
      })}
      <p class="muted">
        Nothing that you open or write leaves your computer.{" "}
        <a href="LICENSES.txt" target="_blank">
          Licences and credits
        </a>
      </p>
    </Dialog>
  );
}
