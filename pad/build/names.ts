// A game's texts as the pad shows them. Two cards may have one name, and a player must be able to tell them apart.
import type { Card, Game } from "../../compiler/tree/game.js";
import { textIn } from "../../runtime/display.js";

type Texts = Game["translations"]["cards"];

/** A longer text, such as a rule, is no part of a name. */
const MAX_MARK = 28;

/** As a reader of this language gets it, fallbacks included. */
export function textOf(texts: Texts, key: string, language: string, original?: string): string {
  return textIn(new Map([[key, Object.fromEntries(texts.get(key) ?? [])]]), key, language, original);
}

/** The first of these that differs for all the cards: the box, a type, some metadata, the points, or else a number. */
function marksOf({ boxes, translations }: Game, cards: readonly Card[], language: string): string[] {
  const words = (value: unknown): string =>
    [value]
      .flat()
      .flatMap((item) =>
        ["string", "number"].includes(typeof item) ? textOf(translations.others, String(item), language) : [],
      )
      .join(", ");
  const ways: ((card: Card) => unknown)[] = [
    (card) => (card.box > 0 ? boxes[card.box] : ""),
    (card) => card.types.filter((type) => !cards.every(({ types }) => types.includes(type))),
    ...[...new Set(cards.flatMap(({ metadata }) => Object.keys(metadata)))].map(
      (key) => (card: Card) => card.metadata[key],
    ),
    (card) => card.points,
  ];
  const tells = (marks: readonly string[]): boolean =>
    new Set(marks).size === cards.length && marks.every(({ length }) => length <= MAX_MARK);
  return ways.map((way) => cards.map((card) => words(way(card)))).find(tells) ?? cards.map((_, i) => String(i + 1));
}

/** The game with "Squeaker" and "Squeaker (Woodland Edge)" where this language has two of "Squeaker". */
export function withDistinctNames(game: Game, language: string): Game {
  const names = new Map(game.translations.cards);
  const byName = new Map<string, Card[]>();
  for (const card of game.cards) {
    const name = textOf(names, card.id, language);
    const others = byName.get(name) ?? [];
    if (!others.some(({ id }) => id === card.id)) byName.set(name, [...others, card]);
  }
  for (const [name, cards] of byName) {
    const marks = cards.length > 1 ? marksOf(game, cards, language) : [];
    for (const [i, { id }] of cards.entries())
      if (marks[i] && names.has(id)) names.set(id, new Map([[language, `${name} (${marks[i]})`]]));
  }
  return { ...game, translations: { ...game.translations, cards: names } };
}
