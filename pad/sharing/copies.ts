// The shared tables in a device's store.
import type { Saved, Store } from "../storage/store.js";
import { isShared, sharingOf, type Shared } from "./merge/copy.js";

/** By room, the open one first and then the last changed. An import may leave two records of a room: the first counts. */
export function copiesOf(store: Store): Map<string, Saved<Shared>> {
  const copies = new Map<string, Saved<Shared>>();
  for (const { sheet, ...saved } of store.sheets().sort((a, b) => +(b.id === store.open) - +(a.id === store.open))) {
    if (isShared(sheet) && !copies.has(sharingOf(sheet).room)) copies.set(sharingOf(sheet).room, { ...saved, sheet });
  }
  return copies;
}

/** Other devices may act on the change at once, so it is no step to undo. A game that catches up does not come to the top. */
export function update(store: Store, { id, sheet }: Saved<Shared>, change: (sheet: Shared) => Shared): Shared {
  const next = change(sheet);
  if (next !== sheet) store.replace(id, { ...next, changed: id === store.open ? Date.now() : sheet.changed + 1 });
  return next;
}
