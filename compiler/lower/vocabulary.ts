// Looks up the fields and words that rules name, for conditions and expressions alike.
import { quote } from "../diagnostics/index.js";
import { and, not, struck } from "../tree/build.js";
import type { Expression, Field, Type } from "../tree/expression.js";
import type { Context, FieldEntry, Phase, Printing, Site } from "./context.js";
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
    const related = [...(entry.flaw.related ?? []), { path: at.path, message: "A rule uses it here." }];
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

export function holdersOf(word: string, context: Context): [name: string, entry: FieldEntry][] {
  return [...context.fields.byName].filter(([, entry]) => entry.texts.has(word));
}

/** Reports a word that `values` lacks. */
export function checkWord(word: string, values: ReadonlySet<string>, at: Place, context: Context): void {
  if (values.has(word)) return;
  const { problems, fields } = context;
  const [name] =
    values === fields.printedTypes ? ["types"] : ([...fields.byName].find(([, e]) => e.texts === values) ?? []);
  const misnamed = name === "id" ? findMisnamed(word, context) : undefined;
  if (misnamed) {
    problems.add({
      code: "unknown-value",
      path: [...misnamed.path, "id"],
      message: `This card's id is ${quote(misnamed.file.id)}, but rules and translations call for ${quote(word)}.`,
      suggestion: `Did you mean ${quote(word)}?`,
      related: [{ path: at.path, message: "A rule names it here." }],
    });
    return;
  }
  const noun = (field: string): string => (field === "types" ? "type" : field === "id" ? field : quote(field));
  const [holder] = holdersOf(word, context)[0] ?? [];
  problems.add({
    ...at,
    code: "unknown-value",
    message:
      name === undefined ? `This value can never be ${quote(word)}.` : `No card has the ${noun(name)} ${quote(word)}.`,
    suggestion:
      holder !== undefined && holder !== name
        ? `It is a card's ${noun(holder)}: did you mean to test that field?`
        : problems.suggest(word, values),
    group: JSON.stringify([name, word]),
  });
}

/** When rules and translations agree on an id, the mistake is in the card that nearly has it. */
function findMisnamed(id: string, { file, printings, problems }: Context): Printing | undefined {
  const names = file.translations?.cards ?? {};
  if (!Object.hasOwn(names, id)) return undefined;
  const unnamed = printings.filter((card) => !Object.hasOwn(names, card.file.id));
  const meant = problems.closest(
    id,
    unnamed.map((card) => card.file.id),
  );
  return unnamed.find((card) => card.file.id === meant);
}

/** A test for a word, made false where a penalty has had the word struck. */
export function strikeable(test: Expression, word: string, site: Site, context: Context): Expression {
  if (!site.penalty || !context.struckWords.has(word)) return test;
  context.usage.strikeable.add(word);
  return and([not(struck(word)), test]);
}

/** Points at the text that turned a field of numbers or booleans into one of texts. */
export function whyText(field: Field, context: Context): { path: Place["path"]; message: string }[] {
  const path = context.fields.byName.get(field.name)?.textAt;
  return path ? [{ path, message: `This text makes ${quote(field.name)} a text on every card.` }] : [];
}
