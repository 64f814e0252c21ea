// The games kept on this device.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { finalResult, isOver, isStarted, type Sheet } from "../../model/sheet.js";
import { latestOf } from "../../model/versions.js";
import { readBackup } from "../../storage/backup.js";
import type { Saved } from "../../storage/store.js";
import { importSheets } from "../../storage/transfer.js";
import { points, seatName, usePad, type Pad } from "../context.js";
import { Dialog } from "../dialog.js";
import { exportGames } from "../export.js";
import { Icon, RemoveButton } from "../icon.js";
import { sidesOf } from "../scores/sides.js";
import { useSharing } from "../shared.js";
import { byTitle, Moving, titleOf, type Note } from "./moving.js";
import { Records } from "./records.js";

const PAGE = 20;
/** Several times what a browser stores for one site. */
const MAX_IMPORT_BYTES = 2 ** 25;

async function importGames(pad: Pad, file: File): Promise<Note> {
  const { say, session } = pad;
  const backup = readBackup(file.size > MAX_IMPORT_BYTES ? "" : await file.text().catch(() => ""));
  if (typeof backup === "string") return { text: say(backup === "newer" ? "newer" : "damagedFile") };
  const { added, unsaved } = importSheets(session, backup.sheets);
  const latest = latestOf(session.store.sheets().map(({ sheet }) => sheet));
  const shown = added.filter((sheet) => latest.has(sheet));
  const games = byTitle(shown, (sheet) => titleOf(pad, sheet)).map(([title, { length }]) => `${title}: ${length}.`);
  const sentences = [
    unsaved > 0 ? say("importUnsaved", unsaved) : say("imported", shown.length),
    ...games,
    shown.length < added.length && `${say("otherVersions", added.length - shown.length)}.`,
    added.some((sheet) => !session.homeOf(sheet)) && say("seeOthers"),
    backup.skipped > 0 && say("skipped", backup.skipped),
  ];
  const remove = (): void =>
    void session.store.remove(session.store.sheets().flatMap(({ id, sheet }) => (added.includes(sheet) ? id : [])));
  return { text: sentences.filter(Boolean).join(" "), ...(added.length > 0 && { undo: remove }) };
}

interface ListProps {
  readonly title?: string;
  readonly games: readonly Saved<Sheet>[];
  readonly onOpen: (id: string) => void;
  readonly onRemove: (id: string, name: string) => void;
}

function Games({ title, games, onOpen, onRemove }: ListProps): VNode | null {
  const pad = usePad();
  const [shown, setShown] = useState(PAGE);
  if (games.length === 0) return null;
  return (
    <section>
      {title && <h3>{title}</h3>}
      <ul class="panel saved">
        {games.slice(0, shown).map(({ id, sheet }) => {
          const { result } = sheet.table;
          const names = sheet.seats.map((_, seat) => seatName(pad, sheet, seat));
          const sides = result ? sidesOf(pad, result) : [];
          const when = new Date(result?.finished ?? sheet.changed).toLocaleString(pad.locale, {
            dateStyle: "medium",
            timeStyle: "short",
          });
          return (
            <li key={id}>
              <button aria-current={id === pad.session.store.open} onClick={() => onOpen(id)}>
                {!result && names.map((name) => <span>{name}</span>)}
                {sides.map(({ name, rank, total, members }) => (
                  <span>
                    {rank === 1 && sides.length > 1 && <Icon name="crown" />}
                    {name} <b>{points(total)}</b> {members && <small>({members})</small>}
                  </span>
                ))}
                <small>{sheet.local?.visitor ? `${when} · ${pad.say("visitor")}` : when}</small>
              </button>
              <RemoveButton icon="bin" name={names.join(", ")} onClick={() => onRemove(id, names.join(", "))} />
            </li>
          );
        })}
      </ul>
      {games.length > shown && (
        <button class="button small" onClick={() => setShown(shown + 5 * PAGE)}>
          {pad.say("showMore")}
        </button>
      )}
    </section>
  );
}

