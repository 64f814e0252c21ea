// What `explain` says of each line: its rule as text, and expressions for the cards behind it and for what it lacks.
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
  readonly minimums: readonly Minimum[];
}

/** What a line needs in order to pay: so much of a def that the game has a text for. */
export interface Minimum {
  readonly name: string;
  readonly value: Expression;
  readonly needs: number;
}

export interface Reasons {
  readonly cards: readonly Readonly<Record<"bonus" | "penalty", readonly Reason[]>>[];
  readonly rules: readonly Reason[];
}

const textOf = ({ source, value }: Line): string => source?.trim().replace(/\s*\n\s*/g, " ") ?? printExpression(value);

/** From a line of the form `def >= 3 && … ? points : 0`. */
function minimumsOf({ translations }: Game, { value: line }: Line): Minimum[] {
  if (line.kind !== "if" || line.ifFalse.kind !== "literal" || line.ifFalse.value !== 0) return [];
  const parts = (test: Expression): readonly Expression[] =>
    test.kind === "and" ? test.operands.flatMap(parts) : [test];
  const minimums = parts(line.test).map((test) => {
    if (test.kind !== "compare" || test.operator[0] !== ">" || test.right.kind !== "literal") return undefined;
    const { def: name = "", type } = test.left;
    const needs = Number(test.right.value) + Number(test.operator === ">");
    return type.kind === "integer" && translations.others.has(name) ? { name, value: test.left, needs } : undefined;
  });
  return minimums.filter((minimum) => minimum !== undefined);
}

export function findReasons(game: Game, ranges: Ranges, prepare: (root: Root) => Expression): Reasons {
  const reasonOf = (lines: readonly Line[], card?: Card): Reason => {
    const sum = joinEvenly("+", lines.length > 0 ? lines.map(({ value }) => value) : [ZERO]);
    const value = causesOf(fold(sum, ranges));
    const causes = value && prepare({ value, phase: "scored", card, onlyFor: "explain" });
    const minimums = (card ? lines : [])
      .flatMap((line) => minimumsOf(game, line))
      // Each is worked out whatever the rest of its test gives, which may be what guards it.
      .filter((minimum) => !ranges.mayFail(minimum.value))
      .map((minimum) => ({
        ...minimum,
        value: prepare({ value: fold(minimum.value, ranges), phase: "scored", card, onlyFor: "explain" }),
      }));
    return { rule: lines.map(textOf).join("; "), causes, minimums };
  };
  return {
    cards: game.cards.map((card) => ({
      bonus: card.bonus.map((line) => reasonOf([line], card)),
      penalty: card.penalty.map((line) => reasonOf([line], card)),
    })),
    rules: game.rules.map(({ lines }) => reasonOf(lines)),
  };
}
