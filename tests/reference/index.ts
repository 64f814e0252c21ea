// A plain, slow interpreter of the rules that the manual in docs/ states, to compare compiled games with.
// It reads a game's JSON directly. Of the product it imports only the error class and its codes.
import { bestOf } from "./best.js";
import { OpenChoice } from "./choose.js";
import type { GameFile, Order } from "./file.js";
import { readGame } from "./game.js";
import { optionsOf, type Locator, type Options } from "./options.js";
import { readHand, readTable, type Reading } from "./read.js";
import { brokenAlone, explainSeats, scoreSeats, settleSeat, type SeatExplanation } from "./score.js";
import { orderAt, play, type Standings } from "./standings.js";
import { refuse, type Table } from "./state.js";

/** Past `limit` tries, the answer is `too-many-choices`. */
interface BestOptions {
  goal?: Order;
  limit?: number;
}

/** Each function throws a `TanteoError` for a hand or table that must be refused. */
export interface Reference {
  score(hand: unknown): number;
  explain(hand: unknown): SeatExplanation;
  /** The names of the requirements that the hand breaks. */
  broken(hand: unknown): string[];
  options(handOrTable: unknown, card: Locator): Options;
  /** The first choice, in the order of the steps, that is left out. */
  openChoice(handOrTable: unknown): OpenChoice | undefined;
  best(hand: unknown, options?: BestOptions): { total: number; hand: unknown };
  scoreTable(table: unknown): Standings;
  /** The seats of each round. */
  explainRounds(table: unknown): SeatExplanation[][];
  bestSeat(table: unknown, seat: number, options?: BestOptions): { total: number; hand: unknown; table: unknown };
}

const at = <T>(seats: T[], seat: number): T => seats[seat] ?? refuse("seat-count", `There is no seat ${seat}.`);

/** `file` is the parsed JSON of a valid game. */
export function reference(file: unknown): Reference {
  const game = readGame(file as GameFile);
  const readEither = (input: unknown, reading?: Reading) =>
    (typeof input === "object" && input && "seats" in input ? readTable : readHand)(game, input, reading);

  function optimise(input: unknown, read: typeof readHand, seat: number, { goal, limit }: BestOptions = {}) {
    const score = (candidate: unknown) => {
      const table = read(game, candidate);
      const own = at(table.seats, seat);
      table.isOpen = (holder, card) => holder === own || game.zones.get(card.place.zone)?.shared === true;
      return at(scoreSeats(table), seat).total;
    };
    return bestOf(input, goal ?? orderAt(read(game, input, { forgiving: true })), score, limit);
  }

  return {
    score: (hand) => at(scoreSeats(readHand(game, hand)), 0).total,
    explain: (hand) => at(explainSeats(readHand(game, hand)), 0),
    broken: (hand) => brokenAlone(readHand(game, hand, { forgiving: true }), () => readHand(game, hand)),
    options: (input, card) => optionsOf(readEither(input, { forgiving: true }), card),
    openChoice(input) {
      const table: Table = { ...readEither(input, { forgiving: true }), isOpen: () => true };
      try {
        for (const seat of table.seats) settleSeat(table, seat);
        return undefined;
      } catch (error) {
        if (error instanceof OpenChoice) return error;
        throw error;
      }
    },
    best(given, options) {
      const { total, input: hand } = optimise(given, readHand, 0, options);
      return { total, hand };
    },
    scoreTable: (table) => play(game, table).standings,
    explainRounds: (table) => play(game, table).explanations,
    bestSeat(given, seat, options) {
      const { total, input: table } = optimise(given, readTable, seat, options);
      return { total, hand: (table as { seats: unknown[] }).seats[seat], table };
    },
  };
}
