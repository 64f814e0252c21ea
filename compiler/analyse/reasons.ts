// What `explain` says of each line: its rule as text, and expressions for its causes, parts, values and what it lacks.
import { factsOf } from "../facts/bounds.js";
import { fold } from "../facts/fold.js";
import { nodeCount } from "../facts/reads.js";
import { withoutComments } from "../parse/comments.js";
import { INTEGER, isLiteral, joinEvenly, list, ZERO } from "../tree/build.js";
import type { Expression } from "../tree/expression.js";
import type { Game, Line } from "../tree/game.js";
import { printExpression } from "../tree/print.js";
import { naming } from "./card-lists.js";
import { causesOf } from "./causes.js";
import { culpritsOf } from "./culprits.js";
import { asBalance, type Parts, partsOfLine } from "./parts.js";
import { joined, LARGEST_DERIVED, shownIn, valuesOf } from "./readings.js";

export interface Reason {
  readonly rule: string;
  readonly causes: Expression | undefined;
  readonly minimums: readonly Minimum[];
  readonly values: readonly Shown[];
  /** Each of these is a list with an item for each part. */
  readonly parts:
    { readonly points: Expression; readonly causes: Expression; readonly values: readonly Shown[] } | undefined;
}

/** A def or a `const` that the game has a text for, and a list of the values that are read of it. */
export interface Shown {
  readonly name: string;
  readonly value: Expression;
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
  /** For each requirement, the cards that break it. */
  readonly culprits: readonly (Expression | undefined)[];
}

/** On one line, a `//` would seem to hide all that follows. */
const textOf = ({ source, value }: Line): string =>
  source === undefined
    ? printExpression(value)
    : withoutComments(source)
        .trim()
        .replace(/\s*\n\s*/g, " ");

/** From a line of the form `def >= 3 && … ? points : 0`. */
function minimumsOf(line: Expression): Minimum[] {
  if (line.kind === "let") return minimumsOf(line.body).map((one) => ({ ...one, value: naming(line, one.value) }));
  if (line.kind !== "if" || !isLiteral(line.ifFalse, 0)) return [];
  const parts = (test: Expression): readonly Expression[] =>
    test.kind === "and" ? test.operands.flatMap(parts) : [test];
  return parts(line.test).flatMap((test) => {
    if (test.kind !== "compare" || test.operator[0] !== ">" || test.right.kind !== "literal") return [];
    const name = test.left.shownAs?.at(-1)?.name;
    const needs = Number(test.right.value) + Number(test.operator === ">");
    return name === undefined ? [] : { name, value: test.left, needs };
  });
}

function partsIn(parts: Parts | undefined, names: readonly string[]): Reason["parts"] {
  if (!parts) return undefined;
  const values = names.flatMap((name) => {
    let isRead = false;
    const value = parts(({ reads }) => {
      const found = joined(reads.map((part) => valuesOf(name, part)));
      isRead ||= found !== undefined;
      return found ?? list([], INTEGER);
    });
    return isRead ? { name, value } : [];
  });
  const [points, causes] = [parts((part) => part.points), parts((part) => part.causes)];
  return nodeCount(points) > LARGEST_DERIVED ? undefined : { points, causes, values };
}

/** The reason with each of its expressions replaced. */
export function mapReason(reason: Reason, change: (value: Expression) => Expression): Reason {
  const { causes, minimums, values, parts } = reason;
  const each = <Some extends Shown>(all: readonly Some[]): Some[] =>
    all.map((one) => ({ ...one, value: change(one.value) }));
  return {
    ...reason,
    causes: causes && change(causes),
    minimums: each(minimums),
    values: each(values),
    parts: parts && { points: change(parts.points), causes: change(parts.causes), values: each(parts.values) },
  };
}

export function findReasons(game: Game): Reasons {
  const facts = factsOf(game);
  const reasonOf = (lines: readonly Line[], isOfCard = false): Reason => {
    const sum = joinEvenly("+", lines.length > 0 ? lines.map(({ value }) => value) : [ZERO]);
    // Each is worked out whatever the rest of its test gives, which may be what guards it.
    const minimums = (isOfCard ? lines : [])
      .flatMap((line) => minimumsOf(line.value))
      .filter(({ value }) => !facts(value).mayFail);
    const names = shownIn(sum);
    const values = names.flatMap((name) => {
      const value = valuesOf(name, sum);
      return value ? { name, value } : [];
    });
    const rule = lines.map(textOf).join("; ");
    const folded = fold(sum, facts);
    const mayCancel = !isOfCard && facts(sum).low < 0 && facts(sum).high > 0;
    const parts = partsOfLine(sum) ?? (mayCancel ? asBalance(folded) : undefined);
    return { rule, causes: causesOf(folded), minimums, values, parts: partsIn(parts, names) };
  };
  return {
    cards: game.cards.map((card) => ({
      bonus: card.bonus.map((line) => reasonOf([line], true)),
      penalty: card.penalty.map((line) => reasonOf([line], true)),
    })),
    rules: game.rules.map(({ lines }) => reasonOf(lines)),
    culprits: game.requires.map(({ test }) => culpritsOf(fold(test, facts))),
  };
}
