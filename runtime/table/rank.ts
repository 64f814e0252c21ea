// From each seat's total and tie-breaks to the standings.
import type { Explanation, Standing, Standings, TeamStanding } from "../api.js";
import { checked } from "../expressions/numbers.js";
import { nameKey } from "../names.js";
import type { Labels, TableRules } from "./read.js";

/** By seat. */
export interface Results {
  readonly totals: number[];
  readonly tieBreaks: (readonly number[])[];
  readonly broken: (readonly string[])[];
  /** Who sat the round out, if anybody did. They rank below all who played. */
  readonly absent?: readonly boolean[] | undefined;
  readonly explanations?: readonly Explanation[] | undefined;
}

type Scores = Pick<Results, "totals" | "tieBreaks" | "absent">;

/** One more than the number of sides that beat this one. */
function rankOf(rules: TableRules, { totals, tieBreaks, absent }: Scores, side: number): number {
  let rank = 1;
  for (let other = 0; other < totals.length; other++) {
    if (absent && absent[other] !== absent[side]) {
      rank += +absent[side]!;
      continue;
    }
    let lead = totals[other]! - totals[side]!;
    let { order } = rules;
    for (let at = 0; lead === 0 && other !== side && at < rules.tieBreaks.length; at++) {
      lead = tieBreaks[other]![at]! - tieBreaks[side]![at]!;
      order = rules.tieBreaks[at]!.order;
    }
    rank += +(order === "highest" ? lead > 0 : lead < 0);
  }
  return rank;
}

/** The seats of each side, in the order of their first seats. */
function sidesOf(teams: Labels["teams"]): number[][] {
  const keys = teams.map((team) => nameKey(team));
  const sides = keys.map((key, seat) => keys.flatMap((other, i) => (i === seat || (key && other === key) ? i : [])));
  return sides.filter(([first], seat) => first === seat);
}

export function standingsOf(rules: TableRules, { names, teams }: Labels, results: Results): Standings {
  const { totals, tieBreaks, broken, absent, explanations } = results;
  const seats: { -readonly [Part in keyof Standing]: Standing[Part] }[] = [];
  let hasTeams = false;
  for (let i = 0; i < totals.length; i++) {
    seats.push({ total: totals[i]!, rank: rankOf(rules, results, i), tieBreaks: tieBreaks[i]!, broken: broken[i]! });
    if (names[i] !== undefined) seats[i] = { name: names[i]!, ...seats[i]! };
    hasTeams ||= teams[i] !== undefined;
  }
  const ranked: TeamStanding[] = [];
  const sides = hasTeams ? sidesOf(teams) : undefined;
  if (sides) {
    const sum = (side: number[], score: (seat: number) => number): number =>
      checked(side.reduce((total, seat) => total + score(seat), 0));
    const sums = {
      totals: sides.map((side) => sum(side, (seat) => totals[seat]!)),
      tieBreaks: sides.map((side) => rules.tieBreaks.map((_, at) => sum(side, (seat) => tieBreaks[seat]![at]!))),
      absent: absent && sides.map((side) => side.every((seat) => absent[seat])),
    };
    sides.forEach((side, i) => {
      const [team, rank] = [teams[side[0]!]?.trim(), rankOf(rules, sums, i)];
      for (const seat of side) Object.assign(seats[seat]!, { rank }, team && { team });
      if (team) ranked.push({ team, total: sums.totals[i]!, rank, tieBreaks: sums.tieBreaks[i]!, seats: side });
    });
  }
  explanations?.forEach((explanation, i) => Object.assign(seats[i]!, explanation));
  const winners: number[] = [];
  for (let i = 0; i < seats.length; i++) if (seats[i]!.rank === 1) winners.push(i);
  const winningSides = sides?.filter(([first]) => seats[first!]!.rank === 1) ?? winners;
  return { totals, seats, teams: ranked, winners, draw: winningSides.length > 1 };
}
