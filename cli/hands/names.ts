// Turns what a person types into ids: any letter case, with or without accents, in any of the game's languages.
import type { Display } from "../../runtime/display.js";
import { fold, suggest } from "../../compiler/diagnostics/suggest.js";
import { alternatives, quote } from "../../compiler/diagnostics/text.js";
import { InputError } from "../../disk/index.js";

/** Letters with a stroke or joined together, which Unicode does not take apart. */
const PLAIN = new Map(Object.entries({ ł: "l", ø: "o", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" }));
const MAX_SUGGESTIONS = 5;

const composed = (text: string) => text.normalize().toLowerCase();

function folded(text: string): string {
  return fold(text)
    .replace(/['’.,]/g, "")
    .replace(/\P{ASCII}/gu, (letter) => PLAIN.get(letter) ?? letter);
}

const quotedList = (ids: readonly string[]) => alternatives(ids.map(quote));

interface Vocabulary {
  readonly noun: string;
  readonly ids: readonly string[];
  /** Ways to name an id, the preferred one first. */
  readonly namings: readonly ((id: string) => readonly string[])[];
}

/** The ids that match most exactly. An id wins over a name, and a name with its accents over one without. */
function matches(typed: string, { ids, namings }: Vocabulary): string[] {
  for (const simplify of [(text: string) => text.normalize(), composed, folded]) {
    const wanted = simplify(typed);
    for (const namesOf of wanted === "" ? [] : namings) {
      const found = ids.filter((id) => namesOf(id).some((name) => simplify(name) === wanted));
      if (found.length > 0) return found;
    }
  }
  return [];
}

/** The id with the closest name, and those with a name that holds what was typed. */
function nearest(typed: string, { ids, namings }: Vocabulary): string[] {
  const names = ids.flatMap((id) => namings.flatMap((namesOf) => namesOf(id).map((name) => ({ id, name }))));
  const closest = suggest(typed, new Set(names.map(({ name }) => name)));
  const wanted = folded(typed);
  const found = [
    ...names.filter(({ name }) => name === closest),
    ...names.filter(({ name }) => wanted.length > 2 && folded(name).includes(wanted)),
  ];
  return [...new Set(found.map(({ id }) => id))].slice(0, MAX_SUGGESTIONS);
}

function resolve(typed: string, vocabulary: Vocabulary): string {
  const found = matches(typed, vocabulary);
  if (found[0] !== undefined && found.length === 1) return found[0];
  const { noun, ids } = vocabulary;
  const subject = quote(typed);
  if (found.length > 1) throw new InputError(`${subject} names more than one ${noun}. Use ${quotedList(found)}.`);
  const near = nearest(typed, vocabulary);
  const all = ids.length > 0 && ids.length <= 12 ? ` Use ${quotedList(ids)}.` : "";
  throw new InputError(
    `There is no ${noun} ${subject}.${near.length > 0 ? ` Did you mean ${quotedList(near)}?` : all}`,
  );
}

/** A box, zone or input, by its key or its translated text. */
export function resolveKey(module: Display, noun: string, keys: readonly string[], typed: string): string {
  const namings = [
    (key: string) => [key],
    (key: string) => module.game.languages.map((tag) => module.translate(key, tag)),
  ];
  return resolve(typed, { noun, ids: keys, namings });
}

export function resolveBox(module: Display, typed: string): string {
  return resolveKey(module, "box", module.game.boxes, typed);
}

/** A name that several cards share means the one that has it in `language`, or else the one in `boxes`. */
export function resolveCard(
  module: Display,
  typed: string,
  { boxes, language }: { readonly boxes?: readonly string[] | undefined; readonly language?: string | undefined } = {},
): string {
  const ids = module.cardsInPlay(module.game.boxes).map(({ id }) => id);
  if (ids.includes(typed)) return typed;
  const namings = [
    (id: string) => [id],
    (id: string) => (language === undefined ? [] : [module.cardName(id, language)]),
    (id: string) => module.game.languages.map((tag) => module.cardName(id, tag)),
  ];
  const vocabulary = { noun: "card", ids, namings };
  const inPlay = new Set(module.cardsInPlay(boxes).map(({ id }) => id));
  const [only, another] = matches(typed, vocabulary).filter((id) => inPlay.has(id));
  return only !== undefined && another === undefined ? only : resolve(typed, vocabulary);
}
