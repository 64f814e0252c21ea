// A card's named choices.
import { among, choose } from "./choose.js";
import { run } from "./evaluate.js";
import { mapOf, type Choice, type Scalar } from "./file.js";
import { targets } from "./filters.js";
import { distinct } from "./lists.js";
import { subsets } from "./matching.js";
import type { Card, Effect, Scope, Value } from "./state.js";

/** How many options a counted choice picks, when it has this many. */
export function countAmong({ count }: Choice, options: number): { min: number; max: number } {
  const { min = 1, max = options } = typeof count === "number" ? { min: count, max: count } : (count ?? {});
  return { min: Math.min(min, options), max: Math.min(max, options) };
}

function optionsOf(choice: Choice, scope: Scope): (Card | Scalar)[] {
  const { from, options = scope.table.inPlay.types } = choice;
  if (from === "hand") return targets(choice, scope);
  return Array.isArray(options) ? options : (distinct(run(options.expr, scope) as Value[]) as Scalar[]);
}

/** Until the effect is applied, only the card's own later choices can see what it chose. */
export function namedChoices(card: Card, late: boolean, outer: Scope): Effect {
  const self = { ...card, fields: new Map(card.fields) };
  const scope = { ...outer, self };
  const oneOf = among(scope.seat);
  for (const [key, choice] of mapOf(card.printed.choices)) {
    if (Boolean(choice.after) !== late) continue;
    const question = { key, required: choice.required, legal: () => optionsOf(choice, scope) };
    const several = (answer: unknown, options: (Card | Scalar)[]) => {
      if (!Array.isArray(answer)) return undefined;
      const picked = options.filter((option) => answer.some((name) => oneOf(name, options) === option));
      const { min, max } = countAmong(choice, options.length);
      return picked.length === answer.length && picked.length >= min && picked.length <= max ? picked : undefined;
    };
    const everyPick = (names: Scalar[]) => {
      const { min, max } = countAmong(choice, names.length);
      return subsets(names, min, max);
    };
    const value =
      choice.count === undefined
        ? choose(scope, card, { ...question, accept: oneOf })
        : choose(scope, card, { ...question, accept: several, answers: everyPick });
    if (value !== undefined) self.fields.set(key, (choice.from === "hand" ? [value].flat() : value) as Card[] | Scalar);
  }
  return () => (card.fields = self.fields);
}
