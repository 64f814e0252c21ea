// The bar at the top, what the author must be told, and the open draft.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../pad/ui/icon.js";
import type { Desk } from "../desk/desk.js";
import { OpenDialog, pickedOf } from "./open.js";
import { SaveDialog } from "./save.js";
import { Workbench } from "./workbench.js";

function stateOf({ draft, isUnsaved, isInFolder, cannotKeep, setup }: Desk): string {
  if (!draft) return "";
  if (isUnsaved) return cannotKeep ? "Not saved" : "Not saved. A draft is kept in this browser.";
  return isInFolder ? `Saved in ${setup.folder}` : "No changes to save";
}

function Notices({ desk }: { desk: Desk }): VNode {
  const { notice, conflicts, folderTrouble, cannotKeep } = desk;
  return (
    <div class="notices" role="status">
      {cannotKeep && <p class="bad">This browser cannot keep your draft. Save your files before you close the page.</p>}
      {folderTrouble && folderTrouble !== notice?.text && <p class="bad">{folderTrouble}</p>}
      {conflicts.map((conflict) => (
        <p class="warn">
          <span>
            <b>{conflict.path}</b> has been{" "}
            {conflict.theirs ? "changed outside the studio, and differs from yours." : "removed outside the studio."}
          </span>
          <button class="button" onClick={() => desk.attempt(() => desk.keepMine(conflict))}>
            {conflict.theirs ? "Save mine over it" : "Save it again"}
          </button>
          {(conflict.theirs || conflict.path !== desk.draft?.game) && (
            <button class="button" onClick={() => desk.attempt(() => desk.takeTheirs(conflict))}>
              {conflict.theirs ? "Use that version" : "Remove it here too"}
            </button>
          )}
        </p>
      ))}
      {notice && (
        <p class={notice.isError ? "bad" : ""}>
          <span>{notice.text}</span>
          <button class="tool" aria-label="Dismiss" onClick={() => desk.tell(undefined)}>
            <Icon name="close" />
          </button>
        </p>
      )}
    </div>
  );
}

export function App({ desk }: { desk: Desk }): VNode {
  const [, redraw] = useState({});
  desk.onChange = () => redraw({});
  const [dialog, setDialog] = useState<"open" | "save">();
  const { draft } = desk;
  const close = (): void => setDialog(undefined);
  /** Files that cannot be written can still be downloaded. */
  function offerDownloads(error: unknown): never {
    if (desk.folderTrouble || desk.conflicts.length === 0) setDialog("save");
    throw error;
  }
  const save = (): void =>
    desk.isInFolder ? desk.attempt(() => desk.saveInFolder().catch(offerDownloads)) : setDialog(draft && "save");

  useLayoutEffect(() => void (document.title = `${draft ? `${draft.title} · ` : ""}Tanteo Studio`), [draft?.title]);
  onkeydown = (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s") return;
    event.preventDefault();
    save();
  };
  useLayoutEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      // The editor would paste the file's text.
      event.stopPropagation();
      if (event.type !== "drop") return;
      const picked = pickedOf(event.dataTransfer.files);
      close();
      desk.attempt(() => desk.openFiles(picked));
    }
    for (const type of ["dragover", "drop"] as const) addEventListener(type, onDrag, { capture: true });
  }, []);

  return (
    <>
      <header>
        <div class="bar">
          <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
            <path d="M9.5 9v14M14 9v14M18.5 9v14M23 9v14M6 20.5l20-9" />
          </svg>
          <h1>
            <small>Tanteo Studio</small> <span>{draft?.title}</span>
          </h1>
          <p class="state">{stateOf(desk)}</p>
          <button class="button" aria-haspopup="dialog" onClick={() => setDialog("open")}>
            Open
          </button>
          <button class={desk.isUnsaved ? "button primary" : "button"} disabled={!draft} onClick={save}>
            Save
          </button>
        </div>
        <Notices desk={desk} />
      </header>
      {draft && <Workbench key={desk.opened} desk={desk} draft={draft} />}
      {dialog === "open" && <OpenDialog desk={desk} onClose={close} />}
      {dialog === "save" && draft && <SaveDialog desk={desk} draft={draft} onClose={close} />}
    </>
  );
}