export function History({ onClose }: { onClose: () => void }): VNode {
  const pad = usePad();
  const { say, session } = pad;
  const { store } = session;
  const [notes, setNotes] = useState<readonly Note[]>([]);
  const note = notes.at(-1);
  const tell = (next: Note): void => setNotes((before) => [...before.filter(({ undo }) => undo), next]);
  const file = useRef<HTMLInputElement>(null);
  const own = store.sheets().filter(({ sheet }) => session.homeOf(sheet) === pad.name && isStarted(sheet));
  const latest = latestOf(own.map(({ sheet }) => sheet));
  const saved = own.filter(({ sheet }) => latest.has(sheet));
  const versions = own.filter(({ sheet }) => !latest.has(sheet));
  const sharing = useSharing(
    session,
    store.sheets().some(({ sheet: { table } }) => table.result?.stake ?? table.stake),
  );

  /** The page fills the place of an open game that is deleted. Undo brings that game back, and into view. */
  function onRemove(id: string, name: string): void {
    const wasOpen = id === store.open;
    const removed = store.all.find((record) => record.id === id)?.sheet;
    const restore = store.remove([id]);
    function bringBack(): void {
      const { open, sheet: standIn } = store;
      restore();
      if (!wasOpen) return;
      store.show(store.all.find((record) => record.sheet === removed)?.id);
      if (open !== undefined && standIn && !isStarted(standIn) && !standIn.local?.sharing) store.remove([open]);
    }
    tell({ text: say("removed", name), undo: bringBack });
  }
  function onOpen(id: string): void {
    store.show(id);
    onClose();
  }
  function undo(): void {
    note?.undo?.();
    setNotes(notes.slice(0, -1));
  }

  // Here the keys undo what was done here, and not an edit of the game behind the dialog.
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      event.stopImmediatePropagation();
      if (!event.shiftKey) undo();
    }
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  });

  const footer = (
    <>
      <p class="note" role="status">
        {note?.text}
        {note?.undo && (
          <button class="button small" onClick={undo}>
            {say("undo")}
          </button>
        )}
      </p>
      <div class="actions">
        <button class="button" onClick={() => exportGames(store)}>
          {say("export")}
        </button>
        <button class="button" onClick={() => file.current?.click()}>
          {say("import")}
        </button>
        <input
          ref={file}
          type="file"
          hidden
          onChange={({ currentTarget: input }) => {
            const chosen = input.files?.[0];
            if (chosen) void importGames(pad, chosen).then(tell);
            input.value = "";
          }}
        />
      </div>
    </>
  );

  return (
    <Dialog title={say("history")} onClose={onClose} footer={footer}>
      {store.all.map(
        ({ id, sheet }) =>
          typeof sheet === "string" && (
            <div class="notice">
              <p>{say(`${sheet}Record`)}</p>
              <RemoveButton icon="bin" name={id} onClick={() => onRemove(id, id)} />
            </div>
          ),
      )}
      <Games title={say("unfinished")} games={saved.filter(({ sheet }) => !isOver(sheet))} {...{ onOpen, onRemove }} />
      <Records sheets={saved.map(({ sheet }) => sheet)} />
      {sharing && <sharing.Balances />}
      <Games
        title={say("finished")}
        games={saved.filter(({ sheet }) => finalResult(sheet))}
        {...{ onOpen, onRemove }}
      />
      <Games title={say("closed")} games={saved.filter(({ sheet }) => sheet.table.closed)} {...{ onOpen, onRemove }} />
      {versions.length > 0 && (
        <details class="versions">
          <summary>{say("otherVersions", versions.length)}</summary>
          <Games games={versions} {...{ onOpen, onRemove }} />
        </details>
      )}
      <Moving onDone={tell} />
    </Dialog>
  );
}
