// What a ledger shows: the seats, the questions between rival versions, and what is in no seat. It is the same on
// every device that has the same ledger.
import { isEmpty, type Area, type Named, type Seat } from "../../model/sheet.js";
import { isDisputed, latest, same, valueOf, versionsOf, type Ledger, type Version } from "./ledger.js";
import { fieldOf, FINAL, frameOf, handOf, isEntry, isRound, partOf, roundIds, TABLE } from "./parts.js";
import { seatFrom, valuesOf } from "./parts.js";
import { claimsOf, finalOf, handAt, seatOf, type Claim } from "./seating.js";
import { isToken } from "./tokens.js";

/** Some fields of a hand, as one person had them. */
export interface Draft {
  readonly hand: string;
  /** An author, or `FINAL` for what the game was finished with. */
  readonly by: string;
  readonly values: Named<unknown>;
  /** The field under which it was set aside. */
  readonly kept?: string;
  /** The seat that it could be put in, which may be `TABLE`. */
  readonly seat?: string | undefined;
  /** For a guest without a seat: their last claim, and the name on the seat that they had, or asked for. */
  readonly claim?: Claim;
  readonly satAs?: string | undefined;
}

/** The name that the host gave a seat, whoever sits there. */
export const nameOn = (ledger: Ledger, seat: string | null): string | undefined =>
  (valueOf(versionsOf(ledger, partOf(seat ?? "", "name"))) as string | null) ?? undefined;

/**
 * A seated guest's entries lie over what the host entered for the seat. A guest's own name always stands. So does the
 * one that they sat as, since a host who has not heard of them may have named the seat for somebody else.
 */
export function versionsAt(ledger: Ledger, hand: string, field: string): readonly Version[] {
  const own = versionsOf(ledger, partOf(hand, field));
  const seat = isToken(hand) && isEntry(field) && seatOf(ledger, hand);
  if (!seat || (field === "name" && valueOf(own))) return own;
  const satAs = field === "name" && claimsOf(ledger).find((claim) => claim.hand === hand && claim.seat === seat)?.name;
  const hosts = versionsOf(ledger, partOf(seat, field));
  return latest([...(satAs ? hosts.map((version) => ({ ...version, value: satAs })) : hosts), ...own]);
}

export function valuesAt(ledger: Ledger, hand: string): Named<unknown> {
  const hands = [hand, seatOf(ledger, hand)];
  const parts = Object.keys(ledger).filter((part) => hands.includes(handOf(part)));
  const fields = parts.map(fieldOf).filter(isEntry);
  return Object.fromEntries(fields.map((field) => [field, valueOf(versionsAt(ledger, hand, field))]));
}

export function seatsOf(ledger: Ledger): Seat[] {
  const { seats, table } = frameOf(ledger);
  const [ids, final] = [roundIds(table), finalOf(ledger)];
  return seats.map(
    (id) => final?.seats.find((seat) => seat.id === id) ?? seatFrom(id, valuesAt(ledger, handAt(ledger, id)), ids),
  );
}

/** The versions between which someone must choose, with only the fields in question. `seat` may be `TABLE`. */
export function rivalsAt(ledger: Ledger, seat: string): Draft[] {
  const hand = handAt(ledger, seat);
  const ids = roundIds(frameOf(ledger).table);
  const values = valuesAt(ledger, hand);
  const final = finalOf(ledger)?.seats.find(({ id }) => id === seat);
  const [ended, now] = [final, final && seatFrom(seat, values, ids)].map((one) => one && valuesOf(one, ids));
  const fields = Object.keys({ ...values, ...ended })
    .filter((field) => !isRound(field) || ids.includes(field))
    .map((field) => [field, versionsAt(ledger, hand, field)] as const)
    .filter(([field, versions]) => isDisputed(versions) || !same(ended?.[field], now?.[field]));
  if (!fields[0]) return [];

  const draft = (by: string, valueIn: (field: string, versions: readonly Version[]) => unknown): Draft => {
    return { seat, hand, by, values: Object.fromEntries(fields.map(([f, all]) => [f, valueIn(f, all) ?? null])) };
  };
  const most = fields.map(([, versions]) => versions).reduce((a, b) => (b.length > a.length ? b : a));
  const drafts = most.map(({ by }, i) => draft(by, (_, all) => valueOf([...all.slice(i), ...all])));
  if (ended) drafts.unshift(draft(FINAL, (field) => ended[field]));
  return drafts.filter((one, i) => drafts.findIndex(({ values }) => same(values, one.values)) === i);
}

export const disputedSeats = (ledger: Ledger): string[] =>
  [TABLE, ...frameOf(ledger).seats].filter((seat) => rivalsAt(ledger, seat).length > 0);

const hasCards = (values: Named<unknown>): boolean =>
  Object.entries(values).some(([field, area]) => isRound(field) && area && !isEmpty(area as Area));

/** The guests who have no seat, but have entered something or ask for one. */
export function unseatedOf(ledger: Ledger): Draft[] {
  return claimsOf(ledger).flatMap((claim) => {
    const { hand, seat, granted } = claim;
    if (!isToken(hand) || seatOf(ledger, hand) !== undefined) return [];
    const values = valuesAt(ledger, hand);
    const satAs = claim.name ?? nameOn(ledger, seat);
    return hasCards(values) || (seat !== null && !granted) ? { hand, by: hand, values, claim, satAs } : [];
  });
}

/** Those of them whom the host has yet to see. */
export const waitingOf = (ledger: Ledger): Draft[] => unseatedOf(ledger).filter(({ claim }) => !claim?.granted);

/** The versions that were not chosen, or that wait for their guest to sit, and guests' entries in removed rounds. */
export function asideOf(ledger: Ledger): Draft[] {
  const { table, seats } = frameOf(ledger);
  const ids = roundIds(table);
  return Object.entries(ledger).flatMap(([part, versions]) => {
    const [hand, field] = [handOf(part), fieldOf(part)];
    const seat = seatOf(ledger, hand) ?? [TABLE, ...seats].find((id) => id === hand);
    return versions.flatMap(({ by, value }, rival): Draft | [] => {
      const aside = field.startsWith("aside-") && (value as Draft | null);
      if (aside) return { seat, hand, by: aside.by, values: aside.values, kept: field };
      const values = { [field]: value };
      const isHidden = !ids.includes(field) || (rival > 0 && seat === undefined);
      return isToken(hand) && isHidden && hasCards(values) ? { seat, hand, by, values } : [];
    });
  });
}
