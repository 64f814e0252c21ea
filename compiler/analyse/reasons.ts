// What `explain` says of each line: its rule as text, and an expression for the cards behind it.
import { ZERO } from "../tree/build.js";
import type { Expression } from "../tree/expression.js";
import type { Card, Game, Line } from "../tree/game.js";
import { printExpression } from "../tree/print.js";
import { causesOf } from "./causes.js";
import { joinEvenly } from "./expressions.js";
import { fold } from "./fold.js";
import type { Ranges } from "./ranges.js";
import type { Root } from "./roots.js";

export interface Reason {
  readonly rule: string;
  readonly causes: Expression | undefined;
}

export interface Reasons {
  readonly cards: readonly Readonly<Record<"bonus" | "penalty", readonly Reason[]>>[];
  readonly rules: readonly Reason[];
}

const textOf = ({ source, value }: Line): string => source?.trim().replace(/\s*\n\s*/g, " ") ?? printExpression(value);

export function findReasons(game: Game, ranges: Ranges, prepare: (root: Root) => Expression): Reasons {
  const reasonOf = (lines: readonly Line[], card?: Card): Reason => {
    const sum = joinEvenly("+", lines.length > 0 ? lines.map(({ value }) => value) : [ZERO]);
    const value = causesOf(fold(sum, ranges));
    const causes = value && prepare({ value, phase: "scored", card, onlyFor: "explain" });
    return { rule: lines.map(textOf).join("; "), causes };
  };
  return {
    cards: game.cards.map((card) => ({
      bonus: card.bonus.map((line) => reasonOf([line], card)),
      penalty: card.penalty.map((line) => reasonOf([line], card)),
    })),
    rules: game.rules.map(({ lines }) => reasonOf(lines)),
  };
}
