import type { Session } from "../storage/session.js";

/** Part of a static site only. A browser that refuses the worker still has the pad while it is online. */
export function setUp({ store, homeOf }: Session): void {
  if (!("serviceWorker" in navigator)) return;
  const registered = navigator.serviceWorker.register("worker.js").catch(() => {});
  // An installed app is seldom loaded anew, so it looks for a release whenever it is shown or put away.
  document.addEventListener("visibilitychange", () => void registered.then((found) => found?.update()).catch(() => {}));

  // The worker keeps only the games that have been opened, and each of those has a sheet.
  const opened = new Set(store.sheets().flatMap(({ sheet }) => homeOf(sheet) ?? []));
  const tell = (): void => void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage([...opened]));
  store.listeners.add(() => {
    const name = store.sheet && homeOf(store.sheet);
    if (name === undefined || opened.has(name)) return;
    opened.add(name);
    tell();
  });
  addEventListener("online", tell);
  tell();
}
