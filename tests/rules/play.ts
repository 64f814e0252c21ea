// Shorthand for the small games of these tests.
import { expect } from "vitest";
import { reference } from "../reference/index.js";
import { loadGame } from "../support/compile.js";
import { outcome } from "../support/outcome.js";

/** `types` is a space-separated list. */
export const card = (id, points = 0, types = "", rest = {}) => ({
  id,
  points,
  types: types.split(" ").filter(Boolean),
  ...rest,
});

export const when = (field, condition, value) => ({ condition, field, value });
export const type = (name) => when("type", "equal", name);
export const id = (name) => when("id", "equal", name);
export const all = (...conditions) => ({ conditions });
export const any = (...conditions) => ({ conditions, operator: "or" });

export const perCard = (multiply, filter = {}) => ({ countCards: [{ ...filter, multiply }] });
export const pays = (expr) => ({ bonus: { expr } });

/**
 * The compiled module, plus `total(hand)` and `totals(table)`. These give the result or the refusal's code, and
 * hold the reference interpreter to the same answer, so that each worked example tests both.
 */
export async function play(cards, rest = {}) {
  const file = { game: "Test", boxes: [{ name: "base", cards }], ...rest };
  const [game, judge] = [await loadGame(file), reference(file)];
  const agreed = (ask) => (given) => {
    const result = outcome(() => ask(game, given));
    expect(
      outcome(() => ask(judge, given)),
      "the reference interpreter's answer",
    ).toEqual(result);
    return result;
  };
  return {
    ...game,
    module: game,
    total: agreed((scorer, hand) => scorer.score(hand)),
    totals: agreed((scorer, table) => scorer.scoreTable(table).totals),
    ranks: agreed((scorer, table) => scorer.scoreTable(table).seats.map((seat) => seat.rank)),
    broken: agreed((scorer, hand) => scorer.explain(hand).broken),
    bestTotal: agreed((scorer, hand) => scorer.best(hand).total),
    blanked: agreed((scorer, hand) => scorer.explain(hand).cards.flatMap((one) => (one.blanked ? one.id : []))),
  };
}

/** The error with which a call is refused. */
export function refusalOf(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error("The call was not refused.");
}

/** A game with one more card for each rule, and the worth of that card beside any others. */
export async function probes(rules, cards, rest = {}) {
  const game = await play([...cards, ...rules.map((rule, i) => card(`probe${i}`, 0, "probe", rule))], rest);
  return (rule, others, hand = {}) => {
    const held = { ...hand, cards: [...others, `probe${rules.indexOf(rule)}`] };
    const total = game.total(held);
    if (typeof total === "string") return total;
    const explained = game.explain(held);
    expect(explained.total).toBe(total);
    return explained.cards[others.length].total;
  };
}
