// One device's copy of a shared table: an ordinary sheet, with its ledger in `local.sharing`. The rest of the pad
// edits the sheet alone. Whatever differs from the ledger is recorded here before anything is sent or merged.
import { MAX_SEATS } from "../../../runtime/limits.js";
import { FORMAT, isOver, put, type Named, type Sheet } from "../../model/sheet.js";
import { flag, isObject, list, optional, shape, text, time } from "../../storage/shapes.js";
import { disputedSeats, draftOf, partsAt, rivalsAt, type Draft } from "./disputes.js";
import { canonical, isVoid, merge, news, same, select, shown, successor, versionsOf, type Ledger } from "./ledger.js";
import { frameOf, frameValue, hasEnded, isValueOf, isWhole, partOf, REMOVED, seatFrom, seatOf } from "./parts.js";
import { seatValues, TABLE, type Frame } from "./parts.js";
import { confine, holdersOf, seatChanged } from "./rights.js";
import { guestOf, HOST, invitationOf, isToken, newKey, roomOf } from "./tokens.js";

const MAX_ASIDE = 32;

/** How to find a table. A guest who came through the lobby has no invitation. */
export interface Address {
  readonly room: string;
  readonly invitation?: string | undefined;
}

export interface Sharing extends Address {
  /** This device's secret. */
  readonly key: string;
  /** Its name as an author. */
  readonly me: string;
  readonly ledger: Ledger;
  /** The versions that lost to a rival. They stay on this device, to be brought back. */
  readonly aside: readonly Draft[];
  /** For the host: whether the lobby shows the table, and since when the server has had it. */
  readonly listed?: boolean;
  readonly opened?: number;
}

const isDraft = (draft: unknown): boolean =>
  shape({ seat: text, by: text, values: isObject })(draft) &&
  partsAt((draft as Draft).seat).every((part) => isValueOf(part, (draft as Draft).values[part]));

const isSharing = shape({
  room: isToken,
  invitation: optional(isToken),
  key: isToken,
  me: text,
  ledger: (ledger) => isWhole(ledger, Infinity),
  aside: list(isDraft),
  listed: optional(flag),
  opened: optional(time),
});
const checked = new WeakSet<object>();

/** Undefined unless the sheet is shared. An imported file may hold anything here. */
export function sharingOf(sheet: Sheet | undefined): Sharing | undefined {
  const sharing = sheet?.local?.sharing;
  if (!isObject(sharing) || !(checked.has(sharing) || isSharing(sharing))) return undefined;
  checked.add(sharing);
  return sharing as unknown as Sharing;
}

/** A finished game looks the same on every device. */
const viewerOf = ({ ledger, me }: Sharing): string => (hasEnded(ledger) ? HOST : me);

/** The seat that a guest holds. */
export function ownSeat({ ledger, me }: Pick<Sharing, "ledger" | "me">): string | undefined {
  return frameOf(ledger).seats.find((seat) => shown(ledger, partOf(seat, "holder"), me) === me);
}

/** The sheet that the ledger gives. What has not changed stays the same object, and is not scored again. */
function present(sheet: Sheet, sharing: Sharing): Sheet {
  const { ledger, me } = sharing;
  const frame = frameOf(ledger);
  const viewer = viewerOf(sharing);
  const keep = <T>(before: T | undefined, now: T): T => (before && same(before, now) ? before : now);
  const seats = frame.seats.map((id) => {
    const before = sheet.seats.find((seat) => seat.id === id);
    const now = seatFrom(id, (part) => shown(ledger, part, viewer));
    return before && same(seatValues(before), seatValues(now)) ? before : now;
  });
  const table = keep(sheet.table, frame.table);
  const untouched =
    table === sheet.table && seats.length === sheet.seats.length && seats.every((seat, i) => seat === sheet.seats[i]);

  const seat = ownSeat(sharing);
  const rights = me === HOST ? {} : { only: seat === undefined ? [] : [seat], visitor: seat === undefined };
  checked.add(sharing);
  const local = { ...sheet.local, ...rights, disputed: disputedSeats(ledger).length > 0, sharing };
  return untouched ? { ...sheet, local } : { ...sheet, changed: Date.now(), table, seats, local };
}

