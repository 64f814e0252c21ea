// One device's copy of a shared table, and all that can be done to it. The ledger in `local.sharing` is the only truth.
// Every function here changes that, and gives the sheet that it then shows.
import { changeTable } from "../../model/edits.js";
import { FORMAT, isOver, type Named, type Seat, type Sheet, type Stake } from "../../model/sheet.js";
import { flag, isObject, optional, shape, text } from "../../storage/shapes.js";
import { isDisputed, isVoid, merge, news, same, select, successor, type Ledger } from "./ledger.js";
import { frameOf, isAddress, isRound, isWhole, partOf, roundIds, TABLE, valuesOf, type Address } from "./parts.js";
import { claimsOf, finalOf, hasEnded, holdersOf, seatOf } from "./seating.js";
import { guestOf, HOST, invitationOf, isToken, newKey, randomText, roomOf } from "./tokens.js";
import { alone, disputedSeats, placeOf, rivalsAt, seatsOf, unseatedOf, valuesAt, versionsAt } from "./view.js";
import type { Draft, Place } from "./view.js";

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
}

export type Shared = Sheet & { readonly local: { readonly sharing: Sharing } };

const isSharing = shape({ key: isToken, me: text, ledger: (all) => isWhole(all, Infinity), listed: optional(flag) });
const checked = new WeakSet<object>();

/** An imported file may hold anything in `sharing`. */
export function isShared(sheet: Sheet | undefined): sheet is Shared {
  const sharing = sheet?.local?.sharing;
  if (!isObject(sharing) || !(checked.has(sharing) || (isAddress(sharing) && isSharing(sharing)))) return false;
  return !!checked.add(sharing);
}

export const sharingOf = ({ local }: Shared): Sharing => local.sharing;

/** An edit replaces the version that is shown, and leaves a question open. `settles` replaces every rival. */
export function write(sharing: Sharing, place: Place, values: Named<unknown>, settles = true): Sharing {
  const written = Object.entries(values).map(([field, value]) => {
    const all = versionsAt(sharing.ledger, place, field);
    const replaced = settles || !isDisputed(all) ? all : all.filter((one) => same(one.value, all[0]?.value));
    return [partOf(place.hand, field), [successor(replaced, sharing.me, value, all)]] as const;
  });
  return { ...sharing, ledger: merge(sharing.ledger, Object.fromEntries(written)) };
}

/** The host confirms each guest who has found a seat free, so that no claim which comes later can take it. */
function granting(sharing: Sharing): Sharing {
  const { me, ledger } = sharing;
  return (me === HOST && !hasEnded(ledger) ? claimsOf(ledger) : [])
    .filter(({ hand, granted }) => !granted && seatOf(ledger, hand) !== undefined)
    .reduce((next, { hand, seat, at }) => write(next, alone(hand), { seat: { seat, at } }), sharing);
}

/** The sheet that the ledger gives. What has not changed stays the same object, and is not scored again. */
export function present(sheet: Sheet, changed: Sharing): Shared {
  const sharing = granting(changed);
  const { ledger, me } = sharing;
  const { table } = frameOf(ledger);
  const seats = seatsOf(ledger).map((now) => sheet.seats.find((seat) => seat.id === now.id && same(seat, now)) ?? now);
  const disputed = disputedSeats(ledger).length > 0 || unseatedOf(ledger).some(({ granted }) => !granted);
  const only = [seatOf(ledger, me) ?? []].flat();
  // Whoever only watched may have added the game to their records, and that stands.
  const visiting = only.length !== sheet.local?.only?.length && { visitor: only.length === 0 };
  checked.add(sharing);
  const local = { ...sheet.local, ...(me === HOST ? { disputed } : { only, ...visiting }), sharing };
  return { ...sheet, table: same(sheet.table, table) ? sheet.table : table, seats, local };
}

