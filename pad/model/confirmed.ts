// What a player was asked about and left as it was, so that nobody is asked again.
import { changeArea } from "./edits.js";
import { areaOf, mayChange, type Sheet, type Spot } from "./sheet.js";

/** Something about one seat, or the table, in one round. */
export interface Matter extends Spot {
  readonly key: string;
}

function markOf({ seats }: Sheet, { owner, key }: Matter): string {
  return owner === "shared" ? key : `${seats[owner]?.id} ${key}`;
}

export function isConfirmed(sheet: Sheet, matter: Matter): boolean {
  const mark = markOf(sheet, matter);
  const spots: Spot[] = [matter, { owner: "shared", round: matter.round }];
  return spots.some((spot) => areaOf(sheet, spot).confirmed?.includes(mark));
}

/** A guest writes in the own seat and a host in the table, so that neither's answer is a rival to the other's edit. */
export function confirm(sheet: Sheet, matters: readonly Matter[]): Sheet {
  return matters.reduce((next, matter) => {
    if (isConfirmed(next, matter)) return next;
    const spot: Spot = mayChange(sheet, "shared") ? { owner: "shared", round: matter.round } : matter;
    return changeArea(next, spot, { confirmed: [...(areaOf(next, spot).confirmed ?? []), markOf(sheet, matter)] });
  }, sheet);
}
