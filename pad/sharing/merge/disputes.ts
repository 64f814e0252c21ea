// Two different edits of one seat, as the whole seats between which someone must choose.
import type { Named } from "../../model/sheet.js";
import { canonical, same, select, shown, versionsOf, type Ledger } from "./ledger.js";
import { FIELDS, partOf, seatOf, TABLE } from "./parts.js";
import { holdersOf } from "./rights.js";
import { HOST } from "./tokens.js";

/** One version of a seat, or of the table if `seat` is empty. */
export interface Draft {
  readonly seat: string;
  readonly by: string;
  /** By part. */
  readonly values: Named<unknown>;
}

export const partsAt = (seat: string): string[] => (seat ? FIELDS.map((field) => partOf(seat, field)) : [TABLE]);

/** The seat as one author has it. Of two players who took it, neither borrows the other's name or cards. */
export function draftOf(ledger: Ledger, seat: string, by: string): Draft {
  const holders = holdersOf(ledger, seat);
  const others = holders.includes(by) ? holders.filter((holder) => holder !== by && holder !== HOST) : [];
  const theirs = select(ledger, (version) => !others.includes(version.by));
  return { seat, by, values: Object.fromEntries(partsAt(seat).map((part) => [part, shown(theirs, part, by)])) };
}

export function isDisputed(ledger: Ledger, part: string): boolean {
  const [first, ...others] = versionsOf(ledger, part);
  return others.some(({ value }) => !same(value, first?.value));
}

export function disputedSeats(ledger: Ledger): string[] {
  const parts = Object.keys(ledger).filter((part) => isDisputed(ledger, part));
  return [...new Set(parts.map(seatOf))].sort();
}

/** Every rival is in one of them. Empty if the seat is not disputed. */
export function rivalsAt(ledger: Ledger, seat: string): Draft[] {
  const drafts = partsAt(seat)
    .filter((part) => isDisputed(ledger, part))
    .flatMap((part) =>
      versionsOf(ledger, part).map(({ by, value }) => ({
        seat,
        by,
        values: { ...draftOf(ledger, seat, by).values, [part]: value },
      })),
    );
  return [...new Map(drafts.map((draft) => [canonical(draft.values), draft])).values()];
}
