// A type, field or value that is one slip of the fingers from a commoner one, such as "seatle" beside "seattle".
import { distance } from "fastest-levenshtein";
import { fold, quote } from "../../diagnostics/index.js";
import { isSwap } from "../../diagnostics/suggest.js";
import { counted } from "../../tree/group.js";
import type { Context } from "../context.js";
import type { Place } from "../problems.js";

export interface Use extends Place {
  readonly name: string;
}

/** It keeps the cost for a huge game linear. */
const MAX_COMPARISONS = 2_000_000;

/** A name without the differences of case, spacing and punctuation that near-names.ts reports. */
export const plain = (name: string): string =>
  name
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(?<=[^.,;:]) ?[.,;:]$/, "")
    .toLowerCase();

/** Both are folded. Short words, and those that are numbered, often differ in one letter by design. */
function isSlip(typed: string, meant: string): boolean {
  if (typed === meant) return true;
  const longer = Math.max(typed.length, meant.length);
  if (longer < 4 || longer > 100 || Math.abs(typed.length - meant.length) > 1) return false;
  const edits = distance(typed, meant);
  if (edits > 2 || typed.replace(/\D/g, "") !== meant.replace(/\D/g, "")) return false;
  return edits === 1 ? longer > 4 || typed.length !== meant.length : isSwap(typed, meant);
}

/** `age_i` and `age_ii`, or `Side A` and `Side B`. */
const stemOf = (name: string): string | undefined => /^(.+)[\s_-](\p{L}|[ivx]{2,4})$/iu.exec(name.slice(0, 100))?.[1];

/** `isMeant` is true of a name that the game knows for another reason than that a card prints it. */
function warnOf(noun: string, uses: readonly Use[], isMeant: (name: string) => boolean, { problems }: Context): void {
  const counts = counted(uses.map(({ name }) => name));
  const common = [...counts]
    .map(([name, count]) => ({ name, folded: fold(name), weight: isMeant(name) ? Math.max(count, 2) : count }))
    .filter(({ weight }) => weight > 1)
    .sort((a, b) => b.weight - a.weight);
  let room = MAX_COMPARISONS;
  for (const { name, ...place } of uses) {
    const count = counts.get(name) ?? 0;
    if (count > 2 || isMeant(name)) continue;
    if ((room -= common.length) < 0) return;
    const [typed, stem] = [fold(name), stemOf(name)];
    const meant = common.find(({ folded, weight }) => weight > count ** 2 && isSlip(typed, folded))?.name;
    if (meant === undefined || plain(meant) === plain(name)) continue;
    if (stem !== undefined && stem === (stemOf(meant) ?? meant)) continue;
    const message = `The ${noun} ${quote(name)} looks like a slip for ${quote(meant)}, and no rule names it.`;
    problems.report(place, "near-name", message, {
      suggestion: `Did you mean ${quote(meant)}? If not, give ${quote(name)} a text in \`translations.others\`.`,
      group: `slip ${name}`,
    });
  }
}

/** The texts of all fields are judged together, as the cities under `from` and under `to` must be. */
export function warnOfSlips(texts: readonly (readonly Use[])[], keys: readonly Use[], context: Context): void {
  const { file, usage, printings } = context;
  const translated = Object.keys(file.translations?.others ?? {});
  const known = new Set([
    ...usage.words,
    ...translated,
    ...(file.types ?? []),
    ...printings.map((card) => card.file.id),
  ]);
  warnOf("text", texts.flat(), (name) => known.has(name), context);
  const fields = new Set([...translated, ...[...usage.fields].map(({ name }) => name)]);
  warnOf("field", keys, (name) => fields.has(name), context);
}
