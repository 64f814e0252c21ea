// Bonuses, penalties and game rules that are valid, but seldom do what their author meant.
import type { Path } from "../../diagnostics/index.js";
import type { BonusFile } from "../../schema/index.js";
import type { Expression } from "../../tree/expression.js";
import type { Context } from "../context.js";
import { keyAt } from "../problems.js";

const RAISES = "A penalty is added as written, so this one raises the score.";

export function warnOfMisleadingScores(context: Context): void {
  const { file, printings } = context;
  for (const [name, rule] of Object.entries(file.rules ?? {})) {
    if (typeof rule !== "string") checkSharedKeys(rule, ["rules", name], context);
  }
  for (const { file: card, path } of printings) {
    if (card.bonus) checkSharedKeys(card.bonus, [...path, "bonus"], context);
    if (card.penalty) checkSharedKeys(card.penalty, [...path, "penalty"], context);
    // Where the lowest total wins, points are the punishment.
    if (card.penalty && highestWins(file)) checkSigns(card.penalty, [...path, "penalty"], context);
  }
}

function checkSharedKeys(rule: BonusFile, path: Path, { problems }: Context): void {
  const ignore = (key: string, message: string, suggestion: string): void =>
    problems.report(keyAt([...path, key]), "ignored-key", message, { suggestion, group: message });
  if (rule.expr === undefined) {
    if (rule.translation !== undefined)
      ignore("translation", "`translation` describes an `expr`, and there is none here.", "Remove it.");
    return;
  }
  const hasFilter = rule.countCards ?? rule.inCollection ?? rule.fromOptions ?? rule.sumPointsOtherCards;
  if (!hasFilter && (rule.affectCards ?? "all") !== "all") {
    ignore(
      "affectCards",
      "`affectCards` has no effect on an `expr`, which sees the whole hand.",
      "To leave this card out, test `c !== self`.",
    );
  }
}

function checkSigns(rule: BonusFile, path: Path, { problems }: Context): void {
  const check = (worth: number, ...rest: Path): void => {
    if (worth <= 0) return;
    problems.report([...path, ...rest], "positive-penalty", RAISES, {
      suggestion: `To lose points, make \`${rest.at(-1)}\` ${-worth}.`,
      group: "",
    });
  };
  for (const key of ["countCards", "countOtherItems"] as const) {
    for (const [index, { multiply = 1 }] of (rule[key] ?? []).entries()) check(multiply, key, index, "multiply");
  }
  if (rule.inCollection) check(rule.inCollection.points, "inCollection", "points");
}

/** Judged by its form alone: a field, an input or a subtraction might be negative. */
function isNeverNegative(value: Expression): boolean {
  switch (value.kind) {
    case "literal":
      return typeof value.value === "number" && value.value >= 0;
    case "reduce":
      return value.operator === "length" || (value.list.kind === "map" && isNeverNegative(value.list.body));
    case "arithmetic":
      return value.operator !== "-" && [value.left, value.right].every(isNeverNegative);
    case "if":
      return [value.ifTrue, value.ifFalse].every(isNeverNegative);
    case "table":
      return value.items.every(isNeverNegative);
    case "let":
      return isNeverNegative(value.body);
    default:
      return false;
  }
}

/** `value` is an `expr` of a card's `penalty`. */
export function warnOfPositivePenalty(value: Expression, path: Path, { file, problems }: Context): void {
  const isZero = value.kind === "literal" && value.value === 0;
  if (!highestWins(file) || isZero || !isNeverNegative(value)) return;
  const suggestion = "To lose points, put a minus before it: `-(...)`.";
  problems.report(path, "positive-penalty", RAISES, { suggestion, group: "" });
}

const highestWins = ({ order = "highest" }: Context["file"]): boolean => order === "highest";
