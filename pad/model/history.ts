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

export interface PersonalBest extends HighScore {
  readonly games: number;
  readonly average: number;
}

/** A game with one side has none. */
export const hasWinner = ({ seats, draw }: Result): boolean => draw || seats.some(({ rank }) => rank !== 1);

/** The last that has four digits. A damaged link may hold any number. */
const END_OF_TIME = Date.UTC(9999, 11, 31);

/** In UTC, as `yyyy-MM-dd HH:mm:ss`. */
export const timestamp = (time: number): string =>
  new Date(time < END_OF_TIME ? time : END_OF_TIME).toISOString().slice(0, 19).replace("T", " ");

/** The results that count: one for each game, and none of someone else's. */
export function counted(sheets: readonly Sheet[]): Result[] {
  return [...latestOf(sheets)]
    .flatMap(({ table, local }) => (table.result && !local?.visitor ? table.result : []))
    .reverse();
}

/** The best first. A total from only some of the rounds is no record. */
function highScores(sheets: readonly Sheet[], order: "highest" | "lowest"): HighScore[] {
  return counted(sheets)
    .flatMap((result) => result.seats.flatMap(({ total, partial }, seat) => (partial ? [] : { result, seat, total })))
    .sort((a, b) => (order === "lowest" ? a.total - b.total : b.total - a.total));
}

export function topTen(sheets: readonly Sheet[], order: "highest" | "lowest"): HighScore[] {
  return highScores(sheets, order).slice(0, 10);
}

/** Of each player who has a name, the best first. A solo game counts too. */
export function personalBests(sheets: readonly Sheet[], order: "highest" | "lowest"): PersonalBest[] {
  const players = new Map<string, { best: HighScore; games: number; sum: number }>();
  for (const score of highScores(sheets, order)) {
    const key = nameKey(score.result.seats[score.seat]?.name);
    const { best, games, sum } = players.get(key) ?? { best: score, games: 0, sum: 0 };
    if (key) players.set(key, { best, games: games + 1, sum: sum + score.total });
  }
  return [...players.values()].map(({ best, games, sum }) => ({ ...best, games, average: sum / games }));
}

/** A seat without a name is nobody's. */
export function playerRecords(sheets: readonly Sheet[]): PlayerRecord[] {
  const records = new Map<string, PlayerRecord>();
  for (const { seats, draw } of counted(sheets).filter(hasWinner)) {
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
