// The top ten and each player's record, from the finished sheets of one game.
import { nameKey } from "./scores.js";
import type { Result, Sheet } from "./sheet.js";

export interface HighScore {
  readonly sheet: Sheet;
  readonly seat: number;
  readonly total: number;
}

export interface PlayerRecord {
  name: string;
  wins: number;
  losses: number;
  draws: number;
}

/** A link or an import can bring a second version of one game. Only the later one counts. */
function counted(sheets: readonly Sheet[]): [Sheet, Result][] {
  const latest = new Map<number, [Sheet, Result]>();
  for (const sheet of sheets.toSorted((a, b) => a.changed - b.changed)) {
    if (sheet.result) latest.set(sheet.started, [sheet, sheet.result]);
  }
  return [...latest.values()];
}

export function topTen(sheets: readonly Sheet[], order: "highest" | "lowest"): HighScore[] {
  return counted(sheets)
    .flatMap(([sheet, { totals }]) => totals.map((total, seat) => ({ sheet, seat, total })))
    .sort((a, b) => (order === "lowest" ? a.total - b.total : b.total - a.total))
    .slice(0, 10);
}

/** A seat without a name is nobody's, and a game with one side has no winner. */
export function playerRecords(sheets: readonly Sheet[]): PlayerRecord[] {
  const records = new Map<string, PlayerRecord>();
  for (const [{ seats }, { ranks, draw }] of counted(sheets)) {
    if (!draw && ranks.every((rank) => rank === 1)) continue;
    for (const [seat, { name }] of seats.entries()) {
      const key = nameKey(name);
      if (!key) continue;
      const record = records.get(key) ?? { name: name.trim(), wins: 0, losses: 0, draws: 0 };
      record[ranks[seat] !== 1 ? "losses" : draw ? "draws" : "wins"]++;
      records.set(key, record);
    }
  }
  return [...records.values()].sort((a, b) => b.wins - a.wins || b.draws - a.draws || a.losses - b.losses);
}
