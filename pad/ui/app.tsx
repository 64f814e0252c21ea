// Loads the open sheet's game and scores it, or asks which game to play.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { deckOf, type Shelf } from "../model/game.js";
import { scoreSheet } from "../model/scores.js";
import { isOver, newSeat, newSheet, type Sheet } from "../model/sheet.js";
import type { Session } from "../storage/session.js";
import { readSettings, writeSettings } from "../storage/settings.js";
import type { Disk, Store } from "../storage/store.js";
import { LookContext, PadContext, type Look, type Pad } from "./context.js";
import { exportGames } from "./export.js";
import { IconButton } from "./icon.js";
import { loadGame, useExtras, type LoadedGame } from "./load.js";
import type { SetupProps } from "./setup.js";
import { Shared } from "./shared.js";
import { Table } from "./table.js";
import { useLook } from "./use-look.js";

const TOAST_MS = 5000;

interface AppProps {
  readonly shelf: Shelf;
  readonly disk: Disk | undefined;
  readonly session: Session;
}

interface SheetProps extends SetupProps {
  readonly loaded: LoadedGame;
  readonly sheet: Sheet;
  readonly look: Look;
  readonly store: Store;
  readonly session: Session;
  readonly notices: VNode;
}

function OpenSheet({ loaded, sheet, look, store, session, ...rest }: SheetProps): VNode {
  const { game } = loaded;
  const deck = useMemo(() => deckOf(game, sheet.table.boxes), [game, JSON.stringify(sheet.table.boxes)]);
  const scores = useMemo(() => scoreSheet(game, deck, sheet), [deck, sheet]);
  const [told, setTold] = useState<{ message: string; undoes: Sheet | undefined }>();
  useEffect(() => {
    const timer = setTimeout(() => setTold(undefined), TOAST_MS);
    return () => clearTimeout(timer);
  }, [told]);

  const pad: Pad = {
    ...look,
    ...loaded,
    session,
    deck,
    sheet,
    scores,
    locked: isOver(sheet),
    edit: (change, field) => store.sheet && store.edit(change(store.sheet), field),
    tell: (message, undoable) => setTold({ message, undoes: undoable ? store.sheet : undefined }),
  };

  // Once the sheet has changed again, Undo would no longer undo what the message says.
  const toast = (
    <div class="toast" role="status">
      {told && (told.undoes ?? sheet) === sheet && (
        <p>
          {told.message}
          {told.undoes && <button onClick={() => store.undo()}>{look.say("undo")}</button>}
        </p>
      )}
    </div>
  );
  return (
    <PadContext.Provider value={pad}>
      <Table {...rest} store={store} toast={toast} />
    </PadContext.Provider>
  );
}

function Notices({ session, look }: { session: Session; look: Look }): VNode {
  const { say } = look;
  const { store, notices } = session;
  return (
    <>
      <Shared place="Notices" session={session} look={look} />
      {store.unsaved.length > 0 && (
        <div class="notice" role="alert">
          <p>{say("unsaved")}</p>
          <button class="button small" onClick={() => exportGames(store)}>
            {say("export")}
          </button>
        </div>
      )}
      {notices.map((notice) => (
        <div class="notice" role="alert">
          <p>{say(notice[0], notice[1] ?? "")}</p>
          <IconButton
            icon="close"
            label={say("close")}
            onClick={() => {
              session.notices = notices.filter((other) => other !== notice);
              session.onChange();
            }}
          />
        </div>
      ))}
    </>
  );
}

export function App({ shelf, disk, session }: AppProps): VNode | null {
  const { store } = session;
  const [, redraw] = useState({});
  session.onChange = () => redraw({});
  const [settings, setSettings] = useState(() => readSettings(disk));
  const { look, wanted } = useLook(settings);

  const { sheet } = store;
  const [loaded, setLoaded] = useState<LoadedGame>();
  const [only] = shelf.size === 1 ? shelf.keys() : [];
  const name = (sheet && session.homeOf(sheet)) ?? loaded?.name ?? only;

  /** Loads a game. Unless the open sheet is one of it, shows its latest unfinished sheet, or a new one. */
  const requests = useRef(0);
  async function play(chosen: string): Promise<void> {
    const request = ++requests.current;
    const parts = shelf.get(chosen);
    const found = parts && (await loadGame(chosen, parts, wanted).catch(() => undefined));
    if (request !== requests.current) return;
    if (!found) return session.notify("notLoaded");
    setLoaded(found);
    if (store.sheet && session.homeOf(store.sheet) === chosen) return;
    const latest = store.sheets().find((saved) => session.homeOf(saved.sheet) === chosen && !isOver(saved.sheet));
    if (latest) return store.show(latest.id);
    const { boxes, needs, players } = found.game.game;
    const seats = Array.from({ length: needs.table ? players.min : 1 }, () => newSeat());
    store.start({ ...newSheet(found.parts.id, boxes.slice(0, 1), seats), local: { site: session.site } });
  }

  useLayoutEffect(() => void (name !== undefined && play(name)), [name, !sheet, wanted]);

  useEffect(() => {
    onkeydown = (event) => {
      const typing = event.target instanceof HTMLInputElement && ["text", "search"].includes(event.target.type);
      if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      event.preventDefault();
      if (event.shiftKey) store.redo();
      else store.undo();
    };
  }, []);

  // While one sheet gives way to another, the page stays as it was, and so does any open dialog.
  const last = useRef<{ sheet: Sheet; loaded: LoadedGame } | undefined>(undefined);
  if (sheet && loaded && session.homeOf(sheet) === loaded.name) last.current = { sheet, loaded };
  const choosing = !last.current && (name === undefined || session.notices.some(([key]) => key === "notLoaded"));
  const extras = useExtras(choosing, () => session.notify("notLoaded"));

  if (!look) return null;
  const notices = <Notices session={session} look={look} />;
  const onChoose = (chosen: string): void => void play(chosen);
  if (last.current) {
    return (
      <LookContext.Provider value={look}>
        <OpenSheet
          {...last.current}
          {...{ look, store, session, notices, shelf, settings, onChoose }}
          onSettings={(changed) => {
            setSettings(changed);
            writeSettings(disk, changed);
          }}
        />
      </LookContext.Provider>
    );
  }
  if (!choosing) return null;
  return (
    <LookContext.Provider value={look}>
      <main class="welcome">
        {notices}
        <h1>{look.say("chooseGame")}</h1>
        {extras && <extras.GameList shelf={shelf} look={look} onChoose={onChoose} />}
      </main>
    </LookContext.Provider>
  );
}
