// Scores a sheet. A seat gets a total or the reason why it has none, never a guess.
import type { AnyFullHand, AnyTable, Explanation, Standings } from "../../runtime/api.js";
import type { ErrorCode } from "../../runtime/error.js";
import type { Deck, Game } from "./game.js";
import { seatHand, type SeatHand } from "./hand.js";
import { areaOf, nameKey, type Result, type Sheet } from "./sheet.js";

export interface Problem {
  /** `waiting` is for another seat's hand. */
  readonly code: ErrorCode | "waiting" | undefined;
  readonly subject?: unknown;
  readonly message?: string;
}

export interface SeatScore extends SeatHand {
  readonly explanation?: Explanation;
  readonly problem?: Problem;
}

export interface Scores {
  readonly seats: readonly SeatScore[];
  /** Present when the seats were scored together. */
  readonly standings?: Standings;
  /** Why the seats, each complete by itself, cannot be scored together. */
  readonly problem?: Problem;
}

export function problemOf(error: unknown): Problem {
  const { code, subject, message } = error as { code?: ErrorCode; subject?: unknown; message: string };
  return { code, subject, message };
}

export function tableOf(sheet: Sheet, hands: readonly SeatHand[]): AnyTable {
  const seats = hands.map(({ seat }, i) => {
    const team = nameKey(sheet.seats[i]?.team ?? "");
    return team ? { ...seat, team } : seat;
  });
  return { ...hands[0]?.table, seats };
}

/** The value that an input takes from the number of seats. One seat is a lone hand, which says nothing of the table. */
export function seatCount(sheet: Sheet, input: Game["game"]["inputs"][number]): number | undefined {
  const count = sheet.seats.length;
  return input.fromSeats && count > 1 && count >= input.min && count <= input.max ? count : undefined;
}

export function loneHand(game: Game, sheet: Sheet, hand: SeatHand): AnyFullHand {
  const counted = game.game.inputs.map((input) => [input.name, seatCount(sheet, input)] as const);
  return { ...Object.fromEntries(counted.filter(([, count]) => count)), ...hand.table, ...hand.seat };
}

function scoreAlone(game: Game, sheet: Sheet, hand: SeatHand): SeatScore {
  try {
    return { ...hand, explanation: game.explain(loneHand(game, sheet, hand)) };
  } catch (error) {
    return { ...hand, problem: problemOf(error) };
  }
}

export function scoreSheet(game: Game, deck: Deck, sheet: Sheet): Scores {
  const hands = sheet.seats.map((_, owner) =>
    seatHand(game, deck, areaOf(sheet, { owner, round: 0 }), areaOf(sheet, { owner: "shared", round: 0 })),
  );
  const alone = (): SeatScore[] => hands.map((hand) => scoreAlone(game, sheet, hand));
  const needsTable = ({ problem }: SeatScore): boolean => problem?.code === "needs-table";

  if (hands.length === 1 || hands.length < game.game.players.min) {
    const seats = alone();
    if (hands.length < game.game.players.min || !seats.some(needsTable)) return { seats };
  }
  try {
    const standings = game.explainTable(tableOf(sheet, hands));
    return { standings, seats: standings.seats.map((explanation, i) => ({ ...(hands[i] as SeatHand), explanation })) };
  } catch (error) {
    const problem = problemOf(error);
    const seats = alone();
    // The scorer names one fault and not its seat. Where every seat needs the table, the prompts find the seat.
    const waiting: Problem = problem.code === "missing-value" ? { ...problem, code: "waiting" } : problem;
    const blamed = seats.some((seat) => seat.problem && !needsTable(seat));
    return {
      seats: seats.map((seat) => (needsTable(seat) ? { ...seat, problem: waiting } : seat)),
      ...(!blamed && { problem: waiting }),
    };
  }
}

/** What to record if the game ends now, unless something is still missing. */
export function resultOf(sheet: Sheet, { seats, standings }: Scores): Pick<Result, "seats" | "draw"> | undefined {
  const lone = seats.length === 1 ? seats[0]?.explanation : undefined;
  if (!standings && !lone) return undefined;
  return {
    seats: sheet.seats.map(({ id, name, team }, i) => {
      const { total = lone?.total ?? 0, rank = 1 } = standings?.seats[i] ?? {};
      return { id, name, team, total, rank };
    }),
    draw: standings?.draw ?? false,
  };
}
