// The top ten and each player's record, from the finished sheets of one game.
import { nameKey } from "../../runtime/names.js";
import { type Result, type Sheet } from "./sheet.js";
import { latestOf } from "./versions.js";

export interface HighScore {
  readonly result: Result;
  readonly seat: number;
  readonly total: number;
}

export interface PlayerRecord {
  name: string;
  wins: number;
  losses: number;
  draws: number;
}

/** The results that count: one for each game, and none of someone else's. */
export function counted(sheets: readonly Sheet[]): Result[] {
  return [...latestOf(sheets)]
    .flatMap(({ table, local }) => (table.result && !local?.visitor ? table.result : []))
    .reverse();
}

/** A total from only some of the rounds is no record. */
export function topTen(sheets: readonly Sheet[], order: "highest" | "lowest"): HighScore[] {
  return counted(sheets)
    .flatMap((result) => result.seats.flatMap(({ total, partial }, seat) => (partial ? [] : { result, seat, total })))
    .sort((a, b) => (order === "lowest" ? a.total - b.total : b.total - a.total))
    .slice(0, 10);
}

/** A seat without a name is nobody's, and a game with one side has no winner. */
export function playerRecords(sheets: readonly Sheet[]): PlayerRecord[] {
  const records = new Map<string, PlayerRecord>();
  for (const { seats, draw } of counted(sheets)) {
    if (!draw && seats.every(({ rank }) => rank === 1)) continue;
    for (const { name, rank } of seats) {
      const key = nameKey(name);
      if (!key) continue;
      const record = records.get(key) ?? { name: name.trim(), wins: 0, losses: 0, draws: 0 };
      record[rank !== 1 ? "losses" : draw ? "draws" : "wins"]++;
      records.set(key, record);
    }
  }
  return [...records.values()].sort((a, b) => b.wins - a.wins || b.draws - a.draws || a.losses - b.losses);
}
