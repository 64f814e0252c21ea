// What `explain` says of each line: its rule as text, and expressions for the cards behind it and for what it lacks.
import { factsOf } from "../facts/bounds.js";
import { fold } from "../facts/fold.js";
import { isLiteral, joinEvenly, ZERO } from "../tree/build.js";
import type { Expression } from "../tree/expression.js";
import type { Game, Line } from "../tree/game.js";
import { printExpression } from "../tree/print.js";
import { causesOf } from "./causes.js";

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

/** On one line, a `//` would seem to hide all that follows. A text in quotes is matched so that it is passed over. */
const withoutLineComments = (source: string): string =>
  source.replace(/('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\/\*[^]*?\*\/)|\/\/.*/g, "$1");

const textOf = ({ source, value }: Line): string =>
  source === undefined
    ? printExpression(value)
    : withoutLineComments(source)
        .trim()
        .replace(/\s*\n\s*/g, " ");

/** From a line of the form `def >= 3 && … ? points : 0`. */
function minimumsOf({ translations }: Game, { value: line }: Line): Minimum[] {
  if (line.kind !== "if" || !isLiteral(line.ifFalse, 0)) return [];
  const parts = (test: Expression): readonly Expression[] =>
    test.kind === "and" ? test.operands.flatMap(parts) : [test];
  return parts(line.test).flatMap((test) => {
    if (test.kind !== "compare" || test.operator[0] !== ">" || test.right.kind !== "literal") return [];
    const [name, type] = [test.left.def?.name ?? "", test.left.type];
    const needs = Number(test.right.value) + Number(test.operator === ">");
    return type.kind === "integer" && translations.others.has(name) ? { name, value: test.left, needs } : [];
  });
}

export function findReasons(game: Game): Reasons {
  const facts = factsOf(game);
  const reasonOf = (lines: readonly Line[], isOfCard = false): Reason => {
    const sum = joinEvenly("+", lines.length > 0 ? lines.map(({ value }) => value) : [ZERO]);
    // Each is worked out whatever the rest of its test gives, which may be what guards it.
    const minimums = (isOfCard ? lines : [])
      .flatMap((line) => minimumsOf(game, line))
      .filter(({ value }) => !facts(value).mayFail);
    return { rule: lines.map(textOf).join("; "), causes: causesOf(fold(sum, facts)), minimums };
  };
  return {
    cards: game.cards.map((card) => ({
      bonus: card.bonus.map((line) => reasonOf([line], true)),
      penalty: card.penalty.map((line) => reasonOf([line], true)),
    })),
    rules: game.rules.map(({ lines }) => reasonOf(lines)),
  };
}
