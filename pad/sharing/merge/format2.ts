// The tables of release 0.2.0, whose parts were `table` and each seat's `name`, `team`, `hand` and `holder`. Every
// version keeps its clock, so old copies, invitations and replies still merge with each other and with what is new.
import { isOver, own, type Named, type Seat, type Sheet } from "../../model/sheet.js";
import { isObject, list, named, shape, text } from "../../storage/shapes.js";
import { write, type Sharing } from "./copy.js";
import { authorOf, merge, same, successor, versionsOf, type Ledger, type Version } from "./ledger.js";
import { fieldOf, FINAL, FRAME, frameFrom, handOf, partOf, TABLE, type Frame } from "./parts.js";
import { present, sharingOf } from "./sheet.js";
import { HOST } from "./tokens.js";

const isClock = (clock: unknown): boolean => isObject(clock) && Object.keys(clock).length > 0;
const isOld = named(list(shape({ by: text, clock: isClock }), 64, 1));
const isAside = shape({ seat: text, by: text, values: isObject });
const isOldSharing = shape({ aside: list(isAside), me: text, ledger: isOld });
const isFrame = shape({ table: isObject, seats: list(text) });

const shown = (old: Ledger, part: string, viewer = HOST): Version | undefined =>
  [viewer, HOST].flatMap((author) => versionsOf(old, part).filter(({ by }) => by === author))[0] ?? own(old, part)?.[0];

const holdersIn = (old: Ledger, seat: string): unknown[] => versionsOf(old, `${seat}/holder`).map(({ value }) => value);

function fieldsOf(part: string, value: unknown): [string, unknown][] {
  if (part === TABLE) return [["frame", value]];
  if (fieldOf(part) === "holder" || value === "removed") return [];
  if (fieldOf(part) !== "hand") return [[fieldOf(part), value]];
  return Object.entries((value as Seat | null)?.rounds ?? [null]);
}

function finalIn(old: Ledger, frame: Frame): unknown {
  if (!isFrame(frame) || !isOver(frame as unknown as Sheet)) return null;
  const at = (seat: string, field: string): unknown => shown(old, partOf(seat, field))?.value;
  const player = (id: string): object => ({ id, name: at(id, "name") ?? "", team: at(id, "team") ?? "" });
  const seats = frame.seats.map((id) => ({ ...player(id), rounds: (at(id, "hand") as Seat | null)?.rounds ?? [] }));
  const held = frame.seats.map((id) => [id, at(id, "holder") === HOST ? id : at(id, "holder")]);
  return { seats, holders: Object.fromEntries(held.filter(([, hand]) => hand)) as unknown };
}

function partsOf(old: Ledger, part: string, version: Version, sender?: string): [string, Version][] {
  const { clock, value } = version;
  const seat = handOf(part);
  const guests = [...new Set(Object.keys(clock).map(authorOf))].filter((author) => author !== HOST);
  const holding = (held: unknown, by = version.by): Version => ({ by, clock, value: held ?? null });
  if (part === TABLE) return Object.entries({ [FRAME]: version, [FINAL]: holding(finalIn(old, value as Frame)) });
  if (fieldOf(part) === "holder") {
    const gone = guests.filter((guest) => guest !== value);
    const claims = gone.map((guest): [string, Version] => [`${guest}/seat`, holding({ seat: null, at: 0 }, guest)]);
    const hand = value === HOST ? seat : (value as string | null);
    return hand ? [...claims, [`${hand}/seat`, holding({ seat, at: 1 })]] : claims;
  }
  // What the host corrected stays the guest's, and what a guest left behind stays in the seat.
  const authors = version.by === HOST ? guests : [version.by];
  const hand = sender ?? authors.find((guest) => holdersIn(old, seat).includes(guest)) ?? seat;
  return fieldsOf(part, value).map(([field, inner]) => [partOf(hand, field), holding(inner)]);
}

/** The same ledger in today's parts, still to be checked. `sender` is the guest whose reply it is. */
export function fromFormat2(value: unknown, sender?: string): unknown {
  if (!isOld(value)) return undefined;
  const old = value as Ledger;
  const ledger = new Map<string, Version[]>();
  for (const [part, versions] of Object.entries(old)) {
    for (const [to, one] of versions.flatMap((version) => partsOf(old, part, version, sender))) {
      ledger.set(to, [...(ledger.get(to) ?? []), one]);
    }
  }
  return Object.fromEntries(ledger);
}

/** That release wrote a device's edits into its ledger only when it was about to send them. */
function withEdits(old: Ledger, me: string, sheet: Sheet): Ledger {
  const own = sheet.seats.filter((seat) => me === HOST || holdersIn(old, seat.id).includes(me));
  const values = own.flatMap(({ id: seat, name, team, rounds }): [string, unknown][] => [
    [`${seat}/name`, name || null],
    [`${seat}/team`, team || null],
    [`${seat}/hand`, rounds.length > 0 ? { rounds } : null],
  ]);
  if (me === HOST) values.push([TABLE, frameFrom(sheet)]);
  return values.reduce((next, [part, value]) => {
    const last = shown(old, part, me);
    const isKnown = [last, ...versionsOf(old, part)].some((version) => same(version?.value, value));
    return isKnown ? next : merge(next, { [part]: [successor(last ? [last] : [], me, value)] });
  }, old);
}

/** Undefined unless the sheet was shared by that release. */
export function upgraded(sheet: Sheet): Sheet | undefined {
  const stored = sheet.local?.sharing;
  if (!isOldSharing(stored)) return undefined;
  type Aside = { seat: string; by: string; values: Named<unknown> };
  const { aside, ...old } = stored as Sharing & { aside: Aside[] };
  const ledger = fromFormat2(withEdits(old.ledger, old.me, sheet)) as Ledger;
  let sharing: Sharing = { ...old, ledger: merge({}, ledger), stake: sheet.table.stake };
  for (const [i, { seat, by, values: parts }] of aside.entries()) {
    const values = Object.fromEntries(Object.entries(parts).flatMap((part) => fieldsOf(...part)));
    sharing = write(sharing, old.me === HOST ? seat || TABLE : old.me, { [`aside-${i}`]: { by, values } });
  }
  return sharingOf({ ...sheet, local: { sharing } }) && present(sheet, sharing);
}
