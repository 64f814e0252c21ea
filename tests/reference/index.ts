// A plain, slow interpreter of docs/format.md and docs/expressions.md, to compare compiled games with.
// It reads a game's JSON directly, and shares only the error class and the result types with the product.
import type { AnyTable, Best, BestOptions, CardLocator, Standings } from "../../runtime/api.js";
import { bestOf, openChoices, type OpenChoice } from "./best.js";
import type { GameFile, Scalar } from "./file.js";
import { readGame } from "./game.js";
import { legalValues } from "./options.js";
import { readHand, readTable } from "./read.js";
import { brokenBy, scoreSeats, standings, type SeatScore } from "./score.js";
import { refuse, type Table } from "./state.js";

export type SeatExplanation = SeatScore & { broken: string[] };

/** Each function throws a `TanteoError` for a hand or table that must be refused. */
export interface Reference {
  score(hand: unknown): number;
  explain(hand: unknown): SeatExplanation;
  /** The names of the requirements that the hand breaks. */
  broken(hand: unknown): string[];
  options(hand: unknown, card: CardLocator): Map<string, Scalar[]>;
  /** The choices that `best` would try, for callers that must know its cost first. */
  openChoices(hand: unknown): OpenChoice[];
  openChoicesAt(table: unknown, seat: number): OpenChoice[];
  best(hand: unknown, options?: BestOptions): Best<unknown>;
  scoreTable(table: unknown): Standings;
  explainTable(table: unknown): SeatExplanation[];
  bestSeat(table: AnyTable, seat: number, options?: BestOptions): Best<unknown>;
}

const at = <T>(seats: T[], seat: number): T => seats[seat] ?? refuse("seat-count", `There is no seat ${seat}.`);

function explainSeats(table: Table): SeatExplanation[] {
  const broken = table.seats.map((seat) => brokenBy(table, seat));
  return scoreSeats(table).map((score, i) => ({ ...score, broken: at(broken, i) }));
}

/** `file` is the parsed JSON of a valid game. */
export function reference(file: unknown): Reference {
  const game = readGame(file as GameFile);
  const goalOf = (options?: BestOptions) => options?.goal ?? game.file.order ?? "highest";
  const score = (hand: unknown) => at(scoreSeats(readHand(game, hand)), 0).total;
  const open = (table: Table, seat = 0) => openChoices(table, at(table.seats, seat));
  return {
    score,
    explain: (hand) => at(explainSeats(readHand(game, hand)), 0),
    broken(hand) {
      const table = readHand(game, hand, true);
      return brokenBy(table, at(table.seats, 0));
    },
    options(hand, card) {
      const table = readHand(game, hand, true);
      return legalValues(table, at(table.seats, 0), card);
    },
    openChoices: (hand) => open(readHand(game, hand)),
    openChoicesAt: (table, seat) => open(readTable(game, table), seat),
    best: (hand, options) => bestOf(hand, open(readHand(game, hand)), goalOf(options), score),
    scoreTable: (table) => standings(readTable(game, table)),
    explainTable: (table) => explainSeats(readTable(game, table)),
    bestSeat(table, seat, options) {
      const seated = (hand: unknown) => ({
        ...table,
        seats: table.seats.map((other, i) => (i === seat ? hand : other)),
      });
      const total = (hand: unknown) => at(scoreSeats(readTable(game, seated(hand))), seat).total;
      return bestOf(table.seats[seat], open(readTable(game, table), seat), goalOf(options), total);
    },
  };
}
