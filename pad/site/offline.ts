/** Part of a static site only. A browser that refuses the worker still has the pad while it is online. */
export function setUp(): void {
  if (!("serviceWorker" in navigator)) return;
  const registered = navigator.serviceWorker.register("worker.js").catch(() => {});
  // An installed app is seldom loaded anew, so it looks for a release whenever it is shown or put away.
  document.addEventListener("visibilitychange", () => void registered.then((found) => found?.update()).catch(() => {}));
}
