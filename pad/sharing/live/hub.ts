// Which tables this tab keeps live: the open one, and any other with something still to send.
import type { Session } from "../../storage/session.js";
import { sharingOf, type Address } from "../merge/copy.js";
import { newKey } from "../merge/tokens.js";
import { announce } from "../news.js";
import type { Reply } from "./protocol.js";
import { dialer } from "./socket.js";
import { LiveTable } from "./table.js";

const LOOKUP_MS = 8000;

const published = document.documentElement.dataset["live"];

/** The address that other devices use, if the page comes from a live server. */
export const liveUrl = published && decodeURIComponent(published);

export const dial = dialer(location.href);

/** By record. */
const tables = new Map<string | undefined, LiveTable>();
let started = false;

export const liveTable = ({ store }: Session): LiveTable | undefined => tables.get(store.open);

export function keepLive(session: Session): void {
  if (!liveUrl || started) return;
  started = true;
  const { store } = session;
  // Two tabs that both recorded one edit would make rivals of it. So the tab in use takes the table, and the others
  // follow through storage.
  const tabs = new BroadcastChannel("tanteo.live");
  const yielded = new Set<string>();

  function drop(record: string | undefined): void {
    tables.get(record)?.close();
    tables.delete(record);
  }

  function review(): void {
    const { open, sheet } = store;
    for (const [record, table] of tables) {
      if (record !== open && !(table.owes && store.all.some(({ id }) => id === record))) drop(record);
    }
    if (open === undefined || !sheet || !sharingOf(sheet) || tables.has(open) || yielded.has(open)) return;
    const seatLost = (): void => announce(session, { key: "seatLost" });
    tables.set(open, new LiveTable(dial, store, open, sheet, { statusChanged: () => session.onChange(), seatLost }));
    tabs.postMessage(open);
    session.onChange();
  }

  function reclaim(): void {
    if (yielded.size === 0) return;
    yielded.clear();
    store.refresh();
  }

  function wake(): void {
    if (document.hidden) return;
    for (const table of tables.values()) table.renew();
    reclaim();
  }

  tabs.onmessage = ({ data: record }: MessageEvent<string>) => {
    yielded.add(record);
    drop(record);
    session.onChange();
  };
  store.listeners.add(review);
  for (const event of ["focus", "pointerdown", "keydown"]) addEventListener(event, reclaim, true);
  // A phone that slept, or changed its network, may hold a connection that is dead.
  for (const event of ["online", "offline", "visibilitychange"]) addEventListener(event, wake);
  review();
}

/** Asks the server for a table that this device does not have yet. Undefined if it cannot be reached. */
export function lookUp(address: Address): Promise<Reply | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => answer(undefined), LOOKUP_MS);
    const connection = dial({
      greeting: () => ({ type: "join", key: newKey(), ...address }),
      hear: answer,
      lost() {},
    });
    function answer(reply: Reply | undefined): void {
      clearTimeout(timer);
      connection.close();
      resolve(reply);
    }
  });
}
