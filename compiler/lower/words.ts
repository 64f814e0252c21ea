// The ids, types and other texts that rules name: catching the mistyped, and guarding the struck.
import { didYouMean, quote, type Path } from "../diagnostics/index.js";
import { and, not, struck } from "../tree/build.js";
import type { Expression } from "../tree/expression.js";
import type { Context, Printing, Site } from "./context.js";
import type { Place } from "./problems.js";

/** The name of the first field that holds this text, or whose own set of texts this is. */
export function holderOf(texts: string | ReadonlySet<string>, { fields, usage }: Context): string | undefined {
  if (usage.holders.size === 0) {
    for (const [name, entry] of [...fields.byName].toReversed()) {
      for (const key of [entry.texts, ...entry.texts]) usage.holders.set(key, name);
    }
    usage.holders.set(fields.printedTypes, "types");
  }
  return usage.holders.get(texts);
}

const nounFor = (field: string): string => (field === "types" ? "type" : field === "id" ? field : quote(field));

/** The names in a text that lists several, such as "red, blue". */
export const partsOf = (text: string): string[] =>
  text
    .split(/[,;/|+&]/)
    .map((part) => part.trim())
    .filter((part) => part !== "");

function joinedIn(word: string, values: ReadonlySet<string>): string | undefined {
  const joined = [...values].find((text) => text.includes(word) && partsOf(text).includes(word));
  return (
    joined && `${quote(joined)} is one text. For several, write a list: [${partsOf(joined).map(quote).join(", ")}].`
  );
}

/** Reports a word that `values` lacks. */
export function checkWord(word: string, values: ReadonlySet<string>, at: Place, context: Context): void {
  if (values.has(word)) return;
  const { problems } = context;
  const [name, holder] = [holderOf(values, context), holderOf(word, context)];
  const misnamed = name === "id" ? findMisnamed(word, context) : undefined;
  if (misnamed) {
    const message = `This card's id is ${quote(misnamed.file.id)}, but rules and translations call for ${quote(word)}.`;
    return problems.report([...misnamed.path, "id"], "unknown-value", message, {
      suggestion: `Did you mean ${quote(word)}?`,
      related: [{ ...at, message: "A rule names it here." }],
    });
  }
  const message = `${name === undefined ? "This value can never be" : `No card has the ${nounFor(name)}`} ${quote(word)}.`;
  problems.report(at, "unknown-value", message, {
    suggestion:
      holder !== undefined && holder !== name
        ? `It is a card's ${nounFor(holder)}: did you mean to test that field?`
        : problems.search(() => joinedIn(word, values) ?? didYouMean(word, values)),
    group: JSON.stringify([name, word]),
  });
}

/** When rules and translations agree on an id, the mistake is in the card that nearly has it. */
function findMisnamed(id: string, { file, printings, problems }: Context): Printing | undefined {
  const names = file.translations?.cards ?? {};
  function* unnamed(): Iterable<string> {
    for (const card of printings) if (!Object.hasOwn(names, card.file.id)) yield card.file.id;
  }
  const meant = Object.hasOwn(names, id) ? problems.closest(id, unnamed()) : undefined;
  return meant === undefined ? undefined : printings.find((card) => card.file.id === meant);
}

/** A test for a word, made false where a penalty has had the word struck. */
export function strikeable(test: Expression, word: string, site: Site, context: Context): Expression {
  if (!site.penalty || !context.struckWords.has(word)) return test;
  context.usage.strikeable.add(word);
  return and([not(struck(word)), test]);
}

/** Notes the `translation` of the object at `path`, for the check that it has a text. */
export function noteText(key: string | undefined, path: Path, { usage }: Context): string | undefined {
  if (key !== undefined) usage.texts.push({ key, path: [...path, "translation"] });
  return key;
}
