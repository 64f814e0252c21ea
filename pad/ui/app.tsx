// Loads the open sheet's game, or asks which game to play.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Sheet } from "../model/sheet.js";
import { resume } from "../storage/games.js";
import type { Session } from "../storage/session.js";
import { readSettings, writeSettings } from "../storage/settings.js";
import type { Disk } from "../storage/store.js";
import { LookContext, type SetupProps } from "./context.js";
import { loadGame, useModule, type LoadedGame } from "./load.js";
import { Notices } from "./notices.js";
import { OpenSheet } from "./open-sheet.js";
import { loadExtras } from "./parts.js";
import { useLook } from "./use-look.js";

export function App({ disk, session }: { disk: Disk | undefined; session: Session }): VNode | null {
  const { store, shelf } = session;
  const [, redraw] = useState({});
  session.onChange = () => redraw({});
  const [settings, setSettings] = useState(() => readSettings(disk));
  const { look, wanted, failed } = useLook(settings);

  const { sheet } = store;
  const [loaded, setLoaded] = useState<LoadedGame>();
  const [only] = shelf.size === 1 ? shelf.keys() : [];
  const home = sheet && session.homeOf(sheet);
  const name = home ?? loaded?.name ?? only;

  const requests = useRef(0);
  async function play(chosen: string): Promise<void> {
    const request = ++requests.current;
    const parts = shelf.get(chosen);
    const found = parts && (await loadGame(chosen, parts, wanted).catch(() => undefined));
    if (request !== requests.current) return;
    if (!found) return session.notify("notLoaded");
    setLoaded(found);
    resume(session, found.parts.id, found.game);
  }
  useLayoutEffect(() => void (name !== undefined && play(name)), [shelf.get(name ?? ""), home, wanted]);

  // While one sheet gives way to another, the page stays as it was, and so does any open dialog.
  const last = useRef<{ sheet: Sheet; loaded: LoadedGame } | undefined>(undefined);
  if (sheet && loaded && home === loaded.name) last.current = { sheet, loaded };
  const choosing = !last.current && (name === undefined || session.notices.some(([key]) => key === "notLoaded"));
  const extras = useModule(loadExtras, choosing, () => session.notify("notLoaded"));

  if (!look)
    return failed ? <p class="hint">The score pad could not be loaded. Check your connection and reload.</p> : null;
  const setup: SetupProps = {
    settings,
    onChoose: (chosen) => void play(chosen),
    onSettings(changed) {
      setSettings(changed);
      writeSettings(disk, changed);
    },
  };
  return (
    <LookContext.Provider value={look}>
      {last.current && <OpenSheet {...last.current} {...{ look, session, setup }} />}
      {choosing && (
        <main class="welcome">
          <Notices session={session} look={look} />
          <h1>{look.say("chooseGame")}</h1>
          {extras && <extras.Welcome {...setup} {...{ look, session }} />}
        </main>
      )}
    </LookContext.Provider>
  );
}
