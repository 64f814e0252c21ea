// Slots and the grid. Which cards have a slot, and which it takes, is settled here, card by card.
import { evaluate } from "../../facts/evaluate.js";
import { quote, type Path } from "../../diagnostics/index.js";
import { CARD } from "../../tree/build.js";
import { HAND } from "../../tree/expression.js";
import type { Card, Game, Grid } from "../../tree/game.js";
import type { Context } from "../context.js";
import { lowerExpression } from "../expression/index.js";
import { MAX_SLOTS } from "../limits.js";
import { areInOrder, checkCount, keyAt } from "../problems.js";

export type UnplacedCard = Omit<Card, "slots" | "fits">;

export function lowerSlots(cards: readonly UnplacedCard[], context: Context): Pick<Game, "slots" | "cards"> {
  const { file, problems } = context;
  const declared = Object.entries(file.slots ?? {});
  checkCount("slots", file.slots ?? {}, MAX_SLOTS, problems);
  const held = cards.filter((card) => card.zones.includes(HAND));
  const slots = declared.slice(0, MAX_SLOTS).map(([name, { on, takes, min = 0, max = null, loose = false }]) => {
    const path = ["slots", name];
    areInOrder(min, max ?? Infinity, path, problems);
    return {
      slot: { name, min, max, loose },
      on: passing(on, [...path, "on"], held, context),
      takes: passing(takes, [...path, "takes"], held, context),
    };
  });
  const namesWhere = (key: "on" | "takes", card: UnplacedCard): string[] =>
    slots.filter((each) => each[key].has(card)).map(({ slot }) => slot.name);
  return {
    slots: slots.map(({ slot }) => slot),
    cards: cards.map((card) => ({ ...card, slots: namesWhere("on", card), fits: namesWhere("takes", card) })),
  };
}

function passing(text: string, path: Path, cards: readonly UnplacedCard[], context: Context): Set<UnplacedCard> {
  const candidate = { name: "card", type: CARD };
  const test = lowerExpression(text, path, "boolean", { phase: "printed", candidate }, context);
  const passed = new Set<UnplacedCard>();
  if (test === undefined || context.problems.hasErrors || context.notes) return passed;
  for (const card of cards) {
    const outcome = evaluate(
      test,
      new Map([[candidate, { field: (field) => card.values.get(field) ?? null, status: {}, isPrinted: true }]]),
    );
    if (outcome === true) passed.add(card);
    if (outcome !== undefined) continue;
    const message = `This test cannot be worked out for ${quote(card.id)}: it divides by zero, overflows or takes too long.`;
    context.problems.report(path, "expression-limit", message);
    return passed;
  }
  if (passed.size === 0) context.problems.report(path, "never-matches", "No card in `cards` can pass this test.");
  return passed;
}

export function lowerGrid({ file: { grid }, problems }: Context): Grid | undefined {
  if (grid && (grid.columns === undefined) !== (grid.rows === undefined)) {
    const message = "A grid has both `columns` and `rows`, or neither.";
    problems.report(keyAt(["grid", grid.rows === undefined ? "columns" : "rows"]), "incomplete-rule", message, {
      suggestion: "Add the other, or remove this one for an open grid.",
    });
  }
  if (!grid) return undefined;
  const { colors: _colors, ...shape } = grid;
  return shape;
}
