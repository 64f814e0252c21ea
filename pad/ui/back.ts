// Makes the browser's Back close a dialog. The first dialog adds a spare entry to the history. It stays when the dialog
// is closed in another way, since taking it back could undo a navigation, and Back then passes over it.
import { isObject } from "../storage/shapes.js";

const closers: (() => void)[] = [];

function stateWith(layer: string): object {
  return { ...(history.state as object), layer };
}

const isAt = (layer: string): boolean => isObject(history.state) && history.state["layer"] === layer;

function addSpare(): void {
  if (isAt("spare")) return;
  history.replaceState(stateWith("page"), "");
  history.pushState(stateWith("spare"), "");
}

function onBack(): void {
  if (!isAt("page")) return;
  const close = closers.at(-1);
  if (!close) return history.back();
  if (closers.length > 1) addSpare();
  close();
}

export function watchBack(): void {
  addEventListener("popstate", onBack);
}

/** Gives the function to call when the dialog has gone. */
export function closeOnBack(close: () => void): () => void {
  addSpare();
  closers.push(close);
  return () => void closers.splice(closers.indexOf(close), 1);
}
