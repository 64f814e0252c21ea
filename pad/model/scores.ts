// Scores a sheet. A seat gets a total or the reason why it has none, never a guess.
import type {
  CardExplanation,
  Explanation,
  RoundsExplanation,
  Standings,
  TableExplanation,
} from "../../runtime/api.js";
import type { ErrorCode, TanteoError } from "../../runtime/error.js";
import type { Matter } from "./confirmed.js";
import type { Deck, Game } from "./game.js";
import { handsOf, loneHand, roundsOf, tableOf, type SeatHand } from "./hand.js";
import { memo } from "./memo.js";
import type { Row } from "./rows.js";
import { isEmpty, partsOf, roundCount, type Result, type Sheet } from "./sheet.js";

export interface Problem {
  /** `waiting` is for another seat's hand, and `earlier-round` for a round before this one. */
  readonly code: ErrorCode | "waiting" | "earlier-round" | "too-many-rounds" | undefined;
  readonly subject?: unknown;
  readonly message?: string;
  /** The seat that a table was refused for. */
  readonly seat?: number | undefined;
}

export interface SeatScore extends SeatHand {
  readonly explanation?: Explanation;
  readonly problem?: Problem;
}

export interface RoundScores {
  readonly seats: readonly SeatScore[];
  /** Present when the seats were scored together. */
  readonly standings?: TableExplanation;
  /** Why the seats, each complete by itself, cannot be scored together. */
  readonly problem?: Problem;
}

export interface Scores {
  /** A game without rounds has one. */
  readonly rounds: readonly RoundScores[];
  /** How many rounds count: those up to the last in which something is entered. */
  readonly played: number;
  /** Over those rounds, if each can be scored. */
  readonly standings?: Standings | undefined;
  /** Whether the game's rules say that no round follows. */
  readonly over: boolean;
  /** On scores that are only for showing: those with every blank counted, and the blanks. See provisional.ts. */
  readonly unsettled?: { readonly counted: Scores; readonly awaited: readonly Matter[] };
}

/** `kept` are the seats that the scorer was given, if not all. */
export function problemOf(error: unknown, kept?: readonly number[]): Problem {
  const { code, subject, message, path = [] } = error as Partial<TanteoError> & Error;
  const [, place] = path.includes("seats") ? path.slice(path.indexOf("seats")) : [];
  return { code, subject, message, ...(typeof place === "number" && { seat: kept?.[place] ?? place }) };
}

export function explained({ explanation }: SeatScore, row: Row): CardExplanation | undefined {
  return explanation?.cards.find(({ zone, index }) => zone === row.zone && index === row.position);
}

function together(hands: readonly SeatHand[], standings: TableExplanation): RoundScores {
  return { standings, seats: standings.seats.map((explanation, i) => ({ ...(hands[i] as SeatHand), explanation })) };
}

function unscored(hands: readonly SeatHand[], problem: Problem): RoundScores {
  return { problem, seats: hands.map((hand) => ({ ...hand, problem })) };
}

const readsPosition = ({ game }: Game, { rows }: SeatHand): boolean =>
  [game, ...rows.map(({ info }) => info)].some((reader) => reader?.needs.position);

function alone(game: Game, hand: SeatHand, seat: number): SeatScore {
  // A lone hand has the position of the first seat.
  if (hand.out || (seat > 0 && readsPosition(game, hand))) return { ...hand, problem: { code: "needs-table" } };
  try {
    return { ...hand, explanation: game.explain(loneHand(hand)) };
  } catch (error) {
    return { ...hand, problem: problemOf(error) };
  }
}

const needsTable = ({ problem }: SeatScore): boolean => problem?.code === "needs-table";

/** A table was refused. In a first round, each seat that reads no other still has a total of its own. */
function apart(game: Game, hands: readonly SeatHand[], problem: Problem, first: boolean): RoundScores {
  const seats = hands.map((hand, i) => alone(game, hand, i));
  const waits = (seat: SeatScore): boolean => needsTable(seat) || (!first && !seat.problem);
  const waiting: Problem = ["missing-value", "wrong-place"].includes(problem.code ?? "")
    ? { ...problem, code: "waiting" }
    : problem;
  const blamed = seats.some((seat) => seat.problem && !waits(seat));
  // What one seat lacks, the others need not give.
  const problemAt = (seat: number): Problem =>
    waiting.code === "waiting" && (problem.seat ?? seat) !== seat ? { code: "waiting" } : waiting;
  return {
    seats: seats.map((seat, i) => (waits(seat) ? { ...(hands[i] as SeatHand), problem: problemAt(i) } : seat)),
    ...(!blamed && { problem: waiting }),
  };
}

function scoreOne(game: Game, sheet: Sheet, hands: readonly SeatHand[]): RoundScores {
  const few = hands.length < game.game.players.min;
  if (hands.length === 1 || few) {
    const seats = hands.map((hand, i) => alone(game, hand, i));
    if (few || !seats.some(needsTable)) return { seats };
  }
  try {
    return together(hands, game.explainTable(tableOf(sheet, hands)));
  } catch (error) {
    return apart(game, hands, problemOf(error), true);
  }
}

