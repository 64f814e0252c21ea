// Between a copy and the sheet that the rest of the pad knows: `record` leads in, and `present` out.
import { FORMAT, isOver, type Seat, type Sheet } from "../../model/sheet.js";
import { flag, isObject, natural, optional, shape, text } from "../../storage/shapes.js";
import { grant, seatHand, write, type Sharing } from "./copy.js";
import { merge, same, type Ledger } from "./ledger.js";
import { frameFrom, frameOf, isAddress, isWhole, roundIds, TABLE, valuesOf, type Address } from "./parts.js";
import { handAt, hasEnded, holdersOf, seatOf } from "./seating.js";
import { guestOf, HOST, invitationOf, isToken, newKey, roomOf } from "./tokens.js";
import { disputedSeats, seatsOf, waitingOf } from "./view.js";

const isSharing = shape({
  key: isToken,
  me: text,
  ledger: (all) => isWhole(all, Infinity),
  listed: optional(flag),
  forgot: optional(natural),
});
const checked = new WeakSet<object>();

/** Undefined unless the sheet is shared. An imported file may hold anything in `sharing`. */
export function sharingOf(sheet: Sheet | undefined): Sharing | undefined {
  const sharing = sheet?.local?.sharing;
  if (!isObject(sharing) || !(checked.has(sharing) || (isAddress(sharing) && isSharing(sharing)))) return undefined;
  checked.add(sharing);
  return sharing as unknown as Sharing;
}

/** The sheet that the ledger gives. What has not changed stays the same object, and is not scored again. */
export function present(sheet: Sheet, changed: Sharing): Sheet {
  const sharing = grant(changed);
  const { ledger, me } = sharing;
  const { table } = frameOf(ledger);
  const seats = seatsOf(ledger).map((now) => sheet.seats.find((seat) => seat.id === now.id && same(seat, now)) ?? now);
  const disputed = disputedSeats(ledger).length > 0 || waitingOf(ledger).length > 0;
  const only = [seatOf(ledger, me) ?? []].flat();
  // Whoever only watched may have added the game to their records, and that stands.
  const visiting = only.length !== sheet.local?.only?.length && { visitor: only.length === 0 };
  checked.add(sharing);
  const local = { ...sheet.local, ...(me === HOST ? { disputed } : { only, ...visiting }), sharing };
  return { ...sheet, table: same(sheet.table, table) ? sheet.table : table, seats, local };
}

function writeSeats(sharing: Sharing, before: readonly Seat[], { seats, table }: Sheet): Sharing {
  const { ledger, me } = sharing;
  const ids = roundIds(table);
  return seats.reduce((next, seat) => {
    const [was, hand] = [before.find(({ id }) => id === seat.id), handAt(ledger, seat.id)];
    if (seat === was || (me !== HOST && hand !== me) || frameOf(ledger).removed?.includes(seat.id)) return next;
    const [old, now] = [was ? valuesOf(was, ids) : {}, valuesOf(seat, ids)];
    const fields = Object.keys({ ...old, ...now }).filter((field) => !same(old[field], now[field]));
    return write(next, hand, Object.fromEntries(fields.map((field) => [field, now[field]])), false);
  }, sharing);
}

function writeFrame(sharing: Sharing, sheet: Sheet): Sharing {
  const { ledger } = sharing;
  const [before, after] = [frameOf(ledger), frameFrom(sheet)];
  const removed = [...(before.removed ?? []), ...before.seats].filter((seat) => !after.seats.includes(seat));
  const frame = { ...after, ...(removed.length > 0 && { removed }) };
  const framed = same(frame, before) ? sharing : write(sharing, TABLE, { frame }, false);
  if (isOver(sheet) === hasEnded(ledger)) return framed;
  const final = { seats: sheet.seats, holders: Object.fromEntries(holdersOf(ledger)), dropped: sheet.table.dropped };
  return write(framed, TABLE, { final: isOver(sheet) ? final : null });
}

/** Writes what an edit changed, as far as this device may change it. */
export function record(before: Sheet, after: Sheet): Sheet {
  const sharing = sharingOf(before);
  if (!sharing) return after;
  // Removing a round or a seat touches no entry, and neither does putting it back.
  const touches = same(before.table.dropped, after.table.dropped) && !isOver(before);
  const entered = touches ? writeSeats(sharing, before.seats, after) : sharing;
  return present(after, sharing.me === HOST ? writeFrame(entered, after) : entered);
}

/** Makes this device the host. It keeps the seats in `held`, and the others are free. */
export function host(sheet: Sheet, held: readonly string[], listed: boolean): Sheet {
  const key = newKey();
  const invitation = invitationOf(key);
  const { dropped: _, ...table } = sheet.table;
  const opened = { ...sheet, table, changed: Date.now() };
  const empty: Sharing = { room: roomOf(invitation), invitation, key, me: HOST, ledger: {}, listed };
  const entered = writeSeats(write(empty, TABLE, { frame: frameFrom(opened) }), [], opened);
  const seated = held.reduce((next, seat) => seatHand(next, seat, seat), entered);
  return present(opened, seated);
}

/** A guest's first copy. */
export function guestCopy(address: Address, ledger: Ledger): Sheet {
  const key = newKey();
  const { id, game, started, table } = frameOf(ledger);
  const sheet: Sheet = { format: FORMAT, id, game, started, changed: Date.now(), table, seats: [] };
  return present(sheet, { ...address, key, me: guestOf(key), ledger: merge({}, ledger) });
}
