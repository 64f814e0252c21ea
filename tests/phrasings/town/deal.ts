import { dealer, numbered, times } from "../dealing.js";

/** Four finished towns, each in reading order. */
export const deal = dealer(({ shuffled }) => {
  const pile = shuffled(numbered("house", 80));
  return { seats: times(4, () => pile.splice(0, 16)) };
});
