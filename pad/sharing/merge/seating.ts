// Who sits where. It is a mapping apart from the entries, so a person who moves takes them along.
import { memo } from "../../model/memo.js";
import { isOver, type Named, type Seat, type Sheet } from "../../model/sheet.js";
import { same, valueOf, versionsOf, type Ledger } from "./ledger.js";
import { fieldOf, FINAL, frameOf, handOf } from "./parts.js";
import { HOST } from "./tokens.js";

/** The seat that a hand asks for, or was given. The host keeps a seat by giving it to the seat's own hand. */
export interface Claim {
  readonly hand: string;
  readonly seat: string | null;
  readonly at: number;
  /** The name that was on the seat when a guest took it. */
  readonly name?: string;
  /** The host has made it, or seen it. */
  readonly granted: boolean;
}

/** The seats as the host ended the game, which nothing that comes late can alter. */
export interface Final {
  readonly seats: readonly Seat[];
  readonly holders: Named<string>;
  /** The table's, by which their rounds are numbered. */
  readonly dropped?: readonly number[];
}

export const hasEnded = (ledger: Ledger): boolean => isOver({ table: frameOf(ledger).table } as Sheet);

/** A link may bring a corrected result alone. The seats of the earlier one then stand only if they have its rounds. */
export function finalOf(ledger: Ledger): Final | null {
  const final = hasEnded(ledger) ? (valueOf(versionsOf(ledger, FINAL)) as Final | null) : null;
  return final && same(final.dropped, frameOf(ledger).table.dropped) ? final : null;
}

/** The last claim of each hand, the strongest first: those granted, and then the earliest. */
export function claimsOf(ledger: Ledger): Claim[] {
  const byGrant = (a: Claim, b: Claim): number => Number(b.granted) - Number(a.granted);
  const claims = Object.entries(ledger).flatMap(([part, versions]) =>
    (fieldOf(part) === "seat" ? versions : [])
      .map(({ by, value }) => ({ seat: null, at: 0, ...(value as object), hand: handOf(part), granted: by === HOST }))
      .sort((a, b) => b.at - a.at || byGrant(a, b))
      .slice(0, 1),
  );
  return claims.sort((a, b) => byGrant(a, b) || a.at - b.at || (a.hand < b.hand ? -1 : 1));
}

const seatings = memo<ReadonlyMap<string, string>>();

/** The hand at each seat that is not free. Nearly every question about a ledger asks this first. */
export const holdersOf = (ledger: Ledger): ReadonlyMap<string, string> => seatings(ledger, [], () => seatAll(ledger));

function seatAll(ledger: Ledger): Map<string, string> {
  const final = finalOf(ledger);
  if (final) return new Map(Object.entries(final.holders));
  const { seats } = frameOf(ledger);
  const claims = claimsOf(ledger).reverse();
  return new Map(claims.flatMap(({ seat, hand }) => (seat !== null && seats.includes(seat) ? [[seat, hand]] : [])));
}

/** The hand that edits of a seat go to. That is the seat's own unless a guest sits there. */
export const handAt = (ledger: Ledger, seat: string): string => holdersOf(ledger).get(seat) ?? seat;

export const seatOf = (ledger: Ledger, hand: string): string | undefined =>
  [...holdersOf(ledger)].find(([, holder]) => holder === hand)?.[0];

export function freeSeats(ledger: Ledger): string[] {
  const holders = holdersOf(ledger);
  return hasEnded(ledger) ? [] : frameOf(ledger).seats.filter((seat) => !holders.has(seat));
}