/** Writes over what this device shows, and leaves its rivals. `outright` writes over them too. */
function write(sharing: Sharing, values: Named<unknown>, outright = false): Sharing {
  const { ledger, me } = sharing;
  const written = Object.entries(values).map(([part, value]) => {
    const before = shown(ledger, part, viewerOf(sharing));
    const earlier = versionsOf(ledger, part).filter((version) => outright || same(version.value, before));
    return [part, [successor(earlier, me, value)]] as const;
  });
  return written.length > 0 ? { ...sharing, ledger: merge(ledger, Object.fromEntries(written)) } : sharing;
}

/** The sharing with this device's edits in its ledger. */
export function recorded(sheet: Sheet): Sharing {
  const sharing = sharingOf(sheet);
  if (!sharing) throw new Error("The sheet is not shared.");
  const { ledger, me } = sharing;
  const before = frameOf(ledger);
  const seats = me === HOST ? sheet.seats : sheet.seats.filter(({ id }) => id === ownSeat(sharing));
  const values = seats.flatMap((seat) => Object.entries(seatValues(seat)));
  if (me === HOST) {
    const frame = frameValue(sheet);
    const gone = before.seats.filter((seat) => !frame.seats.includes(seat));
    values.push([TABLE, frame], ...gone.map((seat): [string, unknown] => [partOf(seat, "hand"), REMOVED]));
  }
  // Ending the game writes every part anew, so that an entry which comes late asks before it alters the verdict.
  const ends = me === HOST && isOver(sheet) && !same(sheet.table, before.table);
  const viewer = viewerOf(sharing);
  return write(
    sharing,
    Object.fromEntries(values.filter(([part, now]) => ends || !same(now, shown(ledger, part, viewer)))),
  );
}

function setAside(sharing: Sharing, drafts: readonly Draft[]): Sharing {
  if (drafts.length === 0) return sharing;
  const isShown = ({ seat, values }: Draft): boolean =>
    same(values, draftOf(sharing.ledger, seat, viewerOf(sharing)).values);
  const all = new Map([...sharing.aside, ...drafts].map((draft) => [canonical(draft.values), draft]));
  return { ...sharing, aside: [...all.values()].filter((draft) => !isShown(draft)).slice(-MAX_ASIDE) };
}

/** Records this device's edits, then makes a change. Rivals that the change settles are set aside. */
export function revise(sheet: Sheet, change: (sharing: Sharing) => Sharing = (sharing) => sharing): Sheet {
  const before = recorded(sheet);
  const after = change(before);
  if (after === sheet.local?.sharing) return sheet;
  const still = disputedSeats(after.ledger);
  const settled = disputedSeats(before.ledger).filter((seat) => !still.includes(seat));
  const losers = settled.flatMap((seat) => rivalsAt(before.ledger, seat));
  return present(sheet, setAside(after, losers));
}

export function absorb(sheet: Sheet, incoming: Ledger): Sheet {
  return revise(sheet, (sharing) => {
    const added = news(incoming, sharing.ledger);
    return isVoid(added) ? sharing : { ...sharing, ledger: merge(sharing.ledger, added) };
  });
}

/** Merges a guest's reply. Undefined if it reaches beyond one seat. `adds` says whether it held anything new. */
export function absorbReply(
  sheet: Sheet,
  guest: string,
  reply: Ledger,
): { sheet: Sheet; seat: string; adds: boolean } | undefined {
  const now = revise(sheet);
  const { ledger } = recorded(now);
  // It is empty when the host has since written over all that the guest did.
  const seat = isVoid(reply) ? "" : seatChanged(ledger, guest, reply);
  if (seat === undefined) return undefined;
  const added = news(confine(ledger, guest, reply), ledger);
  // A guest whom the host has moved to another seat may not know it yet.
  const stays = holdersOf(merge(ledger, added), seat).includes(guest);
  const to = stays ? seat : (ownSeat({ ledger, me: guest }) ?? seat);
  const moved = Object.fromEntries(Object.entries(added).map(([part, all]) => [to + part.slice(seat.length), all]));
  return { sheet: absorb(now, moved), seat: to, adds: !isVoid(news(moved, ledger)) };
}

