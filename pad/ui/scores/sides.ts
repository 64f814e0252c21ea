// Seats and teams in the order of their ranks, from a result alone, so that a saved game shows as it was won.
import { nameKey } from "../../../runtime/names.js";
import { type Result } from "../../model/sheet.js";
import { points, seatName, type Look, type Pad } from "../context.js";

export interface Side {
  readonly name: string;
  readonly seats: readonly number[];
  readonly total: number;
  readonly rank: number;
  /** A team's seats, each with its total. */
  readonly members?: string;
}

export function sidesOf(look: Look, result: Pick<Result, "seats">): Side[] {
  const sides = result.seats.flatMap(({ team, total, rank }, seat): Side | [] => {
    if (!nameKey(team)) return { name: seatName(look, result, seat), seats: [seat], total, rank };
    const seats = result.seats.flatMap((other, i) => (nameKey(other.team) === nameKey(team) ? i : []));
    const totalOf = (i: number): number => result.seats[i]?.total ?? 0;
    const members = seats.map((i) => `${seatName(look, result, i)} ${points(totalOf(i))}`).join(" · ");
    return seats[0] === seat
      ? { name: team.trim(), seats, total: seats.reduce((sum, i) => sum + totalOf(i), 0), rank, members }
      : [];
  });
  return sides.sort((a, b) => a.rank - b.rank);
}

/** The ways in which it has won outright. */
export function winsOf({ scores }: Pad, { seats }: Side): string[] {
  return [...new Set(seats.flatMap((seat) => scores.standings?.seats[seat]?.wins ?? []))];
}

export function verdict(look: Look, sides: readonly Side[]): string {
  const first = sides.filter(({ rank }) => rank === 1).map(({ name }) => name);
  if (sides.length < 2) return "";
  return first.length > 1 ? `${look.say("draw")}: ${first.join(", ")}` : look.say("winner", first.join());
}
