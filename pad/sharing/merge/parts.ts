// The parts of a ledger, each named `<hand>/<field>`. A hand is what one person has entered: a guest's is under the
// guest's name, and the host has one under each seat's id. pad/README.md lists the fields.
import { MAX_SEATS } from "../../../runtime/limits.js";
import { EMPTY, FORMAT, isEmpty, MAX_ROUNDS, type Area, type Named } from "../../model/sheet.js";
import type { Seat, Sheet, Table } from "../../model/sheet.js";
import { isSeat, readSheet } from "../../storage/read.js";
import { isObject, list, named, natural, optional, shape, text, type Test } from "../../storage/shapes.js";
import { authorOf, isVoid, select, valueOf, versionsOf, type Ledger } from "./ledger.js";
import { HOST, isToken } from "./tokens.js";

export const TABLE = "table";
export const FRAME = "table/frame";
export const FINAL = "table/final";
export const NEXT = "table/next";

export const MAX_RIVALS = 64;
const MAX_DEPTH = 16;
const MAX_DROPPED = 4096;

/** All that only the host may change. */
export interface Frame extends Pick<Sheet, "id" | "game" | "started" | "table"> {
  readonly seats: readonly string[];
  /** The seats that it once had. Their entries stay, for Undo. */
  readonly removed?: readonly string[];
}

/** How to find a table. A guest who came through the lobby has no invitation. */
export interface Address {
  readonly room: string;
  readonly invitation?: string | undefined;
}

export const partOf = (hand: string, field: string): string => `${hand}/${field}`;
export const handOf = (part: string): string => part.slice(0, Math.max(0, part.lastIndexOf("/")));
export const fieldOf = (part: string): string => part.slice(part.lastIndexOf("/") + 1);

export const isRound = (field: string): boolean => /^\d{1,4}$/.test(field);
export const isEntry = (field: string): boolean => isRound(field) || /^(name|team|more|frame)$/.test(field);

export const frameOf = (ledger: Ledger): Frame => valueOf(versionsOf(ledger, FRAME)) as Frame;
export const nextOf = (ledger: Ledger): Address | null => valueOf(versionsOf(ledger, NEXT)) as Address | null;

export function frameFrom({ id, game, started, table, seats }: Sheet): Frame {
  return { id, game, started, table, seats: seats.map((seat) => seat.id) };
}

/** All that a guest may send. The server and a host who opens a reply take nothing else. */
export const ownWork = (ledger: Ledger, guest: string): Ledger =>
  select(ledger, ({ by }, part) => by === guest && handOf(part) === guest);

const IDS = Array.from({ length: MAX_ROUNDS + MAX_DROPPED }, (_, id) => String(id));

/** The field of each round. It stays the same when an earlier round is removed, so a late entry finds its own. */
export function roundIds({ dropped = [] }: Table): string[] {
  const ids = IDS.slice(0, MAX_ROUNDS + dropped.length);
  for (const round of dropped) ids.splice(round, 1);
  return ids.slice(0, MAX_ROUNDS);
}

/** Where a round is once rounds were removed or put back. One that has gone gives way to the next. */
export const roundAfter = (before: Table, after: Table, round: number): number =>
  roundIds(after).findIndex((id) => Number(id) >= Number(roundIds(before)[round]));

/** By field. */
export function valuesOf({ id: _, name, team, rounds, ...more }: Seat, ids: readonly string[]): Named<unknown> {
  const areas = Object.fromEntries(rounds.map((area, round) => [ids[round] ?? "", area]));
  return { name: name || null, team: team || null, more: isVoid(more) ? null : more, ...areas };
}

export function seatFrom(id: string, values: Named<unknown>, ids: readonly string[]): Seat {
  const { name, team, more } = values as { name?: string; team?: string; more?: object };
  const areas = ids.slice(0, ids.findLastIndex((field) => values[field]) + 1).map((field) => values[field] ?? EMPTY);
  // Whoever has entered something in a round plays it.
  const rounds = (areas as Area[]).map((area) => (area.out && !isEmpty(area) ? { ...area, out: false } : area));
  return { ...more, id, name: name ?? "", team: team ?? "", rounds };
}

const isId: Test = (value) => typeof value === "string" && value !== "" && value.length <= 64;
const BLANK: Seat = { id: "seat", name: "", team: "", rounds: [] };

function isFrame(value: unknown): boolean {
  const table = shape({ dropped: optional(list(natural, MAX_DROPPED)) });
  if (!shape({ table, seats: list(isId, MAX_SEATS), removed: optional(list(isId)) })(value)) return false;
  const seats = (value as Frame).seats.map((id) => ({ ...BLANK, id }));
  return typeof readSheet({ ...(value as Frame), format: FORMAT, changed: 0, seats }) === "object";
}

export const isAddress = shape({ room: isToken, invitation: optional(isToken) });

const FIELDS: Named<Test> = {
  name: text,
  team: text,
  more: (more) => isObject(more) && isSeat({ ...more, ...BLANK }),
  seat: shape({ seat: (seat) => seat === null || isId(seat), at: Number.isFinite, name: optional(text) }),
  final: shape({ seats: list(isSeat, MAX_SEATS), holders: named(isId) }),
  next: isAddress,
};

function isValueOf(field: string, value: unknown): boolean {
  if (field === "frame") return isFrame(value);
  if (isRound(field)) return value === null || isSeat({ ...BLANK, rounds: [value] });
  const isKept = ([inner, kept]: [string, unknown]): boolean => isEntry(inner) && isValueOf(inner, kept);
  const isAside = shape({ by: text, values: (values) => isObject(values) && Object.entries(values).every(isKept) });
  const test = /^aside-[\w-]{1,8}$/.test(field) ? isAside : Object.hasOwn(FIELDS, field) && FIELDS[field];
  return !!test && (value === null || test(value));
}

/** A sheet keeps keys that it does not know, but one nested without end would overflow every device's stack. */
function isShallow(value: unknown, depth = MAX_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

function isVersionOf(part: string, version: unknown): boolean {
  if (!isObject(version) || Object.keys(version).length !== 3 || !isId(handOf(part))) return false;
  const { by, clock, value } = version;
  const counts = isObject(clock) ? Object.entries(clock) : [];
  return (
    (by === HOST || isToken(by)) &&
    counts.some(([writer]) => authorOf(writer) === by) &&
    counts.every(([writer, n]) => /^[\w-]{1,22}\.[\w-]{1,8}$/.test(writer) && Number.isInteger(n) && Number(n) > 0) &&
    isShallow(value) &&
    isValueOf(fieldOf(part), value)
  );
}

/** The one gate for ledgers from outside. Any merge of those that pass gives a sheet that opens. */
export function isLedger(value: unknown, rivals = MAX_RIVALS): value is Ledger {
  return (
    isObject(value) &&
    Object.entries(value).every(([part, versions]) => list((one) => isVersionOf(part, one), rivals, 1)(versions))
  );
}

export const isWhole = (value: unknown, rivals?: number): value is Ledger =>
  isLedger(value, rivals) && Object.hasOwn(value, FRAME);