export const amend = (sheet: Shared, change: Partial<Sharing>): Shared =>
  present(sheet, { ...sharingOf(sheet), ...change });

function writeFrame(sharing: Sharing, sheet: Sheet): Sharing {
  const { id, game, started, table } = sheet;
  const { ledger } = sharing;
  const before = frameOf(ledger);
  const seats = sheet.seats.map((seat) => seat.id);
  const removed = [...(before.removed ?? []), ...before.seats].filter((seat) => !seats.includes(seat));
  const frame = { id, game, started, table, seats, ...(removed.length > 0 && { removed }) };
  const framed = same(frame, before) ? sharing : write(sharing, alone(TABLE), { frame }, false);
  if (isOver(sheet) === hasEnded(ledger)) return framed;
  const final = isOver(sheet) ? { seats: sheet.seats, holders: Object.fromEntries(holdersOf(ledger)) } : null;
  return write(framed, alone(TABLE), { final });
}

/** Writes what an edit changed, as far as this device may change it. */
export function record(before: Sheet, after: Sheet): Sheet {
  if (!isShared(before)) return after;
  let sharing = sharingOf(before);
  const { ledger, me } = sharing;
  const ids = roundIds(before.table);
  // Removing a round or a seat touches no entry, and neither does putting it back.
  const touches = same(before.table.dropped, after.table.dropped) && !isOver(before);
  for (const seat of touches ? after.seats : []) {
    const was = before.seats.find(({ id }) => id === seat.id);
    const place = placeOf(ledger, seat.id);
    if (seat === was || (me !== HOST && place.hand !== me) || frameOf(ledger).removed?.includes(seat.id)) continue;
    const [old, now] = [was ? valuesOf(was, ids) : {}, valuesOf(seat, ids)];
    const fields = Object.keys({ ...old, ...now }).filter((field) => !same(old[field], now[field]));
    sharing = write(sharing, place, Object.fromEntries(fields.map((field) => [field, now[field]])), false);
  }
  return present(after, me === HOST ? writeFrame(sharing, after) : sharing);
}

/** The same sheet if nothing is new to it. */
export function absorb(sheet: Shared, incoming: Ledger): Shared {
  const { ledger } = sharingOf(sheet);
  const added = news(incoming, ledger);
  return isVoid(added) ? sheet : amend(sheet, { ledger: merge(ledger, added) });
}

/**
 * Takes the server's whole table. A guest cannot pass on what another entered, so forgets whatever of that the server
 * has lost, and shows what the host has. It returns with its author.
 */
export function rejoin(sheet: Shared, table: Ledger): Shared {
  const { ledger: before, me } = sharingOf(sheet);
  const ledger = merge(
    select(before, ({ by }) => me === HOST || by === HOST || by === me),
    table,
  );
  return same(ledger, before) ? sheet : amend(sheet, { ledger });
}

/** Makes this device the host. It keeps the seats in `held`, and the others are free. */
export function host(sheet: Sheet, held: readonly string[], listed: boolean): Shared {
  const key = newKey();
  const invitation = invitationOf(key);
  const { id, game, started, seats } = sheet;
  const { dropped: _, ...table } = sheet.table;
  let sharing: Sharing = { room: roomOf(invitation), invitation, key, me: HOST, ledger: {}, listed };
  sharing = write(sharing, alone(TABLE), { frame: { id, game, started, table, seats: seats.map((seat) => seat.id) } });
  for (const seat of seats) {
    const values = { ...valuesOf(seat, roundIds(table)), seat: held.includes(seat.id) && { seat: seat.id, at: 0 } };
    sharing = write(sharing, alone(seat.id), Object.fromEntries(Object.entries(values).filter(([, value]) => value)));
  }
  return present({ ...sheet, changed: Date.now() }, sharing);
}

