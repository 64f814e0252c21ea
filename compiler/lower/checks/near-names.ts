// Cards declare types, fields and values just by printing them, so "Ship" beside "ship" is a second type that rules miss.
import { quote, type Path } from "../../diagnostics/index.js";
import { counted } from "../../tree/group.js";
import type { Context } from "../context.js";
import { partsOf } from "../words.js";
import { plain, warnOfSlips, type Use } from "./slips.js";

export function warnOfNearNames(context: Context): void {
  const { printings, fields, usage } = context;
  const types: Use[] = [];
  const keys: Use[] = [];
  const values = new Map<string, Use[]>();
  // Only the texts that rules read must agree: the rest are prose for apps.
  const noteValues = (key: string, value: unknown, path: Path): void => {
    const { field, texts } = fields.byName.get(key) ?? {};
    if (field?.kind !== "custom" || !texts?.size || !usage.fields.has(field) || value == null) return;
    const uses = values.get(key) ?? [];
    values.set(key, uses);
    if (Array.isArray(value))
      for (const [index, item] of value.entries()) uses.push({ name: String(item), path: [...path, index] });
    else if (typeof value !== "object") uses.push({ name: `${value as string | number | boolean}`, path });
  };
  for (const { file: card, path } of printings) {
    const at = (...rest: Path): Path => [...path, ...rest];
    if (card.type !== undefined) types.push({ name: card.type, path: at("type") });
    for (const [index, name] of (card.types ?? []).entries()) types.push({ name, path: at("types", index) });
    for (const [name, value] of Object.entries(card.metadata ?? {})) {
      keys.push({ name, path: at("metadata", name), onKey: true });
      noteValues(name, value, at("metadata", name));
    }
    for (const key of ["inputs", "choices"] as const)
      for (const [name, { options }] of Object.entries(card[key] ?? {}))
        noteValues(name, options, at(key, name, "options"));
  }
  warnOfVariants("type", types, context);
  warnOfJoined("type", types, context);
  warnOfVariants("field", keys, context);
  for (const uses of values.values()) {
    warnOfVariants("value", uses, context);
    warnOfJoined("value", uses, context);
  }
  warnOfSlips([types, ...values.values()], keys, context);
}

/** What people type for a boolean. */
const BOOLEANS = new Map(Object.entries({ true: "true", yes: "true", false: "false", no: "false" }));

/** The spelling that was meant is the one that rules test for, or else the one that most cards use. */
function warnOfVariants(noun: string, uses: readonly Use[], { problems, usage }: Context): void {
  const counts = counted(uses.map(({ name }) => name));
  const isOfBooleans = noun === "value" && (counts.has("true") || counts.has("false"));
  const keyOf = (name: string): string => (isOfBooleans && BOOLEANS.get(plain(name))) || plain(name);
  const usual = new Map(isOfBooleans ? [...BOOLEANS.values()].map((name) => [name, { name, weight: Infinity }]) : []);
  for (const [name, count] of counts) {
    const weight = count + (noun === "value" && usage.words.has(name) ? uses.length : 0);
    if (weight > (usual.get(keyOf(name))?.weight ?? 0)) usual.set(keyOf(name), { name, weight });
  }
  for (const { name, ...place } of uses) {
    const meant = usual.get(keyOf(name))?.name ?? name;
    if (meant === name) continue;
    // Values that rules tell apart, such as "a" and "A", are meant to differ.
    if (noun === "value" && !isOfBooleans && usage.words.has(name)) continue;
    const written = isOfBooleans && BOOLEANS.has(meant) ? meant : quote(meant);
    const message = `The ${noun} ${quote(name)} is not the ${noun} ${written}, so a rule about one misses the other.`;
    problems.report(place, "near-name", message, {
      suggestion: `Write ${written} on every card.`,
      group: `${noun} ${name}`,
    });
  }
}

/** Several names typed as one text. A comma in a type is enough; otherwise a part must be known by itself. */
function warnOfJoined(noun: string, uses: readonly Use[], { problems, usage }: Context): void {
  const known = new Set(uses.map(({ name }) => plain(name)));
  for (const { name, ...place } of uses) {
    const parts = partsOf(name);
    if (parts.length < 2 || usage.words.has(name)) continue;
    if (!(noun === "type" && name.includes(",")) && !parts.some((part) => known.has(plain(part)))) continue;
    const list = `[${parts.map(quote).join(", ")}]`;
    const message = `${quote(name)} is one ${noun}, so a rule about one of its parts misses it.`;
    problems.report(place, "near-name", message, {
      suggestion:
        noun === "type"
          ? `For several, write \`"types": ${list}\`.`
          : `For several, write ${list}, and a list on every card.`,
      group: `joined ${name}`,
    });
  }
}
