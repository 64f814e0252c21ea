// A ledger is a shared table as devices keep and exchange it: for each part, the versions that no other has replaced.
// Merging is a union, so its order and repetition cannot matter.
import { own, type Named } from "../../model/sheet.js";
import { isObject } from "../../storage/shapes.js";
import { HOST, randomText } from "./tokens.js";

export interface Version {
  readonly by: string;
  /** The last change of each writer that it has seen. A writer is named `<author>.<random>`. */
  readonly clock: Named<number>;
  /** JSON. Null stands for a part with nothing in it. */
  readonly value: unknown;
}

export type Ledger = Named<readonly Version[]>;

export const authorOf = (writer: string): string => writer.slice(0, writer.indexOf("."));

/** For JSON, in which the order of keys means nothing, and null is as good as no key. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b || !a || !b || typeof a !== "object" || typeof b !== "object") return (a ?? null) === (b ?? null);
  const [x, y] = [a, b] as [Named<unknown>, Named<unknown>];
  return (
    Object.keys(x).every((key) => same(x[key], own(y, key))) &&
    Object.keys(y).every((key) => key in x || y[key] == null)
  );
}

const hasSeen = (a: Version, b: Version): boolean =>
  Object.entries(b.clock).every(([writer, count]) => (a.clock[writer] ?? 0) >= count);

/** Whether `b` adds nothing to `a`. Versions with one clock and two values are rivals. */
const covers = (a: Version, b: Version): boolean => a === b || (hasSeen(a, b) && (!hasSeen(b, a) || same(a, b)));

const heightOf = ({ clock }: Version): number => Object.values(clock).reduce((a, b) => Math.max(a, b));

/** The versions that no other has replaced, in one order on every device: a guest's first, and then the highest. */
export function latest(versions: readonly Version[]): Version[] {
  const isReplaced = (one: Version, i: number): boolean =>
    versions.some((other, j) => j !== i && covers(other, one) && (j < i || !covers(one, other)));
  const byText = (a: Version, b: Version): number => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);
  return versions
    .filter((one, i) => !isReplaced(one, i))
    .sort((a, b) => Number(a.by === HOST) - Number(b.by === HOST) || heightOf(b) - heightOf(a) || byText(a, b));
}

export const versionsOf = (ledger: Ledger, part: string): readonly Version[] => own(ledger, part) ?? [];

export function select(ledger: Ledger, wanted: (version: Version, part: string) => boolean): Ledger {
  const parts = Object.entries(ledger).map(([part, all]) => [part, all.filter((one) => wanted(one, part))] as const);
  return Object.fromEntries(parts.filter(([, versions]) => versions.length > 0));
}

export const isVoid = (record: object): boolean => Object.keys(record).length === 0;

/** What `ledger` would add to `known`. */
export function news(ledger: Ledger, known: Ledger): Ledger {
  return select(ledger, (version, part) => !versionsOf(known, part).some((other) => covers(other, version)));
}

export function merge(ledger: Ledger, incoming: Ledger): Ledger {
  const merged = { ...ledger };
  for (const [part, all] of Object.entries(incoming)) merged[part] = latest([...versionsOf(ledger, part), ...all]);
  return merged;
}

/** Whether two values give one thing differently. A bid from one phone and the tricks from another do not. */
function clash(a: unknown, b: unknown): boolean {
  if (isObject(a) && isObject(b)) return Object.keys(a).some((key) => clash(a[key], own(b, key)));
  return a != null && b != null && !same(a, b);
}

export const isDisputed = (versions: readonly Version[]): boolean =>
  versions.some((a, i) => versions.some((b, j) => i < j && clash(a.value, b.value)));

function blend(a: unknown, b: unknown): unknown {
  if (!isObject(a) || !isObject(b)) return a ?? b;
  return { ...b, ...Object.fromEntries(Object.keys(a).map((key) => [key, blend(a[key], own(b, key))])) };
}

/** All that the versions give. Where they clash, the first prevails. */
export const valueOf = (versions: readonly Version[]): unknown =>
  versions.map(({ value }) => value).reduce(blend, null);

/** The last count of each writer that this page has made. */
const counts = new Map<string, number>();

/**
 * A version that replaces `earlier`, and is higher than `rivals`. A writer goes on only from its own last change. After
 * a reload, or from an older copy, a new one starts, so a count never claims to have seen a change that it has not.
 */
export function successor(earlier: readonly Version[], by: string, value: unknown, rivals = earlier): Version {
  const clock: Record<string, number> = {};
  for (const [writer, count] of earlier.flatMap((version) => Object.entries(version.clock))) {
    clock[writer] = Math.max(count, clock[writer] ?? 0);
  }
  const goesOn = (writer: string): boolean => authorOf(writer) === by && counts.get(writer) === clock[writer];
  const writer = Object.keys(clock).find(goesOn) ?? `${by}.${randomText(4)}`;
  counts.set(writer, (clock[writer] = Math.max(0, ...rivals.map(heightOf)) + 1));
  return { by, clock, value: value ?? null };
}
