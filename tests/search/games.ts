// Small games that between them have everything that a search must respect, and a search by brute force.
import { reference } from "../reference/index.js";

const counting = (where, multiply) => ({ countCards: [{ where, multiply }] });

export const orchard = {
  game: "Orchard",
  zones: { compost: {} },
  inputs: { coins: { max: 9, default: 0 } },
  rules: { purse: "coins" },
  requires: { few_pests: "hand.count(c => c.is('pest')) <= 2" },
  boxes: [
    {
      name: "base",
      cards: [
        { id: "apple", points: 3, type: "fruit" },
        { id: "pear", points: 4, type: "fruit", copies: 2 },
        { id: "bee", points: 1, type: "helper", unique: true, bonus: counting("card.is('fruit')", 3) },
        { id: "wasp", points: 6, type: "pest", copies: 3, penalty: counting("card.is('fruit')", -4) },
        { id: "frost", points: 9, type: "pest", unique: true, blanks: [{ where: "card.is('fruit')" }] },
        {
          id: "graft",
          type: "helper",
          unique: true,
          copy: { from: "hand", attributes: { points: true, types: true } },
        },
        { id: "net", points: -1, type: "helper", copies: 1, clears: [{ type: "some", where: "card.is('pest')" }] },
        { id: "__proto__", points: 2, type: "helper", unique: true },
      ],
    },
    {
      name: "autumn",
      cards: [
        { id: "pear", points: 7, type: "fruit", copies: 1 },
        { id: "worm", unique: true, type: "pest", bonus: { expr: "2 * compost.length" } },
        { id: "barrel", copies: 2, bonus: { countOtherItems: [{ translation: "litres", multiply: 2, max: 3 }] } },
      ],
    },
  ],
  translations: { cards: { bee: { en: "Bee", es: "Abeja" } } },
};

export const parade = {
  game: "Parade",
  order: "lowest",
  requires: { no_late_flag: "hand.every(c => c.id !== 'flag' || c.position < 3)" },
  boxes: [
    {
      name: "base",
      cards: [
        { id: "drum", points: 2, copies: 3, bonus: { expr: "self.position" } },
        { id: "flag", points: 5, unique: true },
        { id: "horse", copies: 2, bonus: { expr: "hand.sum(c => c.position > self.position ? c.points : 0)" } },
        { id: "clown", points: -3, unique: true },
      ],
    },
  ],
};

/** A deck of single cards with these points, and nothing else. */
export const plain = (points) => ({
  game: "Plain",
  boxes: [{ name: "base", cards: points.map((value, i) => ({ id: `c${i}`, points: value, unique: true })) }],
});

function* lists(ids, size, everyOrder) {
  if (size === 0) return yield [];
  for (const [i, id] of ids.entries()) {
    for (const rest of lists(everyOrder ? ids : ids.slice(i), size - 1, everyOrder)) yield [id, ...rest];
  }
}

/** Every list of ids that the reference interpreter accepts and finds legal, with its total. */
export function bruteForce(
  file,
  { size, everyOrder = false, goal, shared = {}, entryOf = (id) => id, keep = () => true },
) {
  const interpreter = reference(file);
  const boxes = file.boxes.filter(({ name }) => (shared.boxes ?? ["base"]).includes(name));
  const ids = [...new Set(boxes.flatMap(({ cards }) => cards.map(({ id }) => id)))];
  return [...lists(ids, size, everyOrder)].filter(keep).flatMap((cards) => {
    const hand = { ...shared, cards: cards.map(entryOf) };
    try {
      if (interpreter.explain(hand).broken.length > 0) return [];
    } catch (error) {
      if (error.code === "repeated-card") return [];
      throw error;
    }
    return { cards, total: goal ? interpreter.best(hand, { goal }).total : interpreter.score(hand) };
  });
}
