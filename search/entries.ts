import type { AnyEntry, InputOptions } from "../runtime/api.js";
import type { CardInfo } from "../runtime/display.js";

export const idOf = (entry: unknown): unknown => (typeof entry === "object" ? (entry as AnyEntry | null)?.id : entry);

/** A value that is meant for many cards passes over one that has its only value by default. */
const isOpen = (input: InputOptions): boolean =>
  input.default === undefined || (input.type === "text" ? input.options.length > 1 : input.min < input.max);

/** The entry with those of `values` that the card takes as inputs or counts, unless it gives its own. */
export function withValues(
  entry: string | AnyEntry,
  { inputs, counts }: CardInfo,
  values: Readonly<Record<string, unknown>>,
): string | AnyEntry {
  const given = (keys: readonly { name: string }[]) =>
    keys.filter(({ name }) => Object.hasOwn(values, name)).map(({ name }) => [name, values[name]] as const);
  const [ofInputs, ofCounts] = [given(inputs.filter(isOpen)), given(counts)];
  if (ofInputs.length + ofCounts.length === 0) return entry;
  const { id, ...own } = typeof entry === "string" ? ({ id: entry } as AnyEntry) : entry;
  const counted = { ...(Object.fromEntries(ofCounts) as Record<string, number>), ...own.counts };
  return { id, ...Object.fromEntries(ofInputs), ...own, ...(ofCounts.length > 0 && { counts: counted }) };
}

/** How a value for an input, or else for a count, is written after `--set NAME=`. */
export function formOf(input?: InputOptions): string {
  if (input?.options) return input.options.slice(0, 8).join("|") + (input.options.length > 8 ? "|..." : "");
  return input?.type === "boolean" ? "true|false" : "N";
}
