// Who wins a table, or a game of several rounds.
import { run } from "./evaluate.js";
import { listOf } from "./file.js";
import type { Game } from "./game.js";
import { arrayOf, keysOf, objectOf } from "./given.js";
import { readTable } from "./read.js";
import { explainSeats, type SeatExplanation } from "./score.js";
import { emptySeat, refuse, sum, type Table } from "./state.js";

interface Standing {
  total: number;
  rank: number;
  tieBreaks: number[];
}

export interface Standings {
  totals: number[];
  seats: (Standing & { name?: string; team?: string; broken: string[] })[];
  teams: (Standing & { team: string; seats: number[] })[];
  winners: number[];
  draw: boolean;
  rounds?: Standings[];
  over?: boolean;
}

export interface Played {
  standings: Standings;
  /** The seats of each round. */
  explanations: SeatExplanation[][];
}

export function play(game: Game, input: unknown): Played {
  const { rounds: rule, requires = {} } = game.file;
  if (!rule || objectOf(input, "A table")["rounds"] === undefined) return playRound(readTable(game, input));

  const given = arrayOf(keysOf(input, "A game", ["rounds"]).get("rounds"), "rounds");
  const earlier: Table[] = [];
  const played: Played[] = [];
  let over = false;
  for (const round of given) {
    if (over) refuse("too-many-rounds", "The game was over before this round.");
    const table = readTable(game, round, { earlier });
    played.push(playRound(table));
    earlier.push(table);
    const ended = run(rule.until ?? "false", { table, seat: table.seats[0] ?? emptySeat() });
    over = ended === true || earlier.length >= (rule.max ?? 256);
  }
  const last = earlier.at(-1) ?? refuse("bad-hand", "A game needs a round.");
  const rounds = played.map(({ standings }) => standings);
  const seats = last.seats.map(({ before, total }, i) => ({
    total: sum([before, total]),
    broken: Object.keys(requires).filter((name) => rounds.some((round) => round.seats[i]?.broken.includes(name))),
  }));
  return {
    standings: { ...rank(last, seats), rounds, over },
    explanations: played.flatMap(({ explanations }) => explanations),
  };
}

function playRound(table: Table): Played {
  const seats = explainSeats(table);
  return { standings: rank(table, seats), explanations: [seats] };
}

function rank(table: Table, scores: { total: number; broken: string[] }[]): Standings {
  const { order = "highest", tieBreak } = table.game.file;
  const tieBreaks = listOf(tieBreak).map((entry) => (typeof entry === "string" ? { expr: entry } : entry));
  const signs = [order, ...tieBreaks.map((entry) => entry.order)].map((way) => (way === "lowest" ? -1 : 1));
  const totals = scores.map((score) => score.total);
  const figures = table.seats.map((seat, i) => [
    totals[i] ?? 0,
    ...tieBreaks.map(({ expr }) => Number(run(expr, { table, seat }))),
  ]);

  const indexes = [...table.seats.keys()];
  // A team is spelt as its first seat spells it.
  const sideOf = (i: number) => {
    const team = table.seats[i]?.team?.toLowerCase();
    return table.seats.find((seat) => seat.team?.toLowerCase() === team)?.team ?? i;
  };
  const members = (side: string | number) => indexes.filter((i) => sideOf(i) === side);
  const figuresOf = (side: string | number) => signs.map((_, k) => sum(members(side).map((i) => figures[i]?.[k] ?? 0)));
  const lead = (a: number[], b: number[]) =>
    signs.map((sign, k) => sign * ((a[k] ?? 0) - (b[k] ?? 0))).find(Boolean) ?? 0;
  const sides = [...new Set(indexes.map(sideOf))];
  const rankOf = (side: string | number) =>
    1 + sides.filter((other) => lead(figuresOf(other), figuresOf(side)) > 0).length;
  const standing = (side: string | number, [total = 0, ...rest]: number[] = []): Standing => ({
    total,
    rank: rankOf(side),
    tieBreaks: rest,
  });

  return {
    totals,
    seats: table.seats.map(({ name, team }, i) => ({
      ...(name === undefined ? {} : { name }),
      ...(team === undefined ? {} : { team: String(sideOf(i)) }),
      ...standing(sideOf(i), figures[i]),
      broken: scores[i]?.broken ?? [],
    })),
    teams: sides
      .filter((side) => typeof side === "string")
      .map((team) => ({ ...standing(team, figuresOf(team)), team, seats: members(team) })),
    winners: indexes.filter((i) => rankOf(sideOf(i)) === 1),
    draw: sides.filter((side) => rankOf(side) === 1).length > 1,
  };
}