/** Makes this device the host. It keeps the seats in `held`, and the others are free. */
export function host(sheet: Sheet, held: readonly string[], listed: boolean): Sheet {
  const key = newKey();
  const invitation = invitationOf(key);
  const first = (value: unknown) => [successor([], HOST, value)];
  const holders = held.map((seat) => [partOf(seat, "holder"), first(HOST)] as const);
  const ledger = { ...Object.fromEntries(holders), [TABLE]: first(frameValue(sheet)) };
  const sharing: Sharing = { room: roomOf(invitation), invitation, key, me: HOST, ledger, aside: [], listed };
  return revise({ ...sheet, changed: Date.now(), local: { ...sheet.local, sharing } });
}

/** A guest's first copy. */
export function guestCopy(address: Address, ledger: Ledger): Sheet {
  const key = newKey();
  const { id, game, started, table } = frameOf(ledger);
  const sheet: Sheet = { format: FORMAT, id, game, started, changed: Date.now(), table, seats: [] };
  return present(sheet, { ...address, key, me: guestOf(key), ledger: merge({}, ledger), aside: [] });
}

/** Takes, keeps or frees a seat. What was entered in it stays. */
export function setHolder(sheet: Sheet, seat: string, holder: string | null): Sheet {
  return revise(sheet, (sharing) => write(sharing, { [partOf(seat, "holder")]: holder }));
}

/** The frame once a seat has new values: with the seat or without it, and to be finished anew if it has changed. */
function frameAround(frame: Frame, { seat, values: before }: Draft, values: Named<unknown>): Frame {
  const room = frame.seats.length < MAX_SEATS && !frame.seats.includes(seat);
  const all = room ? [...frame.seats, seat] : frame.seats;
  const seats = values[partOf(seat, "hand")] === REMOVED ? all.filter((id) => id !== seat) : all;
  const outdated = frame.table.result && !same(values, before);
  return { ...frame, seats, table: outdated ? { ...frame.table, reopened: true } : frame.table };
}

/** Puts a draft in a seat, in place of all that is there, which is set aside. The seat may be new or removed. */
export function adopt(sheet: Sheet, draft: Draft, seat = draft.seat): Sheet {
  return revise(sheet, (sharing) => {
    const { ledger, me } = sharing;
    const given = partsAt(draft.seat).map((part) => draft.values[part]);
    let values: Named<unknown> = Object.fromEntries(partsAt(seat).map((part, i) => [part, given[i]]));
    const before = draftOf(ledger, seat, viewerOf(sharing));
    // A guest cannot give a seat away.
    if (me !== HOST) values = put(values, partOf(seat, "holder"), undefined);
    // A name that it had only from the seat stays behind.
    const name = draft.values[partOf(draft.seat, "name")];
    const isOwnName = name !== null && name !== shown(ledger, partOf(draft.seat, "name"));
    if (seat !== draft.seat && !isOwnName) values = put(values, partOf(seat, "name"), undefined);

    let next = write(sharing, values, true);
    if (me === HOST && seat) {
      const frame = frameAround(frameOf(ledger), before, values);
      if (frame.seats.length > 0 && !same(frame, frameOf(ledger))) next = write(next, { [TABLE]: frame });
    }
    const aside = next.aside.filter((other) => !same(other, draft));
    // `revise` sets rivals aside.
    const replaces = before.values[partOf(seat, "hand")] && rivalsAt(ledger, seat).length === 0;
    return setAside({ ...next, aside }, replaces ? [before] : []);
  });
}

/** Gives up what this guest wrote in a seat that turns out to be another's. It is set aside. */
export function withdraw(sheet: Sheet, seat: string, theirs: Ledger): Sheet {
  const sharing = recorded(sheet);
  const ledger = merge(
    select(sharing.ledger, ({ by }, part) => by !== sharing.me || seatOf(part) !== seat),
    theirs,
  );
  const draft = draftOf(sharing.ledger, seat, sharing.me);
  const entered = versionsOf(sharing.ledger, partOf(seat, "hand")).some(({ by }) => by === sharing.me);
  return present(sheet, setAside({ ...sharing, ledger }, entered ? [draft] : []));
}

/** What a guest has written in one seat. */
export function ownWork({ ledger, me }: Sharing, seat: string): Ledger {
  return select(ledger, ({ by }, part) => by === me && seatOf(part) === seat);
}
