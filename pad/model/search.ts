// Finding a card by what a player types.
import { plainDigits } from "./numerals.js";

/** Signs that Unicode does not take apart into a plain one and a mark. */
const PLAIN: Readonly<Record<string, string>> = {
  ł: "l",
  ø: "o",
  đ: "d",
  ı: "i",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ς: "σ",
  "×": "x",
};

/** Without case, accents or apostrophes, and with one space for any other punctuation but a minus sign. */
export function fold(text: string): string {
  return plainDigits(text)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[łøđıßæœς×]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/^\s*[\p{Pd}−]\s*(?=\d|$)|(?<![\p{L}\d])\p{Pd}(?=\d)/gu, "−")
    .replace(/[\p{P}\s]+/gu, " ")
    .trim();
}

/** `name` is the `title` folded. `rest`, folded too, is whatever else may be searched for, such as the card's types. */
export interface Searchable {
  readonly title: string;
  readonly name: string;
  readonly rest: string;
}

/** The items that hold every word, the likeliest first. */
export function search<Item extends Searchable>(items: readonly Item[], typed: string): readonly Item[] {
  const query = fold(typed);
  const exact = typed.trim().toLowerCase();
  if (!query) return items.filter(({ title }) => title.includes(exact));
  const words = query.split(" ");
  const tests: ((item: Item) => boolean)[] = [
    // Names may differ in nothing but what folding drops.
    ({ title }) => title.toLowerCase() === exact,
    ({ name }) => name === query,
    // 2 is not the beginning of 23.
    ({ name }) =>
      /\d$/.test(query) && words.every((word) => ` ${name} `.includes(/\d$/.test(word) ? ` ${word} ` : ` ${word}`)),
    ({ name }) => name.startsWith(query),
    ({ name }) => words.every((word) => ` ${name}`.includes(` ${word}`)),
    ({ name }) => words.every((word) => name.includes(word)),
    ({ name, rest }) => rest.includes(words.filter((word) => !name.includes(word)).join(" ")),
    ({ name, rest }) => words.every((word) => name.includes(word) || rest.includes(word)),
  ];
  return [...new Set(tests.flatMap((test) => items.filter(test)))];
}
