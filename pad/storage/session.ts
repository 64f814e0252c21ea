// Ties the store to the browser tab: which sheet it shows, links, other tabs, and storage that takes nothing.
import type { Shelf } from "../model/game.js";
import { isBlank, isOver, type Sheet } from "../model/sheet.js";
import { homeOf, namesake } from "../model/shelf.js";
import type { Messages } from "../text/index.js";
import { readSheet } from "./read.js";
import { isObject } from "./shapes.js";
import { Store, type Disk, type Saved } from "./store.js";

/** Something that the player must be told, and the value that its message takes. */
export type Notice = readonly [key: keyof Messages, value?: string];

export interface Session {
  readonly store: Store;
  readonly shelf: Shelf;
  /** The path of this site, for `Local.site`. */
  readonly site: string;
  /** The name of the sheet's game on this site's shelf, if it is there. */
  readonly homeOf: (sheet: Sheet) => string | undefined;
  notices: readonly Notice[];
  readonly notify: (...notice: Notice) => void;
  onChange: () => void;
}

/** Only needed while storage takes nothing. */
const loadLinks = () => import("./link.js");

/** What this tab has left in its history. `layer` is for ui/back.ts. */
function stateOf(): Readonly<Record<string, unknown>> {
  return isObject(history.state) ? history.state : {};
}

/** Opens the link in the address. */
type Arrival = (fragment: string, session: Session) => Promise<void>;

export async function openSession(disk: Disk | undefined, shelf: Shelf, arrive: Arrival): Promise<Session> {
  const store = new Store(disk);
  const site = new URL(".", location.href).pathname;
  const faults = new Set(store.all.flatMap(({ sheet }) => (typeof sheet === "string" ? sheet : [])));
  const session: Session = {
    store,
    shelf,
    site,
    homeOf: (sheet) => homeOf(sheet, shelf, site),
    notices: [...faults].map((fault) => [`${fault}Record`]),
    notify(...notice) {
      session.notices = [...session.notices.filter(([key]) => key !== notice[0]), notice];
      session.onChange();
    },
    onChange() {},
  };

  async function followLink(): Promise<void> {
    const fragment = location.hash;
    if (/^#[a-z]?\d/.test(fragment)) await arrive(fragment, session).catch(() => session.notify("notLoaded"));
  }

  /** The address remembers this tab's sheet. While storage takes nothing, it holds the sheet itself. */
  async function remember(): Promise<void> {
    const { open, sheet } = store;
    try {
      const fragment = sheet && store.unsaved.includes(open ?? "") ? await (await loadLinks()).writeLink(sheet) : "";
      if (sheet !== store.sheet || (open === stateOf()["open"] && !fragment && !location.hash)) return;
      const state = { layer: stateOf()["layer"], open, ...(fragment && { fragment, local: sheet?.local }) };
      history.replaceState(state, "", location.pathname + location.search + fragment);
    } catch {
      // Safari limits how often the address may be replaced, and the network may be away.
      setTimeout(() => void remember(), 1000);
    }
  }

  /** Takes back the sheet that `remember` left in the address. Another tab may have saved a later version since. */
  async function recall({ open, fragment, local }: Readonly<Record<string, unknown>>): Promise<boolean> {
    const linked = fragment === location.hash ? await (await loadLinks()).readLink(location.hash) : undefined;
    const sheet = typeof linked === "object" ? readSheet({ ...linked, local }) : undefined;
    if (typeof sheet !== "object") return false;
    if (store.open === open && store.open && store.sheet && store.sheet.changed <= sheet.changed) {
      store.replace(store.open, sheet);
    } else store.start(sheet);
    return true;
  }

  const retitled = store.sheets().filter(({ sheet }) => {
    const { title } = namesake(sheet, shelf, site)?.id ?? sheet.game;
    return title !== (sheet.game.title ?? title);
  });
  if (retitled.length > 0) {
    await import("./transfer.js")
      .then(({ retitle }) => retitle(session, retitled))
      .catch(() => session.notify("notLoaded"));
  }

  const last = stateOf();
  const known = store.sheets().filter(({ sheet }) => session.homeOf(sheet));
  // A new visit goes on with a game in progress. Otherwise it begins on the first screen, if the site has one.
  const goesOn = ({ sheet }: Saved<Sheet>): boolean =>
    "open" in last || shelf.size === 1 || !!sheet.local?.sharing || !(isOver(sheet) || isBlank(sheet));
  store.open = (known.find(({ id }) => id === last["open"]) ?? known.slice(0, 1).find(goesOn))?.id;
  if (!(await recall(last))) await followLink();
  await remember();

  store.listeners.add((split) => {
    if (split) session.notify("split");
    session.onChange();
    void remember();
  });
  // Back may lead to an entry with an older state of this tab's own, which is no link to follow.
  onpopstate = () => void ("open" in stateOf() ? remember() : followLink().then(remember));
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
