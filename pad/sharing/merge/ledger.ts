// A ledger is a shared table as devices exchange it: for each part, the versions that no other has replaced.
// Merging is a union, so its order and repetition cannot matter.
import { own, type Named } from "../../model/sheet.js";
import { isObject } from "../../storage/shapes.js";
import { HOST, randomText } from "./tokens.js";

/** How many of each writer's changes a version has seen. A writer is named `<author>.<random>`. */
export type Clock = Named<number>;

export interface Version {
  readonly by: string;
  readonly clock: Clock;
  /** JSON. Null stands for a part with nothing in it. */
  readonly value: unknown;
}

export type Ledger = Named<readonly Version[]>;

export const authorOf = (writer: string): string => writer.slice(0, writer.indexOf("."));

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** JSON that does not depend on the order of keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value ?? null, (_, inner: unknown) =>
    isObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => compare(a, b))) : inner,
  );
}

export const same = (a: unknown, b: unknown): boolean => a === b || canonical(a) === canonical(b);

const hasSeen = (a: Version, b: Version): boolean =>
  Object.entries(b.clock).every(([writer, count]) => (a.clock[writer] ?? 0) >= count);

/** Whether `b` adds nothing to `a`. Versions with one clock and two values are rivals. */
const covers = (a: Version, b: Version): boolean => hasSeen(a, b) && (!hasSeen(b, a) || same(a, b));

export const versionsOf = (ledger: Ledger, part: string): readonly Version[] => own(ledger, part) ?? [];

export function select(ledger: Ledger, wanted: (version: Version, part: string) => boolean): Ledger {
  const parts = Object.entries(ledger).map(([part, all]) => [part, all.filter((one) => wanted(one, part))] as const);
  return Object.fromEntries(parts.filter(([, versions]) => versions.length > 0));
}

export const isVoid = (ledger: Ledger): boolean => Object.keys(ledger).length === 0;

/** What `ledger` would add to `known`. */
export function news(ledger: Ledger, known: Ledger): Ledger {
  return select(ledger, (version, part) => !versionsOf(known, part).some((other) => covers(other, version)));
}

export function merge(ledger: Ledger, incoming: Ledger): Ledger {
  const merged = { ...ledger };
  for (const [part, versions] of Object.entries(incoming)) {
    let kept = versionsOf(ledger, part);
    for (const version of versions) {
      if (kept.some((other) => covers(other, version))) continue;
      kept = [...kept.filter((other) => !covers(version, other)), version];
    }
    merged[part] = kept.toSorted((a, b) => compare(canonical(a), canonical(b)));
  }
  return merged;
}

/** Of rivals, a device shows its own, so that nobody's work is hidden from them, and otherwise the host's. */
export function shown(ledger: Ledger, part: string, viewer = HOST): unknown {
  const versions = versionsOf(ledger, part);
  const by = (author: string): Version | undefined => versions.find((version) => version.by === author);
  return (by(viewer) ?? by(HOST) ?? versions[0])?.value ?? null;
}

/** The last count of each writer that this page has made. */
const counts = new Map<string, number>();

/**
 * A version that replaces `earlier`. A writer goes on only from its own last change. After a reload, or from an older
 * copy, a new one starts, so a count never claims to have seen a change that it has not.
 */
export function successor(earlier: readonly Version[], by: string, value: unknown): Version {
  const clock: Record<string, number> = {};
  for (const [writer, count] of earlier.flatMap((version) => Object.entries(version.clock))) {
    clock[writer] = Math.max(count, clock[writer] ?? 0);
  }
  const goesOn = (writer: string): boolean => authorOf(writer) === by && counts.get(writer) === clock[writer];
  const writer = Object.keys(clock).find(goesOn) ?? `${by}.${randomText(6)}`;
  counts.set(writer, (clock[writer] = (clock[writer] ?? 0) + 1));
  return { by, clock, value };
}
