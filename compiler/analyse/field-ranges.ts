// What each field can hold on any card at any time: as printed, as given by a player, and after every `modify`.
import type { Expression, Field } from "../tree/expression.js";
import type { Card, Choice, Game, ModifyRule } from "../tree/game.js";
import { sizesOf, times } from "../tree/sizes.js";
import { LARGEST } from "./evaluate.js";
import { matchesOnlySelf } from "./expressions.js";
import { ANY, between, calculate, NONE, type Range, sumOf, union, withinLimit } from "./interval.js";

/** The range of an expression, given those of the fields. */
type Measure = (node: Expression, fields: ReadonlyMap<Field, Range>) => Range;

const holding = (items: readonly unknown[]): Range =>
  union(
    items.map((item) => (typeof item === "number" ? between(item, item, items.length) : between(0, 0, items.length))),
  );

export function findFieldRanges(game: Game, measure: Measure): Map<Field, Range> {
  const { hand } = sizesOf(game);
  const ranges = new Map<Field, Range>();
  const types = game.fields.find(({ kind, name }) => kind === "builtin" && name === "types");
  // A blanked card reads as 0, whatever the others hold.
  const widen = (field: Field, range: Range): void => {
    const size = field === types ? Math.min(range.size, game.types.length) : range.size;
    ranges.set(field, union([ranges.get(field) ?? NONE, withinLimit({ ...range, size })]));
  };
  const optionsOf = (choice: Choice): Range => {
    if (choice.from === "options") return holding(choice.options);
    if (choice.from === "expression") return choice.late ? ANY : measure(choice.options, ranges);
    return between(0, 0, choice.from === "hand" ? hand : game.types.length);
  };

  for (const card of game.cards) {
    for (const [field, value] of card.values) widen(field, holding([value].flat()));
    for (const { field, min, max } of card.inputs) widen(field, between(min, max));
    for (const { field } of card.counts) widen(field, between(0, LARGEST));
    if (card.convert && types) widen(types, between(0, 0, card.convert.numberOfTypes));
  }
  for (const choice of game.cards.flatMap((card) => card.choices)) {
    const { low, high, size } = optionsOf(choice);
    widen(choice.field, between(low, high, Math.min(size, choice.count?.max ?? 1)));
  }

  const mostHeld = ({ unique, copies }: Card): number => (unique ? 1 : (copies ?? hand));
  const copiers = game.cards.reduce((sum, card) => sum + (card.copy?.takes.bonus ? mostHeld(card) : 0), 0);
  const apply = ({ filter, changes }: ModifyRule, card: Card): void => {
    const hits = matchesOnlySelf(filter) ? 1 : Math.min(hand, mostHeld(card) + copiers);
    // A rule finds all its values before it changes anything.
    for (const { operation, field, given } of changes.map((change) => ({
      ...change,
      given: measure(change.value, ranges),
    }))) {
      const held = ranges.get(field) ?? NONE;
      if (operation === "set") widen(field, given);
      else if (field.type.kind !== "list")
        widen(field, calculate(operation === "add" ? "+" : "-", held, sumOf(given, hits)));
      else if (operation === "add") widen(field, { ...given, size: held.size + times(given.size, hits) });
    }
  };
  for (const late of [false, true])
    for (const card of game.cards) for (const rule of card.modify) if (rule.late === late) apply(rule, card);
  return ranges;
}
