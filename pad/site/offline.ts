/** Part of a static site only. A browser that refuses the worker still has the pad while it is online. */
export function setUp(): void {
  if ("serviceWorker" in navigator) navigator.serviceWorker.register("worker.js").catch(() => {});
}
