// What a ledger shows: the seats, the questions between rival versions, and what is in no seat. It is the same on
// every device that has the same ledger.
import { isEmpty, type Area, type Named, type Seat } from "../../model/sheet.js";
import { isDisputed, latest, same, valueOf, versionsOf, type Ledger, type Version } from "./ledger.js";
import { fieldOf, FINAL, frameOf, handOf, isEntry, isRound, partOf, roundIds, TABLE } from "./parts.js";
import { seatFrom, valuesOf } from "./parts.js";
import { claimsOf, finalOf, holdersOf, seatOf, type Claim } from "./seating.js";
import { isToken } from "./tokens.js";

/** A seat, and the hand that edits of it go to. That is the seat's own unless a guest sits there. */
export interface Place {
  readonly seat: string;
  readonly hand: string;
}

/** Some fields of a hand, as one person had them. */
export interface Draft {
  readonly hand: string;
  /** An author, or `FINAL` for what the game was finished with. */
  readonly by: string;
  readonly values: Named<unknown>;
  /** The field under which it was set aside. */
  readonly kept?: string;
  /** For a guest without a seat: the name on the one that they had, or asked for. */
  readonly satAs?: string | undefined;
}

/** A hand by itself, wherever it sits. */
export const alone = (hand: string): Place => ({ seat: hand, hand });

export const placeOf = (ledger: Ledger, seat: string): Place => ({ seat, hand: holdersOf(ledger).get(seat) ?? seat });

/** What the host entered for the seat, with what its guest entered over that. A guest's own name always stands. */
export function versionsAt(ledger: Ledger, { seat, hand }: Place, field: string): readonly Version[] {
  const own = versionsOf(ledger, partOf(hand, field));
  if (hand === seat || (field === "name" && valueOf(own))) return own;
  return latest([...versionsOf(ledger, partOf(seat, field)), ...own]);
}

export function valuesAt(ledger: Ledger, place: Place): Named<unknown> {
  const parts = Object.keys(ledger).filter((part) => part.startsWith(place.seat) || part.startsWith(place.hand));
  const fields = parts.map(fieldOf).filter(isEntry);
  return Object.fromEntries(fields.map((field) => [field, valueOf(versionsAt(ledger, place, field))]));
}

export function seatsOf(ledger: Ledger): Seat[] {
  const { seats, table } = frameOf(ledger);
  const [ids, final] = [roundIds(table), finalOf(ledger)];
  return seats.map(
    (id) => final?.seats.find((seat) => seat.id === id) ?? seatFrom(id, valuesAt(ledger, placeOf(ledger, id)), ids),
  );
}

/** The versions between which someone must choose, with only the fields in question. `seat` may be `TABLE`. */
export function rivalsAt(ledger: Ledger, seat: string): Draft[] {
  const place = placeOf(ledger, seat);
  const ids = roundIds(frameOf(ledger).table);
  const values = valuesAt(ledger, place);
  const final = finalOf(ledger)?.seats.find(({ id }) => id === seat);
  const [ended, now] = [final, final && seatFrom(seat, values, ids)].map((one) => one && valuesOf(one, ids));
  const fields = Object.keys({ ...values, ...ended })
    .filter((field) => !isRound(field) || ids.includes(field))
    .map((field) => [field, versionsAt(ledger, place, field)] as const)
    .filter(([field, versions]) => isDisputed(versions) || !same(ended?.[field], now?.[field]));
  if (!fields[0]) return [];

  const draft = (by: string, valueIn: (field: string, versions: readonly Version[]) => unknown): Draft => {
    return { hand: place.hand, by, values: Object.fromEntries(fields.map(([f, all]) => [f, valueIn(f, all) ?? null])) };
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

/** The guests who have no seat, but have entered something or ask for one. The host has yet to see those not granted. */
export function unseatedOf(ledger: Ledger): (Draft & Claim)[] {
  const nameOn = ({ seat }: Claim) => valueOf(versionsOf(ledger, partOf(seat ?? "", "name"))) as string | undefined;
  return claimsOf(ledger)
    .filter(({ hand }) => isToken(hand) && seatOf(ledger, hand) === undefined)
    .map((claim) => ({ ...claim, by: claim.hand, values: valuesAt(ledger, alone(claim.hand)), satAs: nameOn(claim) }))
    .filter(({ seat, granted, values }) => hasCards(values) || (seat !== null && !granted));
}

/** The versions that were not chosen, or that wait for their guest to sit, and guests' entries in removed rounds. */
export function asideOf(ledger: Ledger): Draft[] {
  const ids = roundIds(frameOf(ledger).table);
  return Object.entries(ledger).flatMap(([part, versions]) =>
    versions.flatMap(({ by, value }, rival): Draft | [] => {
      const [hand, field] = [handOf(part), fieldOf(part)];
      if (value && field.startsWith("aside-")) return { ...(value as Draft), hand, kept: field };
      const values = { [field]: value };
      const isHidden = !ids.includes(field) || (rival > 0 && seatOf(ledger, hand) === undefined);
      return isToken(hand) && isHidden && hasCards(values) ? { hand, by, values } : [];
    }),
  );
}
