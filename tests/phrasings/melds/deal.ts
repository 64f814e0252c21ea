import { dealer, FRENCH_DECK } from "../dealing.js";

const DECK = [...FRENCH_DECK, ...FRENCH_DECK, "joker", "joker", "joker", "joker"];

/** Players collect cards that go together, so most of a hand comes from a few neighbouring ranks. */
export const deal = dealer(({ below, shuffled }) => {
  const low = 1 + below(8);
  const wanted = (id: string): boolean => {
    const rank = Number(id.split("_")[1]);
    return id === "joker" || (rank >= low && rank < low + 6);
  };
  const pile = shuffled(DECK);
  const others = pile.filter((id) => !wanted(id));
  return shuffled([...pile.filter(wanted).slice(0, 8), ...others.slice(0, 2 + below(4))]);
});
