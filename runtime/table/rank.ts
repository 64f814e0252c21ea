// From each seat's total and tie-breaks to the standings.
import type { Standing, Standings, TeamStanding } from "../api.js";
import { checked } from "../expressions/numbers.js";
import { nameKey } from "../names.js";
import type { Labels, Order, TableRules } from "./read.js";

/** A seat or a team. One that is `absent` sat the round out, and ranks below all who played. */
interface Side {
  readonly total: number;
  readonly tieBreaks: readonly number[];
  readonly absent?: boolean | undefined;
  /** With any, it ranks above all that have none. */
  wins?: readonly string[];
}

/** How one seat did. Once it has its rank, it serves as the seat's standing. */
export interface Result extends Side {
  rank: number;
  readonly broken: readonly string[];
}

const tierOf = ({ absent, wins }: Side): number => (absent ? -1 : wins?.length ? 1 : 0);

/** One more than the number of sides that beat this one. */
function rankOf({ tieBreaks }: TableRules, order: Order, sides: readonly Side[], side: Side): number {
  const tier = tierOf(side);
  let rank = 1;
  for (let i = 0; i < sides.length; i++) {
    const other = sides[i]!;
    let lead = other.total - side.total;
    let winner = order;
    for (let at = 0; at < tieBreaks.length && lead === 0; at++) {
      lead = other.tieBreaks[at]! - side.tieBreaks[at]!;
      winner = tieBreaks[at]!.order;
    }
    const above = tierOf(other) - tier;
    rank += +(above === 0 ? (winner === "highest" ? lead > 0 : lead < 0) : above > 0);
  }
  return rank;
}

/** In the order of their first seats. A seat with no team is a side by itself. */
function sidesOf(
  rules: TableRules,
  teams: Labels["teams"],
  results: readonly Result[],
): (Side & { seats: number[] })[] {
  const keys = results.map((_, seat) => nameKey(teams[seat]) || seat);
  return [...new Set(keys)].map((key) => {
    const seats = keys.flatMap((other, seat) => (other === key ? seat : []));
    const sum = (score: (result: Result) => number): number =>
      checked(seats.reduce((total, seat) => total + score(results[seat]!), 0));
    return {
      total: sum((result) => result.total),
      tieBreaks: rules.tieBreaks.map((_, at) => sum((result) => result.tieBreaks[at]!)),
      absent: seats.every((seat) => results[seat]!.absent),
      wins: seats.flatMap((seat) => results[seat]!.wins ?? []),
      seats,
    };
  });
}

const standingOf = ({ absent: _, ...standing }: Result, name: string | undefined): Standing =>
  name === undefined ? standing : { name, ...standing };

export function standingsOf(
  rules: TableRules,
  order: Order,
  { names, teams }: Labels,
  results: readonly Result[],
): Standings {
  const seats = Array<Standing>(results.length);
  const totals = Array<number>(results.length);
  for (let i = 0; i < results.length; i++) {
    const result = results[i]!;
    result.rank = rankOf(rules, order, results, result);
    totals[i] = result.total;
    seats[i] = names[i] === undefined && !result.absent ? result : standingOf(result, names[i]);
  }
  const ranked: TeamStanding[] = [];
  const sides = teams.some(Boolean) ? sidesOf(rules, teams, results) : undefined;
  const winningSides = sides?.filter((side) => {
    const [team, rank] = [teams[side.seats[0]!]?.trim(), rankOf(rules, order, sides, side)];
    for (const seat of side.seats) Object.assign(seats[seat]!, { rank }, team && { team });
    if (team) ranked.push({ team, total: side.total, rank, tieBreaks: side.tieBreaks, seats: side.seats });
    return rank === 1;
  });
  const winners: number[] = [];
  for (let i = 0; i < seats.length; i++) if (seats[i]!.rank === 1) winners.push(i);
  return { totals, seats, teams: ranked, winners, draw: (winningSides ?? winners).length > 1 };
}
