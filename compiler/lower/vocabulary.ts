// Looks up the fields that rules name, for conditions and expressions alike.
import { type Path, quote } from "../diagnostics/index.js";
import { anyBoolean } from "../parse/words.js";
import type { Field, Type } from "../tree/expression.js";
import type { Context, FieldEntry, FieldSource, Phase } from "./context.js";
import { adviceOnField } from "./expression/advice.js";
import { MAX_FIELDS } from "./limits.js";
import { lookedUp } from "./notes.js";
import { whyUnsettled, type Unsettled } from "./phases.js";
import type { Finding, Place } from "./problems.js";

/** `an integer`, `a list of cards`. */
export function describe(type: Type): string {
  if (type.kind !== "list") return `${type.kind === "integer" ? "an" : "a"} ${type.kind}`;
  return `a list of ${describeMany(type.of)}`;
}

export const describeMany = (type: Type): string =>
  type.kind === "list" ? `lists of ${describeMany(type.of)}` : `${type.kind}s`;

/** For a value that does not suit its field. `given` says what it is. */
export function misfit(field: Field, given: string, path: Path, { problems }: Context, suggestion?: string): undefined {
  const message = `${quote(field.name)} is ${describe(field.type)}, and this value is ${given}.`;
  return problems.report(path, "wrong-kind", message, { suggestion });
}

/** The members of cards that each key of the game brings. Without the key, a field may have the name. */
export const PLACE_MEMBERS = { slots: ["host", "slot", "attached"], grid: ["x", "y", "neighbours", "sideTo"] } as const;

/** The key of the game that brings this member of cards, if one does. */
export const featureBehind = (name: string): keyof typeof PLACE_MEMBERS | undefined =>
  (["slots", "grid"] as const).find((feature) => PLACE_MEMBERS[feature].some((member) => member === name));

/** The catalog calls the list of types `type`. */
export const fieldName = (written: string): string => (written === "type" ? "types" : written);

const BUILTIN_HELP: Readonly<Record<string, string>> = {
  id: "The card's id.",
  points: "The card's base points.",
  unique: "Whether a seat may hold at most one.",
  types: "The card's types. To test for one, write `c.is('name')`.",
};

const GIVEN_BY: Readonly<Record<FieldSource, string>> = {
  printed: "metadata",
  input: "an input",
  choice: "a choice",
  modify: "`modify`",
};

/** The line of help that editors show. */
export function helpOnField(name: string, { field, sources }: FieldEntry): string | undefined {
  if (field?.kind === "builtin") return BUILTIN_HELP[name];
  return `A field of cards, given by ${[...sources].map((source) => GIVEN_BY[source]).join(" and by ")}.`;
}

/** `others` are further names that would have been right in this place. */
export function findField(
  name: string,
  at: Place,
  context: Context,
  others: readonly string[] = [],
): Field | undefined {
  const { problems, fields, notes } = context;
  const entry = fields.byName.get(name);
  notes?.add(
    at,
    lookedUp({ kind: "field", name, type: entry?.field?.type, help: entry && helpOnField(name, entry) }, fields.byName),
  );
  if (entry?.flaw) {
    const related = [...(entry.flaw.related ?? []), { ...at, message: "A rule uses it here." }];
    problems.add({ ...entry.flaw, related });
  }
  if (entry) return entry.field;
  // Fields past the limit were left out, and that is reported already.
  if (problems.hasErrors && fields.byName.size > MAX_FIELDS) return undefined;
  const feature = featureBehind(name);
  const suggestion =
    (feature && context.file[feature]
      ? `Read it in an expression, as in \`"where": "card.${name} ..."\`.`
      : undefined) ??
    (feature && `Cards have \`${name}\` in a game that declares \`${feature}\`.`) ??
    problems.mistyped(name, [...others, ...fields.byName.keys()]) ??
    (others.length > 0 ? adviceOnField(name) : undefined) ??
    (name === "metadata" ? "Name the key inside it directly, without `metadata`." : undefined) ??
    (name === "name" ? 'Did you mean "id"?' : undefined) ??
    (fields.printedTypes.has(name) ? `${quote(name)} is a type, not a field.` : undefined);
  return problems.report(at, "unknown-field", `No card has the field ${quote(name)}.`, { suggestion, group: name });
}

/** Why the phase cannot read this field, if it cannot. */
export function whyFieldUnsettled(field: Field, phase: Phase, context: Context): Unsettled | undefined {
  const { sources, late } = context.fields.byName.get(field.name) ?? {};
  if (sources === undefined || sources.has("printed")) return undefined;
  if (late) return whyUnsettled(phase, "late", quote(field.name));
  const subject = sources.has("input") ? "state" : sources.has("choice") ? "choices" : "changes";
  return whyUnsettled(phase, subject, quote(field.name));
}

export const spellsNumber = (text: string): boolean => /^\s*[+-]?\d+(\.\d+)?\s*$/.test(text);

/** Whether the texts are all numbers or booleans in quotes. */
export function areQuoted(texts: ReadonlySet<string>): boolean {
  return [...texts].every((text) => spellsNumber(text) || text === "true" || text === "false");
}

/** As `3 kg` and `$4` do. */
export const spellsAmount = (text: string): boolean => /^\P{L}{0,2}\d/u.test(text);

function adviceOnTexts(name: string, texts: ReadonlySet<string>): string {
  if (areQuoted(texts)) return `Values of ${name} are in quotes: remove the quotes.`;
  if ([...texts].every((text) => anyBoolean(text) !== undefined))
    return `Write the values of ${name} as true or false.`;
  return `Make every value of ${name} the same kind${[...texts].every(spellsAmount) ? ", with no unit" : ""}.`;
}

/** For a rule that takes a field of texts for numbers or booleans: what made it a text, where that is not plain. */
export function whyText(field: Field, context: Context): Pick<Finding, "related" | "suggestion" | "group"> | undefined {
  const { textAt: path, texts = new Set<string>() } = context.fields.byName.get(field.name) ?? {};
  if (path === undefined) return undefined;
  const name = quote(field.name);
  return {
    related: [{ path, message: `This text makes ${name} a text on every card.` }],
    suggestion: adviceOnTexts(name, texts),
    group: `text ${field.name}`,
  };
}
