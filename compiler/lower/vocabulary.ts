// Looks up the fields that rules name, for conditions and expressions alike.
import { quote } from "../diagnostics/index.js";
import type { Field, Type } from "../tree/expression.js";
import type { Context, Phase } from "./context.js";
import { whyUnsettled } from "./phases.js";
import type { Place } from "./problems.js";

const NOUNS = { integer: "integer", decimal: "decimal", boolean: "boolean", text: "text", card: "card", seat: "seat" };

/** `an integer`, `a list of cards`. */
export function describe(type: Type): string {
  if (type.kind !== "list") return `${type.kind === "integer" ? "an" : "a"} ${NOUNS[type.kind]}`;
  return type.of.kind === "list" ? "a list" : `a list of ${NOUNS[type.of.kind]}s`;
}

/** The catalog calls the list of types `type`. */
export const fieldName = (written: string): string => (written === "type" ? "types" : written);

/** `others` are further names that would have been right in this place. */
export function findField(
  name: string,
  at: Place,
  context: Context,
  others: readonly string[] = [],
): Field | undefined {
  const { problems, fields } = context;
  const entry = fields.byName.get(name);
  if (entry?.flaw) {
    const related = [...(entry.flaw.related ?? []), { ...at, message: "A rule uses it here." }];
    problems.add({ ...entry.flaw, related });
  }
  if (entry) return entry.field;
  const suggestion =
    problems.suggest(name, candidates(context, others)) ??
    (name === "name" ? 'Did you mean "id"?' : undefined) ??
    (fields.printedTypes.has(name) ? `${quote(name)} is a type, not a field.` : undefined);
  problems.add({
    ...at,
    code: "unknown-field",
    message: `No card has the field ${quote(name)}.`,
    suggestion,
    group: name,
  });
  return undefined;
}

function* candidates(context: Context, others: readonly string[]): Iterable<string> {
  yield* others;
  yield* context.fields.byName.keys();
}

/** Why the phase cannot read this field, if it cannot. */
export function whyFieldUnsettled(field: Field, phase: Phase, context: Context): string | undefined {
  const sources = context.fields.byName.get(field.name)?.sources;
  if (sources === undefined || sources.has("printed")) return undefined;
  const subject = sources.has("input") ? "state" : sources.has("choice") ? "choices" : "changes";
  return whyUnsettled(phase, subject, quote(field.name));
}

/** Points at the text that turned a field of numbers or booleans into one of texts. */
export function whyText(field: Field, context: Context): { path: Place["path"]; message: string }[] {
  const path = context.fields.byName.get(field.name)?.textAt;
  return path ? [{ path, message: `This text makes ${quote(field.name)} a text on every card.` }] : [];
}
