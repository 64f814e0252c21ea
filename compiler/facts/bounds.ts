// The bounds of a checked game. A field's range covers any card at any time: as printed, as given by a player, and after
// every `modify`.
import { MAX_HAND, MAX_INTEGER, MAX_PATHS, MAX_SEATS } from "../../runtime/limits.js";
import { type Expression, type Field, HAND } from "../tree/expression.js";
import type { Card, Choice, Game, Grid, ModifyRule } from "../tree/game.js";
import { once } from "../tree/once.js";
import { matchesOnlySelf } from "../tree/patterns.js";
import { type Bounds, factsWithin } from "./index.js";
import {
  ANY,
  between,
  calculate,
  lengthOf,
  NONE,
  type Range,
  sumOf,
  times,
  union,
  withinLimit,
  withLength,
} from "./range.js";

/** The parts of a game that bound its hand. */
interface Places {
  readonly maxCards?: number | null;
  readonly grid?: Grid | undefined;
  readonly slots: readonly { readonly max?: number | null }[];
}

/** The most cards that `cards` can list, that a card can have attached, and that it can have as neighbours. */
export function sizesOf({ maxCards, grid, slots }: Places): Record<"hand" | "attached" | "neighbours", number> {
  const held = slots.map(({ max }) => max ?? MAX_HAND);
  const attached = held.reduce((sum, max) => sum + max, 0);
  const cells = (grid?.columns ?? Infinity) * (grid?.rows ?? Infinity);
  const hand = Math.min(maxCards ?? MAX_HAND, cells * (1 + attached));
  const neighbours = (grid?.shape === "hex" ? 6 : 4) * held.reduce((a, b) => Math.max(a, b), 1);
  return { hand, attached: Math.min(attached, hand), neighbours: Math.min(neighbours, hand) };
}

export const boundsOf = once((game: Game): Bounds => {
  const sizes = sizesOf(game);
  const fields = new Map<Field, Range>();
  const inputs = new Map(game.inputs.map(({ name, min, max }) => [name, between(min, max)]));
  const bounds: Bounds = {
    ...sizes,
    // `options` and `validate` read a table of any size.
    seats: MAX_SEATS,
    rounds: game.rounds?.max ?? 1,
    types: game.types.length,
    paths: MAX_PATHS,
    grid: game.grid,
    cardsIn: (zone) =>
      zone === HAND ? sizes.hand : (game.zones.find(({ name }) => name === zone)?.maxCards ?? MAX_HAND),
    input: (name) => inputs.get(name) ?? between(0, MAX_HAND),
    field: (field) => fields.get(field) ?? NONE,
  };
  // Each rule is judged by the fields as the earlier ones left them.
  findFieldRanges(game, fields, (node) => factsWithin(bounds)(node));
  return bounds;
});

/** The facts of any expression about this game. */
export const factsOf = once((game: Game) => factsWithin(boundsOf(game)));

/** How many of the card one seat can hold. */
export const mostHeld = (game: Game, { unique, copies }: Card): number => (unique ? 1 : (copies ?? sizesOf(game).hand));

const holding = (items: readonly unknown[]): Range =>
  withLength(union(items.map((item) => (typeof item === "number" ? between(item, item) : NONE))), items.length);

function findFieldRanges(game: Game, ranges: Map<Field, Range>, measure: (node: Expression) => Range): void {
  const { hand } = sizesOf(game);
  const types = game.fields.find(({ kind, name }) => kind === "builtin" && name === "types")!;
  // A blanked card reads as 0, whatever the others hold.
  const widen = (field: Field, range: Range, length = lengthOf(range)): void => {
    const lengths = field.type.kind !== "list" ? [] : [field === types ? Math.min(length, game.types.length) : length];
    ranges.set(field, union([ranges.get(field) ?? NONE, withinLimit({ ...range, lengths })]));
  };
  const optionsOf = (choice: Choice): Range => {
    if (choice.from === "options") return holding(choice.options);
    if (choice.from === "expression") return choice.late ? ANY : measure(choice.options);
    return between(0, 0, choice.from === "hand" ? hand : game.types.length);
  };

  for (const card of game.cards) {
    for (const [field, value] of card.values) widen(field, holding([value].flat()));
    for (const { field, min, max } of card.inputs) widen(field, between(min, max));
    for (const { field } of card.counts) widen(field, between(0, MAX_INTEGER));
    if (card.convert) widen(types, NONE, card.convert.numberOfTypes);
  }
  for (const choice of game.cards.flatMap((card) => card.choices)) {
    const options = optionsOf(choice);
    widen(choice.field, options, Math.min(lengthOf(options), choice.count?.max ?? 1));
  }

  const copiers = game.cards.reduce((sum, card) => sum + (card.copy?.takes.bonus ? mostHeld(game, card) : 0), 0);
  const apply = ({ filter, changes }: ModifyRule, card: Card): void => {
    const hits = matchesOnlySelf(filter) ? 1 : Math.min(hand, mostHeld(game, card) + copiers);
    // A rule finds all its values before it changes anything.
    const values = changes.map(({ value }) => measure(value));
    for (const [i, { operation, field }] of changes.entries()) {
      const [held, given] = [ranges.get(field) ?? NONE, values[i]!];
      if (operation === "set") widen(field, given);
      else if (field.type.kind !== "list")
        widen(field, calculate(operation === "add" ? "+" : "-", held, sumOf(given, hits)));
      else if (operation === "add") widen(field, given, lengthOf(held) + times(lengthOf(given), hits));
    }
  };
  for (const late of [false, true])
    for (const card of game.cards) for (const rule of card.modify) if (rule.late === late) apply(rule, card);
}
