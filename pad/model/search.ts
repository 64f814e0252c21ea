// Finding a card by what a player types.

/** Letters that Unicode does not take apart into a plain one and a mark. */
const PLAIN: Readonly<Record<string, string>> = { ł: "l", ø: "o", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe", ς: "σ" };

/** Without case, accents or apostrophes, and with one space for any other punctuation. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[łøđıßæœς]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/[\p{P}\s]+/gu, " ")
    .trim();
}

/** Both texts are folded. `rest` is whatever else may be searched for, such as the card's types. */
export interface Searchable {
  readonly name: string;
  readonly rest: string;
}

/** The items that hold every word, the likeliest first. */
export function search<Item extends Searchable>(items: readonly Item[], typed: string): readonly Item[] {
  const query = fold(typed);
  if (!query) return items;
  const words = query.split(" ");
  const tests: ((item: Item) => boolean)[] = [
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
