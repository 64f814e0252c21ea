// The points of a hand that is entered in batches.
import type { Batches } from "./batches.js";
import { explained, type RoundScores } from "./scores.js";
import { fold } from "./search.js";
import { HAND } from "./sheet.js";

/** For each seat, the points of each batch. A rule of the game belongs to the one that its name ends in: `maki_round_2`. */
export function subtotals(batches: Batches, { seats }: RoundScores): number[][] {
  return seats.map((score) =>
    batches.values.map((value) => {
      const cards = score.rows.filter(({ zone, card }) => zone === HAND && batches.valueOf(card) === value);
      const ending = fold(`${batches.name}${value}`).replaceAll(" ", "");
      const rules = (score.explanation?.rules ?? []).filter(({ name }) =>
        fold(name).replaceAll(" ", "").endsWith(ending),
      );
      return [...cards.map((row) => explained(score, row)?.total ?? 0), ...rules.map(({ points }) => points)].reduce(
        (a, b) => a + b,
        0,
      );
    }),
  );
}
