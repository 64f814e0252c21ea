// What happens when the address holds a link.
import { changeLocal } from "../model/edits.js";
import { finalResult, isBlank, isOver, portable } from "../model/sheet.js";
import { readLink } from "../storage/link.js";
import type { Session } from "../storage/session.js";

export async function arrive(fragment: string, session: Session): Promise<void> {
  const { store, notify } = session;
  const sheet = await readLink(fragment);
  if (sheet === undefined) return;
  if (typeof sheet === "string") return notify(sheet === "newer" ? "newer" : "damagedLink");
  if (!session.homeOf(sheet)) return notify("otherGame", sheet.game.title ?? sheet.game.name);
  const before = store.sheet;
  const same = store.sheets().find((saved) => JSON.stringify(portable(saved.sheet)) === JSON.stringify(sheet));
  if (same) store.show(same.id);
  else store.start(changeLocal(sheet, { site: session.site, ...(finalResult(sheet) && { visitor: true }) }));
  if (before && before.id !== sheet.id && !isOver(before) && !isBlank(before)) notify("kept");
}
