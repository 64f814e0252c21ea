// Ties the store to the browser tab: which sheet it shows, links, other tabs, and storage that takes nothing.
import type { Shelf } from "../model/game.js";
import { isBlank } from "../model/sheet.js";
import type { Messages } from "../text/index.js";
import { readLink, writeLink } from "./link.js";
import { isObject } from "./read.js";
import { Store, type Disk } from "./store.js";

/** Something that the player must be told, and the value that its message takes. */
export type Notice = readonly [key: keyof Messages, value?: string];

export interface Session {
  readonly store: Store;
  notices: readonly Notice[];
  readonly notify: (...notice: Notice) => void;
  onChange: () => void;
}

export async function openSession(disk: Disk | undefined, shelf: Shelf): Promise<Session> {
  const store = new Store(disk);
  const faults = new Set(store.all.flatMap(({ sheet }) => (typeof sheet === "string" ? sheet : [])));
  const notify = (...notice: Notice): void => {
    session.notices = [...session.notices.filter(([key]) => key !== notice[0]), notice];
    session.onChange();
  };
  const notices = [...faults].map((fault): Notice => [`${fault}Record`]);
  const session: Session = { store, notices, notify, onChange() {} };

  async function followLink(): Promise<void> {
    if (!location.hash) return;
    const sheet = await readLink(location.hash);
    if (typeof sheet === "string") notify(sheet === "newer" ? "newer" : "damagedLink");
    else if (!shelf.has(sheet.game)) notify("otherGame", sheet.game);
    else {
      const before = store.sheet;
      store.start(sheet);
      if (before && before.started !== sheet.started && !before.result && !isBlank(before)) notify("kept");
    }
  }

  /** The address remembers this tab's sheet. While storage takes nothing, it holds the sheet itself. */
  let remembered: string | undefined;
  async function remember(): Promise<void> {
    const { open, sheet } = store;
    const fragment = sheet && store.unsaved.includes(open ?? "") ? await writeLink(sheet) : "";
    if (sheet !== store.sheet || (open === remembered && fragment === location.hash)) return;
    try {
      history.replaceState({ open }, "", location.pathname + location.search + fragment);
      remembered = open;
    } catch {
      // Safari limits how often the address may be replaced.
      setTimeout(() => void remember(), 1000);
    }
  }

  const state: unknown = history.state;
  const known = store.sheets().filter(({ sheet }) => shelf.has(sheet.game));
  store.open = (known.find(({ id }) => isObject(state) && id === state["open"]) ?? known[0])?.id;
  await followLink();
  await remember();

  store.onChange = (split) => {
    if (split) notify("split");
    session.onChange();
    void remember();
  };
  onhashchange = () => void followLink().then(remember);
  // A tab that was frozen in the background hears no storage events.
  onstorage = onpageshow = document.onvisibilitychange = () => store.refresh();
  onbeforeunload = (event) => {
    const atRisk = store
      .sheets()
      .filter(({ id, sheet }) => id !== store.open && store.unsaved.includes(id) && !isBlank(sheet));
    if (atRisk.length > 0) event.preventDefault();
  };
  return session;
}