/** Tells a table's guests where its next game is. Only an unlisted one takes an invitation. */
export function leadOn(sheet: Shared, { room, invitation, listed }: Sharing): Shared {
  return present(sheet, write(sharingOf(sheet), alone(TABLE), { next: listed ? { room } : { room, invitation } }));
}

/** A guest's first copy. */
export function guestCopy(address: Address, ledger: Ledger): Shared {
  const key = newKey();
  const { id, game, started, table } = frameOf(ledger);
  const sheet: Sheet = { format: FORMAT, id, game, started, changed: Date.now(), table, seats: [] };
  return present(sheet, { ...address, key, me: guestOf(key), ledger: merge({}, ledger) });
}

function claim(sharing: Sharing, hand: string, seat: string | null): Sharing {
  const last = claimsOf(sharing.ledger).find((other) => other.hand === hand)?.at ?? 0;
  return write(sharing, alone(hand), { seat: { seat, at: Math.max(Date.now(), last + 1) } });
}

/** A guest takes a seat, moves to another or leaves. */
export function sit(sheet: Shared, seat: string | null): Shared {
  const sharing = sharingOf(sheet);
  return present(sheet, claim({ ...sharing, stake: sheet.table.stake }, sharing.me, seat));
}

/** The host gives a hand a seat or none. Whoever sat there gets up, and takes their entries along. */
export function seatHand(sheet: Shared, hand: string, seat: string | null): Shared {
  const sharing = sharingOf(sheet);
  const rivals = claimsOf(sharing.ledger).filter((other) => seat !== null && other.seat === seat && other.granted);
  const cleared = rivals.reduce((next, other) => claim(next, other.hand, null), sharing);
  return present(sheet, claim(cleared, hand, seat));
}

/** The host fills in a seat from now on, starting from what it shows. */
export function takeOver(sheet: Shared, seat: string): Shared {
  const { ledger } = sharingOf(sheet);
  const [place, kept] = [placeOf(ledger, seat), seatHand(sheet, seat, seat)];
  const values = valuesOf(sheet.seats.find(({ id }) => id === seat) as Seat, roundIds(sheet.table));
  return place.hand === seat ? kept : adopt(kept, seat, { hand: seat, by: HOST, values });
}

export const discard = (sheet: Shared, { hand, kept }: Draft): Shared =>
  kept ? present(sheet, write(sharingOf(sheet), alone(hand), { [kept]: null })) : sheet;

/** Puts a draft in a seat, and sets aside what it replaces. What was entered in a removed round goes to `round`. */
export function adopt(sheet: Shared, seat: string, draft: Draft, round = 0): Shared {
  let sharing = sharingOf(discard(sheet, draft));
  const { ledger, me } = sharing;
  const [place, ids, rivals] = [placeOf(ledger, seat), roundIds(sheet.table), rivalsAt(ledger, seat)];
  const fieldFor = (field: string): string => (isRound(field) && !ids.includes(field) ? (ids[round] ?? field) : field);
  const values = Object.fromEntries(Object.entries(draft.values).map(([field, value]) => [fieldFor(field), value]));
  const shown = valuesAt(ledger, place);
  const replaced = Object.keys(values).filter((field) => !same(shown[field], values[field]));
  const before = { by: me, values: Object.fromEntries(replaced.map((field) => [field, shown[field] ?? null])) };
  for (const { by, values: lost } of rivals.length > 0 ? rivals : [before]) {
    if (same(lost, values) || same(lost, {})) continue;
    sharing = write(sharing, alone(place.hand), { [`aside-${randomText(6)}`]: { by, values: lost } });
  }
  const next = present(sheet, write(sharing, place, values));
  const final = finalOf(sharingOf(next).ledger)?.seats.find(({ id }) => id === seat);
  if (!final || Object.entries(values).every(([field, value]) => same(value, valuesOf(final, ids)[field]))) return next;
  // The verdict was given on other cards.
  return record(next, changeTable(next, next.table.result ? { reopened: true } : { closed: false })) as Shared;
}
