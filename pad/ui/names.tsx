import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { knownNames } from "../model/names.js";
import type { Sheet } from "../model/sheet.js";
import type { Store } from "../storage/store.js";

/** What every field with `list="names"` offers. */
export function Names({ store, sheet }: { store: Store; sheet: Sheet }): VNode {
  return useMemo(() => {
    const saved = store.sheets().map((record) => record.sheet);
    return (
      <datalist id="names">
        {knownNames(saved, sheet).map((name) => (
          <option value={name} />
        ))}
      </datalist>
    );
  }, [JSON.stringify([sheet.id, ...sheet.seats.map(({ name }) => name)]), store.all.length]);
}
