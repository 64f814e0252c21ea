// One device's copy of a shared table, and all that can be done to it. A change that adds nothing gives the same copy.
import type { Named, Seat, Stake } from "../../model/sheet.js";
import { isDisputed, isVoid, merge, news, same, select, successor, type Ledger } from "./ledger.js";
import { frameOf, isRound, partOf, roundIds, TABLE, valuesOf, type Address } from "./parts.js";
import { claimsOf, finalOf, handAt, hasEnded, seatOf } from "./seating.js";
import { HOST, randomText } from "./tokens.js";
import { nameOn, rivalsAt, seatsOf, valuesAt, versionsAt, type Draft } from "./view.js";

export interface Sharing extends Address {
  /** This device's secret. */
  readonly key: string;
  /** Its name as an author. */
  readonly me: string;
  readonly ledger: Ledger;
  /** For the host: whether the lobby shows the table. */
  readonly listed?: boolean;
  /** For a guest: the stake as they last saw it. */
  readonly stake?: Stake | undefined;
  /** For a guest: how often `rejoin` has forgotten something. */
  readonly forgot?: number;
}

export type Change = (sharing: Sharing) => Sharing;

export function absorb(sharing: Sharing, incoming: Ledger): Sharing {
  const added = news(incoming, sharing.ledger);
  return isVoid(added) ? sharing : { ...sharing, ledger: merge(sharing.ledger, added) };
}

/** What a device can be sure will come back to the server. A guest cannot pass on what another guest entered. */
const lasting = ({ ledger, me }: Sharing): Ledger =>
  select(ledger, ({ by }) => me === HOST || by === HOST || by === me);

/** Takes the server's whole table. A guest forgets what that has lost of other guests, and shows what the host has. */
export function rejoin(sharing: Sharing, table: Ledger): Sharing {
  const ledger = merge(lasting(sharing), table);
  if (isVoid(news(sharing.ledger, ledger))) return absorb(sharing, table);
  return { ...sharing, ledger, forgot: (sharing.forgot ?? 0) + 1 };
}

/** What two tabs have, together. One that slept through a `rejoin` does not bring back what the other forgot. */
export function joinTabs(theirs: Sharing, ours: Sharing): Sharing {
  if (theirs.forgot === ours.forgot) return absorb(theirs, ours.ledger);
  return (theirs.forgot ?? 0) > (ours.forgot ?? 0) ? absorb(theirs, lasting(ours)) : absorb(ours, lasting(theirs));
}

/** An edit replaces the version that is shown, and leaves a question open. `settles` replaces every rival. */
export function write(sharing: Sharing, hand: string, values: Named<unknown>, settles = true): Sharing {
  const written = Object.entries(values).map(([field, value]) => {
    const all = versionsAt(sharing.ledger, hand, field);
    const replaced = settles || !isDisputed(all) ? all : all.filter((one) => same(one.value, all[0]?.value));
    return [partOf(hand, field), [successor(replaced, sharing.me, value, all)]] as const;
  });
  return absorb(sharing, Object.fromEntries(written));
}

/** The host confirms each guest who has found a seat free, so that no claim which comes later can take it. */
export function grant(sharing: Sharing): Sharing {
  const { me, ledger } = sharing;
  return (me === HOST && !hasEnded(ledger) ? claimsOf(ledger) : [])
    .filter(({ hand, granted }) => !granted && seatOf(ledger, hand) !== undefined)
    .reduce(
      (next, { hand, seat, at, name }) => write(next, hand, { seat: { seat, at, ...(name && { name }) } }),
      sharing,
    );
}

function claim(sharing: Sharing, hand: string, seat: string | null): Sharing {
  const last = claimsOf(sharing.ledger).find((other) => other.hand === hand)?.at ?? 0;
  const name = seat !== hand && nameOn(sharing.ledger, seat);
  return write(sharing, hand, { seat: { seat, at: Math.max(Date.now(), last + 1), ...(name && { name }) } });
}

/** A guest takes a seat, moves to another or leaves. */
export const sit = (sharing: Sharing, seat: string | null): Sharing =>
  claim({ ...sharing, stake: frameOf(sharing.ledger).table.stake }, sharing.me, seat);

/** The host gives a hand a seat or none. Whoever sat there gets up, and takes their entries along. */
export function seatHand(sharing: Sharing, hand: string, seat: string | null): Sharing {
  const rivals = claimsOf(sharing.ledger).filter((other) => seat !== null && other.seat === seat && other.granted);
  const cleared = rivals.reduce((next, other) => claim(next, other.hand, null), sharing);
  return claim(cleared, hand, seat);
}

/** The host fills in a seat from now on, starting from what it shows. */
export function takeOver(sharing: Sharing, seat: string): Sharing {
  const { ledger } = sharing;
  const kept = seatHand(sharing, seat, seat);
  const values = valuesOf(seatsOf(ledger).find(({ id }) => id === seat) as Seat, roundIds(frameOf(ledger).table));
  return handAt(ledger, seat) === seat ? kept : adopt(kept, { seat, hand: seat, by: HOST, values });
}

export const discard = (sharing: Sharing, { hand, kept }: Draft): Sharing =>
  kept ? write(sharing, hand, { [kept]: null }) : sharing;

/** Puts a draft in its seat, and sets aside what it replaces. What was entered in a removed round goes to `round`. */
export function adopt(sharing: Sharing, draft: Draft, round = 0): Sharing {
  const { seat } = draft;
  if (seat === undefined) return sharing;
  const { ledger, me } = sharing;
  const frame = frameOf(ledger);
  const [hand, ids, rivals] = [handAt(ledger, seat), roundIds(frame.table), rivalsAt(ledger, seat)];
  const fieldFor = (field: string): string => (isRound(field) && !ids.includes(field) ? (ids[round] ?? field) : field);
  const values = Object.fromEntries(Object.entries(draft.values).map(([field, value]) => [fieldFor(field), value]));
  const shown = valuesAt(ledger, hand);
  const replaced = Object.keys(values).filter((field) => !same(shown[field], values[field]));
  const before = { by: me, values: Object.fromEntries(replaced.map((field) => [field, shown[field] ?? null])) };
  let next = write(discard(sharing, draft), hand, values);
  for (const { by, values: lost } of rivals.length > 0 ? rivals : [before]) {
    if (same(lost, values) || same(lost, {})) continue;
    next = write(next, hand, { [`aside-${randomText(6)}`]: { by, values: lost } });
  }
  const final = me === HOST && finalOf(ledger)?.seats.find(({ id }) => id === seat);
  if (!final || Object.entries(values).every(([field, value]) => same(value, valuesOf(final, ids)[field]))) return next;
  // The verdict was given on other cards.
  const table = { ...frame.table, ...(frame.table.result ? { reopened: true } : { closed: false }) };
  return write(next, TABLE, { frame: { ...frame, table }, final: null }, false);
}

/** Tells a table's guests where its next game is. Only an unlisted one takes an invitation. */
export const leadOn = (sharing: Sharing, { room, invitation, listed }: Sharing): Sharing =>
  write(sharing, TABLE, { next: listed ? { room } : { room, invitation } });
