// The best choices, against brute force.
import { outcome } from "../../support/outcome.js";
import { agree, compare, idOf, isRefusal } from "./compare.js";

/** The most combinations of choices that the reference is asked to try. It is slow on a large input. */
export const limitFor = (input) =>
  Math.ceil((process.env.TANTEO_RUNS ? 600 : 100) / Math.max(1, JSON.stringify(input).length / 300) ** 2);

/** Whether `filled` says all that `given` says. */
function keeps(filled, given) {
  if (typeof given === "string") return idOf(filled) === given;
  if (typeof given !== "object" || given === null) return filled === given;
  if (Array.isArray(given) && filled?.length !== given.length) return false;
  return Object.entries(given).every(([key, value]) => keeps(filled?.[key], value));
}

/** `seat` is left out for a lone hand. */
export function checkBest({ file, game, judge }, input, seat) {
  const lone = seat === undefined;
  const what = lone ? "best" : "bestSeat";
  const find = (scorer, options) => (lone ? scorer.best(input, options) : scorer.bestSeat(input, seat, options));
  for (const options of [undefined, { goal: file.order === "lowest" ? "highest" : "lowest" }]) {
    const total = outcome(() => find(judge, { ...options, limit: limitFor(input) }).total);
    // A seat's best can be found without working out the lines of the others, which may divide by zero.
    if (total === "too-many-choices" || (!lone && total === "division-by-zero")) return;
    compare(
      what,
      { input, seat, ...options },
      () => find(game, options).total,
      () => total,
    );
    if (isRefusal(total)) return;

    const { hand, table } = find(game, options);
    const about = { input, seat, ...options, filled: table ?? hand };
    // Other seats may still lack required choices. With none of its own open, the reference has one way to try.
    const rescored = outcome(() => (lone ? judge.score(hand) : judge.bestSeat(table, seat, { limit: 2 }).total));
    agree(`${what}'s hand`, rescored, total, about);
    agree(`${what} keeps what was given`, keeps(lone ? hand : table, input), true, about);
    if (!lone) agree("bestSeat's table", table.seats, input.seats.with(seat, hand), about);
  }
}
