// What a guest may change. The live server and a device that opens a reply apply the same rules.
import { authorOf, versionsOf, type Ledger, type Version } from "./ledger.js";
import { frameOf, hasEnded, partOf, REMOVED, seatOf } from "./parts.js";
import { HOST } from "./tokens.js";

/** A seat has two holders only while the host has yet to choose between them. */
export function holdersOf(ledger: Ledger, seat: string): string[] {
  return versionsOf(ledger, partOf(seat, "holder")).flatMap(({ value }) => (value as string | null) ?? []);
}

export function freeSeats(ledger: Ledger): string[] {
  return hasEnded(ledger) ? [] : frameOf(ledger).seats.filter((seat) => holdersOf(ledger, seat).length === 0);
}

export function isSeated(ledger: Ledger, guest: string): boolean {
  return frameOf(ledger).seats.some((seat) => holdersOf(ledger, seat).includes(guest));
}

/** The one seat that a guest's change is for. Undefined if it reaches further, or speaks for someone else. */
export function seatChanged(ledger: Ledger, guest: string, change: Ledger): string | undefined {
  const seat = seatOf(Object.keys(change)[0] ?? "");
  const known = frameOf(ledger).seats.includes(seat) || versionsOf(ledger, partOf(seat, "hand")).length > 0;
  const allowed = (part: string, { by, value }: Version): boolean =>
    by === guest &&
    seatOf(part) === seat &&
    !(part === partOf(seat, "holder") && value !== null && value !== guest) &&
    !(part === partOf(seat, "hand") && value === REMOVED);
  const parts = Object.entries(change);
  return known && parts.every(([part, versions]) => versions.every((one) => allowed(part, one))) ? seat : undefined;
}

/** Whether the guest holds the seat, or takes it while it is free. */
export function mayWrite(ledger: Ledger, guest: string, change: Ledger): boolean {
  const seat = seatChanged(ledger, guest, change);
  if (seat === undefined) return false;
  const holders = holdersOf(ledger, seat);
  if (holders.length > 0) return holders.includes(guest);
  return versionsOf(change, partOf(seat, "holder")).length > 0 && !isSeated(ledger, guest);
}

/**
 * A guest's change, unable to replace what another holder of the seat wrote, whatever its clocks claim. It becomes a
 * rival instead. Once the game is over, the host holds every seat.
 */
export function confine(ledger: Ledger, guest: string, change: Ledger): Ledger {
  const over = hasEnded(ledger);
  const confined = Object.entries(change).map(([part, versions]) => {
    const others = [...holdersOf(ledger, seatOf(part)), ...(over ? [HOST] : [])].filter((one) => one !== guest);
    const kept = ([writer]: [string, number]): boolean => !others.includes(authorOf(writer));
    return [
      part,
      versions.map((one) => ({ ...one, clock: Object.fromEntries(Object.entries(one.clock).filter(kept)) })),
    ];
  });
  return Object.fromEntries(confined) as Ledger;
}
