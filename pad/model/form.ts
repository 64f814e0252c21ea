// The rows of the sheet to write on, from what the game's rules read.
import type { Explanation, InputOptions } from "../../runtime/api.js";
import type { RuleReader } from "../../runtime/display.js";
import { inputsOf, type Game, type GameInput } from "./game.js";
import { own } from "./sheet.js";

/** A rule's points, or one of its subtotals. */
export interface Figure {
  readonly rule: string;
  readonly subtotal?: string;
}

/** An input with the points that it gives, or points that belong to no one input. */
export type FormRow =
  { readonly input: GameInput; readonly figure?: Figure } | { readonly input?: undefined; readonly figure: Figure };

const readersOf = ({ game }: Game): readonly RuleReader[] => game.readers?.rules ?? [];

export function figureIn(explanation: Explanation | undefined, { rule, subtotal }: Figure): number | undefined {
  const line = explanation?.rules.find(({ name }) => name === rule);
  return subtotal === undefined ? line?.points : own(line?.values, subtotal);
}

/** Inputs that mean nothing without each other, as a bid and the tricks won. */
export function comparedInputs(game: Game): string[] {
  return [...new Set(readersOf(game).flatMap(({ compared = [] }) => compared))];
}

/**
 * Whether an input looks like a bonus that most rounds go without: it counts only beside a comparison, as a capture does beside
 * an exact bid, or is a switch that only adds to what some cards score.
 */
export function isExtra(game: Game, { name, type, default: usual }: InputOptions): boolean {
  const rules = readersOf(game).filter(({ inputs }) => inputs.includes(name));
  if (!game.game.rounds || rules.length === 0 || (usual !== 0 && usual !== false)) return false;
  const isChecked = game.game.readers?.requires.some(({ inputs }) => inputs.includes(name));
  return rules.every(({ compared, cards }) =>
    compared ? !compared.includes(name) : cards && type === "boolean" && !isChecked,
  );
}

/** `rules` are those that are to have their points on the sheet. Inputs keep the game's order. */
export function formOf(game: Game, rules: readonly string[]): FormRow[] {
  const readers = readersOf(game);
  const figures = new Map<string, Figure>();
  const isOnlyOf = (rule: string, name: string): boolean =>
    readers.every((other) => other.name === rule || !other.inputs.includes(name));
  const attach = (figure: Figure, [name, another]: readonly string[]): string | undefined =>
    name === undefined || another !== undefined || figures.has(name) ? undefined : (figures.set(name, figure), name);

  const lines = rules.flatMap((rule) => {
    const { inputs = [], subtotals = [] } = readers.find(({ name }) => name === rule) ?? {};
    const alone = inputs.filter((name) => isOnlyOf(rule, name));
    const parts = subtotals.map(({ name, inputs: reads }) => {
      const figure = { rule, subtotal: name };
      return { figure, reads, on: attach(figure, reads) };
    });
    const home = inputs.includes(rule) ? [rule] : inputs.length === 1 ? inputs : alone;
    return [...parts, { figure: { rule }, reads: alone, on: attach({ rule }, home) }];
  });

  const inputs = inputsOf(game, false);
  const placeOf = (name: string | undefined): number => inputs.findIndex((input) => input.name === name);
  // A line of its own stands before the row of the next rule, unless its own inputs come later.
  const loose = lines.flatMap(({ figure, reads, on }, i) => {
    const next = lines.slice(i).find((line) => line.on !== undefined);
    const before = Math.max(
      next ? placeOf(next.on) : reads.length > 0 ? 0 : inputs.length,
      ...reads.map((name) => placeOf(name) + 1),
    );
    return on === undefined ? { row: { figure }, place: before - 0.5 } : [];
  });
  const filled = inputs.map((input, place) => {
    const figure = figures.get(input.name);
    return { row: { input, ...(figure && { figure }) }, place };
  });
  return [...filled, ...loose].sort((a, b) => a.place - b.place).map(({ row }) => row);
}