/** With every seat of the sheet at its own index, those too that play none of these rounds. They come last. */
function explainRounds(game: Game, sheet: Sheet, dealt: readonly (readonly SeatHand[])[]): RoundsExplanation {
  const { rounds, kept } = roundsOf(sheet, dealt);
  const found = game.explainTable({ rounds });
  if (kept.length === sheet.seats.length) return found;
  const absent = { total: 0, rank: kept.length + 1, tieBreaks: [], cards: [], rules: [], broken: [] };
  const spread = (list: unknown[], none: unknown): unknown => sheet.seats.map((_, i) => list[kept.indexOf(i)] ?? none);
  return JSON.parse(JSON.stringify(found), (key, value: unknown): unknown => {
    if (!Array.isArray(value)) return key === "seat" ? kept[value as number] : value;
    if (key === "totals") return spread(value, 0);
    if (key !== "seats" && key !== "winners") return value;
    return typeof value[0] === "number" ? value.map((seat: number) => kept[seat]) : spread(value, absent);
  }) as RoundsExplanation;
}

function scoreRounds(game: Game, sheet: Sheet, dealt: readonly (readonly SeatHand[])[], played: number): Scores {
  const tried = new Map<number, RoundsExplanation | Problem>();
  function first(count: number): RoundsExplanation | Problem {
    try {
      if (!tried.has(count)) tried.set(count, explainRounds(game, sheet, dealt.slice(0, count)));
    } catch (error) {
      tried.set(count, problemOf(error, roundsOf(sheet, dealt.slice(0, count)).kept));
    }
    return tried.get(count) as RoundsExplanation | Problem;
  }
  const scored = (count: number): RoundsExplanation | undefined => {
    const found = count > 0 ? first(count) : undefined;
    return found && "over" in found ? found : undefined;
  };

  // The most rounds that can be scored, found by halving.
  let good = 0;
  for (let bad = dealt.length + 1, count = dealt.length; good + 1 < bad; count = (good + bad) >> 1) {
    if (scored(count)) good = count;
    else bad = count;
  }
  const known = scored(good);
  // An empty round that was begun before a correction ended the game is no fault.
  const rounds = dealt.slice(0, known?.over ? Math.max(good, played) : undefined).map((hands, round) => {
    const standings = known?.rounds[round];
    if (standings) return together(hands, standings);
    if (known?.over) return unscored(hands, { code: "too-many-rounds" });
    if (round > good) return unscored(hands, { code: "earlier-round", subject: good });
    return apart(game, hands, first(good + 1) as Problem, round === 0);
  });
  const standings = played <= good ? scored(played) : undefined;
  return { rounds, played, standings, over: !!standings?.over };
}

const latest = memo<Scores>();

/** `shown` is how many rounds the page shows, which may be one more than the sheet has begun. */
export function scoreSheet(game: Game, deck: Deck, sheet: Sheet, shown = 1): Scores {
  const lasts = partsOf(sheet).map(({ rounds }) => rounds.findLastIndex((area) => !isEmpty(area)));
  const played = Math.max(0, ...lasts) + 1;
  const length = game.game.rounds ? Math.max(roundCount(sheet), shown) : played;
  // A picker scores its edit to see what follows, and then the page does.
  return latest(deck, [game, sheet, length], () => scoreAnew(game, deck, sheet, played, length));
}

function scoreAnew(game: Game, deck: Deck, sheet: Sheet, played: number, length: number): Scores {
  const dealt = Array.from({ length }, (_, round) => handsOf({ game, deck, sheet, round }));
  if (game.game.rounds) return scoreRounds(game, sheet, dealt, played);

  // Later rounds are here only if the game once had them.
  const rounds = dealt.map((hands, round) =>
    round ? unscored(hands, { code: "too-many-rounds" }) : scoreOne(game, sheet, hands),
  );
  return { rounds, played, standings: played === 1 ? rounds[0]?.standings : undefined, over: true };
}

/** A seat's total for the whole game. */
export function totalOf({ standings, rounds, played }: Scores, seat: number): number | undefined {
  return standings?.totals[seat] ?? (played === 1 ? rounds[0]?.seats[seat]?.explanation?.total : undefined);
}

/** For each round, each seat's total up to it, as far as that is known. */
export function runningTotals({ rounds }: Scores): (number | undefined)[][] {
  let sums: (number | undefined)[] = rounds[0]?.seats.map(() => 0) ?? [];
  return rounds.map(({ seats }) => {
    sums = sums.map((sum, seat) => {
      const total = seats[seat]?.explanation?.total;
      return sum === undefined || total === undefined ? undefined : sum + total;
    });
    return sums;
  });
}

/** What to record if the game ends now, unless something is still missing. */
export function resultOf(sheet: Sheet, scores: Scores): Pick<Result, "seats" | "draw"> | undefined {
  const { standings } = scores;
  if (!standings && (sheet.seats.length > 1 || totalOf(scores, 0) === undefined)) return undefined;
  return {
    seats: sheet.seats.map(({ id, name, team }, i) => {
      const partial = scores.rounds.slice(0, scores.played).some(({ seats }) => seats[i]?.out);
      return {
        id,
        name,
        team,
        total: totalOf(scores, i) ?? 0,
        rank: standings?.seats[i]?.rank ?? 1,
        ...(partial && { partial }),
      };
    }),
    draw: standings?.draw ?? false,
  };
}

/** Whether the present rules still give a finished game its saved result. */
export function agrees(sheet: Sheet, scores: Scores, saved: Result): boolean {
  const figures = (result: ReturnType<typeof resultOf>): string =>
    String(result?.seats.map(({ total, rank }) => [total, rank]));
  return figures(resultOf(sheet, scores)) === figures(saved);
}

/** The cards without their points, for a game whose saved totals they would contradict. */
export function withoutPoints({ rounds, played }: Scores): Scores {
  const bare = ({ rows, seat, table }: SeatScore): SeatScore => ({ rows, seat, table });
  return { rounds: rounds.map(({ seats }) => ({ seats: seats.map(bare) })), played, over: true };
}
