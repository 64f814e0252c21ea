// The shared tables in a device's store.
import type { Sheet } from "../model/sheet.js";
import type { Saved, Store } from "../storage/store.js";
import type { Change, Sharing } from "./merge/copy.js";
import { present, sharingOf } from "./merge/sheet.js";

export type Copy = Saved<Sheet> & { readonly sharing: Sharing };

/** By room, the open one first and then the last changed. An import may leave two records of a room: the first counts. */
export function copiesOf(store: Store): Map<string, Copy> {
  const copies = new Map<string, Copy>();
  for (const saved of store.sheets().sort((a, b) => +(b.id === store.open) - +(a.id === store.open))) {
    const sharing = sharingOf(saved.sheet);
    if (sharing && !copies.has(sharing.room)) copies.set(sharing.room, { ...saved, sharing });
  }
  return copies;
}

/** Other devices may act on the change at once, so it is no step to undo. A game that catches up does not come to the top. */
export function update(store: Store, room: string, change: Change): void {
  const copy = copiesOf(store).get(room);
  const next = copy && change(copy.sharing);
  if (!next || next === copy.sharing) return;
  const changed = copy.id === store.open ? Date.now() : copy.sheet.changed + 1;
  store.replace(copy.id, { ...present(copy.sheet, next), changed });
}
