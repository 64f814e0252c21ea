// The catalog's `{condition, field, value}`.
import { INTEGER_RANGE, MAX_INTEGER } from "../../../runtime/limits.js";
import { quote, type Path } from "../../diagnostics/index.js";
import type { ConditionFile } from "../../schema/index.js";
import * as build from "../../tree/build.js";
import type { Expression, Field, Scalar, Type } from "../../tree/expression.js";
import type { Context, Site } from "../context.js";
import { describe, fieldName, findField, misfit, spellsNumber, whyFieldUnsettled, whyText } from "../vocabulary.js";
import { checkWord, strikeable } from "../words.js";

const ORDERINGS = {
  greater: { operator: ">", passesZero: (value: number) => value < 0 },
  less: { operator: "<", passesZero: (value: number) => value > 0 },
  greaterOrEqual: { operator: ">=", passesZero: (value: number) => value <= 0 },
  lessOrEqual: { operator: "<=", passesZero: (value: number) => value >= 0 },
} as const;

export function lowerCondition(
  written: ConditionFile,
  card: Expression,
  path: Path,
  site: Site,
  context: Context,
): Expression | undefined {
  const { problems, usage } = context;
  const { condition } = written;
  const field = findField(fieldName(written.field), { path: [...path, "field"] }, context, ["type"]);
  if (field === undefined) return undefined;
  usage.fields.add(field);
  const unsettled = whyFieldUnsettled(field, site.phase, context);
  if (unsettled) return problems.report([...path, "field"], "not-settled", unsettled.message, unsettled);

  const isEquality = condition === "equal" || condition === "notEqual";
  if (!isEquality && !build.isNumeric(field.type)) {
    const message = `\`${condition}\` compares numbers, and ${quote(written.field)} is ${describe(field.type)}.`;
    return problems.report([...path, "condition"], "wrong-kind", message, {
      suggestion: "Use `equal` or `notEqual`.",
      ...whyText(field, context),
    });
  }
  const type = isEquality ? build.itemType(field.type) : build.DECIMAL;
  const value = coerce(written.value, type, field, [...path, "value"], context);
  if (value === undefined) return undefined;

  // A missing field reads as 0 or false, so a test that those would pass must also ask for the field.
  const present = (needed: boolean): Expression =>
    needed && (field.kind !== "builtin" || context.keepsBlanked) ? build.has(card, field) : build.TRUE;
  const held = build.field(card, field);
  if (!isEquality) {
    const { operator, passesZero } = ORDERINGS[condition];
    return build.and([present(passesZero(Number(value))), build.compare(operator, held, build.literal(value))]);
  }
  let test: Expression;
  if (field.type.kind === "list") test = build.includes(held, build.literal(value));
  else if (typeof value === "boolean") test = value ? held : build.and([present(true), build.not(held)]);
  else test = build.and([present(value === 0), build.compare("===", held, build.literal(value))]);
  if (typeof value === "string") usage.words.add(value);
  if (condition === "notEqual") return build.not(test);
  return typeof value === "string" ? strikeable(test, value, site, context) : test;
}

/** A literal as a value of `type`. Quotes around a number or boolean are forgiven, and so is their lack around a text. */
export function coerce(value: Scalar, type: Type, field: Field, path: Path, context: Context): Scalar | undefined {
  const { problems } = context;
  if (type.kind === "text" && (typeof value === "string" || type.values.has(String(value)))) {
    context.notes?.add({ path }, { kind: "text", name: String(value), source: field.name });
    checkWord(String(value), type.values, { path }, context);
    return String(value);
  }
  if (type.kind === "boolean" && ["true", "false"].includes(String(value))) return String(value) === "true";
  const number = typeof value === "string" && spellsNumber(value) ? Number(value) : value;
  if (
    typeof number === "number" &&
    (type.kind === "decimal" || (type.kind === "integer" && Number.isInteger(number)))
  ) {
    if (Math.abs(number) <= MAX_INTEGER) return number;
    return problems.report(path, "number-limit", `Numbers must be within ${INTEGER_RANGE}.`);
  }
  const suggestion = field.kind === "pick" ? `Use \`where\`, as in \`${field.name}.includes(card)\`.` : undefined;
  return misfit(field, describe(build.literal(value).type), path, context, suggestion);
}
