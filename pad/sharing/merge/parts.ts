// A sheet as the parts that are merged apart: the table, and each seat's name, team, hand and holder.
import { MAX_SEATS } from "../../../runtime/limits.js";
import { EMPTY, FORMAT, isOver, type Named, type Seat, type Sheet } from "../../model/sheet.js";
import { isSeat, readSheet } from "../../storage/read.js";
import { isObject, list, natural, text } from "../../storage/shapes.js";
import { authorOf, same, shown, type Ledger } from "./ledger.js";
import { HOST, isToken } from "./tokens.js";

export const TABLE = "table";
export const FIELDS = ["name", "team", "hand", "holder"] as const;
export type Field = (typeof FIELDS)[number];

/** The hand of a seat that the host has taken away. A change made meanwhile is then its rival, and is not lost. */
export const REMOVED = "removed";

export const MAX_RIVALS = 64;
const MAX_DEPTH = 16;

/** All that only the host may change. */
export interface Frame extends Pick<Sheet, "id" | "game" | "started" | "table"> {
  readonly seats: readonly string[];
}

export const partOf = (seat: string, field: Field): string => `${seat}/${field}`;

/** The seat's id. The table's part has none. */
export const seatOf = (part: string): string => part.slice(0, Math.max(0, part.lastIndexOf("/")));

export const frameOf = (ledger: Ledger): Frame => shown(ledger, TABLE) as Frame;

export const hasEnded = (ledger: Ledger): boolean => isOver({ table: frameOf(ledger).table } as Sheet);

export function seatValues({ id, name, team, ...hand }: Seat): Named<unknown> {
  const untouched = same(hand, { rounds: hand.rounds.map(() => EMPTY) });
  return {
    [partOf(id, "name")]: name || null,
    [partOf(id, "team")]: team || null,
    [partOf(id, "hand")]: untouched ? null : hand,
  };
}

export function frameValue({ id, game, started, table, seats }: Sheet): Frame {
  return { id, game, started, table, seats: seats.map((seat) => seat.id) };
}

export function seatFrom(id: string, valueOf: (part: string) => unknown): Seat {
  const [name, team, hand] = FIELDS.map((field) => valueOf(partOf(id, field)));
  return { rounds: [], ...(isObject(hand) && hand), id, name: (name ?? "") as string, team: (team ?? "") as string };
}

const isAuthor = (value: unknown): boolean => value === HOST || isToken(value);
const isId = (value: unknown): boolean => typeof value === "string" && value !== "" && value.length <= 64;

function isFrame(value: unknown): boolean {
  if (!isObject(value) || !list(isId, MAX_SEATS)(value["seats"])) return false;
  const seats = (value["seats"] as string[]).map((id) => seatFrom(id, () => null));
  return typeof readSheet({ ...value, format: FORMAT, changed: 0, seats }) === "object";
}

/** A sheet keeps keys that it does not know, but one nested without end would overflow every device's stack. */
function isShallow(value: unknown, depth = MAX_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

export function isValueOf(part: string, value: unknown): boolean {
  if (!isShallow(value)) return false;
  if (part === TABLE) return isFrame(value);
  const field = FIELDS.find((one) => part.endsWith(`/${one}`));
  if (!field || !isId(seatOf(part))) return false;
  if (value === null) return true;
  if (field === "holder") return isAuthor(value);
  if (field !== "hand") return text(value);
  return value === REMOVED || (isObject(value) && isSeat({ ...value, id: "seat", name: "", team: "" }));
}

function isVersionOf(part: string, version: unknown): boolean {
  if (!isObject(version) || Object.keys(version).length !== 3) return false;
  const { by, clock, value } = version;
  if (!isAuthor(by) || !isObject(clock) || !isValueOf(part, value)) return false;
  const writers = Object.keys(clock);
  return (
    writers.some((writer) => authorOf(writer) === by) &&
    writers.every((writer) => /^[\w-]{1,22}\.[\w-]{1,8}$/.test(writer) && natural(clock[writer]))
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
  isLedger(value, rivals) && Object.hasOwn(value, TABLE);
