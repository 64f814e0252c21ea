// Saving a draft that has no folder, or cannot be written there, as downloads.
import type { VNode } from "preact";
import type { Desk } from "../desk/desk.js";
import type { Draft } from "../model/draft.js";
import { exists, isChanged, type DraftFile } from "../model/files.js";
import { folderNameOf } from "../model/saving.js";
import { Dialog } from "./parts.js";

export function SaveDialog({ desk, draft, onClose }: { desk: Desk; draft: Draft; onClose: () => void }): VNode {
  function download(only?: DraftFile): void {
    desk.attempt(() => desk.download(only));
    if (!only) onClose();
  }
  return (
    <Dialog title="Save your files" onClose={onClose}>
      {desk.notice?.isError && <p class="failure">{desk.notice.text}</p>}
      <p class="muted">
        A draft lasts only until this browser's data is cleared. The files are yours to keep and share.
      </p>
      <div class="row">
        <button class="button primary" autofocus onClick={() => download()}>
          Download {folderNameOf(draft)}.zip
        </button>
      </div>
      <h3>Or one at a time</h3>
      <ul class="lines">
        {draft.files.filter(exists).map((file) => (
          <li>
            <span class="grow">
              {file.path} {isChanged(file) && <small>changed</small>}
            </span>
            <button class="button" aria-label={`Download ${file.path}`} onClick={() => download(file)}>
              Download
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
