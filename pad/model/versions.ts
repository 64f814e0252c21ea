// An import, a link or a second tab can leave two versions of one game. Both are kept, and one stands for the game.
import type { Sheet } from "./sheet.js";

/** Two games may be played on from copies of one sheet. Each then has a result of its own. */
function continues(later: Sheet, { table: { result } }: Sheet): boolean {
  return !result || [later.table.result?.id, ...(later.local?.withdrawn ?? [])].includes(result.id);
}

/** Of each game, the version that was changed last. Someone else's version never stands for one's own. */
export function latestOf(sheets: readonly Sheet[]): Set<Sheet> {
  const byId = new Map<string, Sheet[]>();
  const visiting = ({ local }: Sheet): number => Number(!!local?.visitor);
  for (const sheet of sheets.toSorted((a, b) => visiting(a) - visiting(b) || b.changed - a.changed)) {
    const latest = byId.get(sheet.id) ?? [];
    if (!latest.some((later) => continues(later, sheet))) byId.set(sheet.id, [...latest, sheet]);
  }
  return new Set([...byId.values()].flat());
}
