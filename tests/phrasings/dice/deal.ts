import { dealer, numbered, times } from "../dealing.js";

const CATEGORIES = [
  "ones",
  "twos",
  "threes",
  "fours",
  "fives",
  "sixes",
  "three_alike",
  "four_alike",
  "full_house",
  "small_straight",
  "large_straight",
  "five_alike",
  "chance",
];
const FACES = numbered("die", 6);

/** Whole games of four players, who roll again for more of one face, unless they are after a straight. */
export const deal = dealer(({ below, pick, shuffled }) => {
  const roll = (category = ""): string[] => {
    if (category.endsWith("straight")) return shuffled(FACES).slice(0, 5);
    const kept = FACES[CATEGORIES.indexOf(category)] ?? pick(FACES);
    return times(5, () => (below(2) === 0 ? kept : pick(FACES)));
  };
  const sheets = times(4, () => shuffled(CATEGORIES));
  return {
    rounds: times(13, (round) => ({
      seats: sheets.map((sheet) => ({ category: sheet[round], cards: roll(sheet[round]) })),
    })),
  };
});
