// The games kept on this device, the top ten and each player's record.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { playerRecords, topTen } from "../model/history.js";
import { isBlank, type Sheet } from "../model/sheet.js";
import { readBackup } from "../storage/backup.js";
import type { Store } from "../storage/store.js";
import { dateOf, points, seatName, usePad, type Pad } from "./context.js";
import { Dialog } from "./dialog.js";
import { exportGames } from "./export.js";
import { Icon, IconButton } from "./icon.js";
import { useSharing } from "./shared.js";

const PAGE = 20;
/** Several times what a browser stores for one site. */
const MAX_IMPORT_BYTES = 2 ** 25;

async function importGames({ say }: Pad, store: Store, file: File): Promise<string> {
  const backup = readBackup(file.size > MAX_IMPORT_BYTES ? "" : await file.text().catch(() => ""));
  if (typeof backup === "string") return say(backup === "newer" ? "newer" : "damagedFile");
  const have = new Set(store.sheets().map(({ sheet }) => JSON.stringify(sheet)));
  const added = say("imported", store.add(backup.sheets.filter((sheet) => !have.has(JSON.stringify(sheet)))).length);
  return backup.skipped > 0 ? `${added} ${say("skipped", backup.skipped)}` : added;
}

function Records({ sheets }: { sheets: readonly Sheet[] }): VNode {
  const pad = usePad();
  const { say } = pad;
  const best = topTen(sheets, pad.game.game.order);
  const records = playerRecords(sheets);
  const columns = ["wins", "losses", "draws"] as const;
  const staked = sheets.some(({ table }) => table.result?.stake);
  const sharing = useSharing(pad.session, staked);
  const balance = staked ? sharing?.balanceColumn(pad, sheets) : undefined;
  if (best.length === 0) {
    return (
      <p class="empty">
        <Icon name="crown" />
        {say("noHistory")}
      </p>
    );
  }
  return (
    <>
      <section>
        <h3>{say("topTen")}</h3>
        <ol class="panel ranking">
          {best.map(({ result, seat, total }) => {
            const rank = best.findIndex((other) => other.total === total) + 1;
            return (
              <li class={rank === 1 ? "leader" : undefined}>
                <span class="rank">{rank}</span>
                <span class="who">{seatName(pad, result, seat)}</span>
                <small>{dateOf(pad, result.finished)}</small>
                <b class="points">{points(total)}</b>
              </li>
            );
          })}
        </ol>
      </section>
      {records.length > 0 && (
        <div class="panel">
          <table>
            <thead>
              <tr>
                <th>{say("players")}</th>
                {columns.map((column) => (
                  <th>{say(column)}</th>
                ))}
                {balance && <th>{balance.title}</th>}
              </tr>
            </thead>
            <tbody>
              {records.map((record) => (
                <tr>
                  <th scope="row">{record.name}</th>
                  {columns.map((column) => (
                    <td>{record[column]}</td>
                  ))}
                  {balance && <td class="balance">{balance.of(record.name)}</td>}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {sharing && <sharing.Balances sheets={sheets} />}
    </>
  );
}

export function History({ store, onClose }: { store: Store; onClose: () => void }): VNode {
  const pad = usePad();
  const { say } = pad;
  const [note, setNote] = useState<{ text: string; undo?: () => void }>();
  const [shown, setShown] = useState(PAGE);
  const file = useRef<HTMLInputElement>(null);
  const saved = store.sheets().filter(({ sheet }) => pad.session.homeOf(sheet) === pad.name);
  const isStarted = (sheet: Sheet): boolean => !isBlank(sheet) || sheet.seats.some(({ name }) => name);

  const bin = (id: string, name: string): VNode => (
    <IconButton
      icon="bin"
      label={say("remove", name)}
      onClick={() => {
        setNote({ text: say("removed", name), undo: store.remove([id]) });
      }}
    />
  );

  const list = (title: "unfinished" | "finished"): VNode | false => {
    const games = saved.filter(({ sheet }) =>
      title === "finished" ? sheet.table.result : !sheet.table.result && isStarted(sheet),
    );
    return (
      games.length > 0 && (
        <section>
          <h3>{say(title)}</h3>
          <ul class="panel saved">
            {games.slice(0, shown).map(({ id, sheet }) => {
              const { result } = sheet.table;
              const seats = sheet.seats.map((_, seat) => seatName(pad, sheet, seat));
              return (
                <li>
                  <button
                    aria-current={id === store.open}
                    onClick={() => {
                      store.show(id);
                      onClose();
                    }}
                  >
                    {seats.map((name, seat) => (
                      <span>
                        {result?.seats[seat]?.rank === 1 && seats.length > 1 && <Icon name="crown" />}
                        {name} {result && <b>{points(result.seats[seat]?.total ?? 0)}</b>}
                      </span>
                    ))}
                    <small>
                      {new Date(sheet.changed).toLocaleString(pad.locale, { dateStyle: "medium", timeStyle: "short" })}
                    </small>
                  </button>
                  {bin(id, seats.join(", "))}
                </li>
              );
            })}
          </ul>
          {games.length > shown && (
            <button class="button small" onClick={() => setShown(shown + 5 * PAGE)}>
              {say("showMore")}
            </button>
          )}
        </section>
      )
    );
  };

  const footer = (
    <>
      <p class="note" role="status">
        {note?.text}
        {note?.undo && (
          <button
            class="button small"
            onClick={() => {
              note.undo?.();
              setNote(undefined);
            }}
          >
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
            if (chosen) void importGames(pad, store, chosen).then((text) => setNote({ text }));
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
              {bin(id, id)}
            </div>
          ),
      )}
      {list("unfinished")}
      <Records sheets={saved.map(({ sheet }) => sheet)} />
      {list("finished")}
    </Dialog>
  );
}
