// The best choices, against brute force.
import { outcome } from "../../support/outcome.js";
import { answersIn } from "../random/gifts.js";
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
    const tryAll = () => find(judge, { ...options, limit: limitFor(input) }).total;
    const total = outcome(tryAll);
    // A seat's best can be found without working out the lines of the others, which may divide by zero.
    if (total === "too-many-choices" || (!lone && total === "division-by-zero")) return;
    compare(
      what,
      { input, seat, ...options },
      () => find(game, options).total,
      () => (isRefusal(total) ? tryAll() : total),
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

/** The highest and lowest total that `score` gives to any answers. Both are undefined if it refuses them all. */
function extremesOf(game, hand, questions) {
  const entries = hand.map((id) => ({ id }));
  const found = {};
  const answerFrom = (next) => {
    if (next < questions.length) {
      const { index, key, answers } = questions[next];
      for (entries[index][key] of answers) answerFrom(next + 1);
      return;
    }
    const total = outcome(() => game.score(entries));
    if (isRefusal(total)) return;
    found.highest = Math.max(found.highest ?? total, total);
    found.lowest = Math.min(found.lowest ?? total, total);
  };
  answerFrom(0);
  return found;
}

/** For a game of `randomGifts`. Its first build finds the extremes, which all must then reach. */
export function checkLargeBest(file) {
  const known = new Map();
  return (game, hand) => {
    if (!known.has(hand)) known.set(hand, extremesOf(game, hand, answersIn(file, hand)));
    for (const goal of ["highest", "lowest"]) {
      const best = outcome(() => game.best(hand, { goal }));
      const expected = known.get(hand)[goal];
      agree("a large best", isRefusal(best) && expected !== undefined ? best : best.total, expected, { hand, goal });
      if (!isRefusal(best)) agree("a large best's hand", game.score(best.hand), expected, { hand, goal });
    }
  };
}
