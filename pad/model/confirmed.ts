// What a player was asked about and left as it was, so that nobody is asked again.
import { areaOf, isEmpty, lateSeats, type Sheet, type Spot } from "./sheet.js";

/** Something about one seat, or the table, in one round. */
export interface Matter extends Spot {
  readonly key: string;
}

/** The key of a seat that has nothing at all in a round. */
export const WHOLE_SEAT = "";

/** How it is written in a round's `confirmed`. */
export function markOf({ seats }: Sheet, { owner, key }: Matter): string {
  return owner === "shared" ? key : `${seats[owner]?.id} ${key}`;
}

export function isConfirmed(sheet: Sheet, matter: Matter): boolean {
  const mark = markOf(sheet, matter);
  const spots: Spot[] = [matter, { owner: "shared", round: matter.round }];
  return spots.some((spot) => areaOf(sheet, spot).confirmed?.includes(mark));
}

/** Whether the seat has something in the round, or was confirmed to have played it with nothing. */
export function hasPlayed(sheet: Sheet, owner: number, round: number): boolean {
  const area = areaOf(sheet, { owner, round });
  return !isEmpty(area) || (!area.out && isConfirmed(sheet, { owner, round, key: WHOLE_SEAT }));
}

/** The seats that a round is still waiting for. */
export function awaitedSeats(sheet: Sheet, round: number): number[] {
  return lateSeats(sheet, round).filter((seat) => !hasPlayed(sheet, seat, round));
}
