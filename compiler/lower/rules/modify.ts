// `modify`: rules that set, add to or remove from the fields of matching cards.
import { quote, type Path } from "../../diagnostics/index.js";
import type { ModifyFile, ModifyValueFile } from "../../schema/index.js";
import * as build from "../../tree/build.js";
import type { Expression, Field } from "../../tree/expression.js";
import type { ModifyRule } from "../../tree/game.js";
import { someNode } from "../../tree/walk.js";
import type { Context, Printing, Site } from "../context.js";
import { lowerExpression } from "../expression/index.js";
import { noteMeeting } from "../expression/origins.js";
import { isEmptyList } from "../expression/scope.js";
import { keyAt } from "../problems.js";
import { describe, fieldName, findField, misfit } from "../vocabulary.js";
import { checkWord } from "../words.js";
import { coerce } from "./conditions.js";
import { lowerFilter } from "./filters.js";

interface WrittenChange {
  readonly operation: "set" | "add" | "remove";
  readonly key: string;
  readonly value: ModifyValueFile;
  readonly path: Path;
}

export function changesOf(rule: ModifyFile, path: Path): WrittenChange[] {
  return (["set", "add", "remove"] as const).flatMap((operation) =>
    Object.entries(rule[operation] ?? {}).map(([key, value]) => ({
      operation,
      key,
      value,
      path: [...path, operation, key],
    })),
  );
}

export const isComputed = (value: ModifyValueFile): value is { expr: string } =>
  typeof value === "object" && !Array.isArray(value);

export function lowerModify(card: Printing, context: Context): ModifyRule[] {
  return (card.file.modify ?? []).map((rule, index) => lowerRule(rule, [...card.path, "modify", index], card, context));
}

export const siteOfModify = (card: Printing, { after }: ModifyFile): Site => ({
  phase: after ? "late" : "changes",
  card,
});

function lowerRule(rule: ModifyFile, path: Path, card: Printing, context: Context): ModifyRule {
  const late = rule.after !== undefined;
  const filter = lowerFilter(rule, "allExceptMe", path, siteOfModify(card, rule), context);
  const site: Site = { ...siteOfModify(card, rule), candidate: filter.variable };
  const written = changesOf(rule, path);
  if (written.length === 0) {
    const message = "A `modify` rule needs a field under `set`, `add` or `remove`.";
    context.problems.report(path, "incomplete-rule", message);
  }
  const isChoice = (field: Field): boolean => context.fields.byName.get(field.name)?.sources.has("choice") ?? false;
  const readsChoice = someNode(filter.test, (node) => "field" in node && isChoice(node.field));
  const changes = written.flatMap((change) => {
    const { operation } = change;
    const field = changeableField(change, context);
    const given = lowerValue(change, field, site, context);
    if (field === undefined || given === undefined) return [];
    const contested = !late && operation === "set" && (isComputed(change.value) || readsChoice);
    const value = field.type.kind === "list" && given.type.kind !== "list" ? build.list([given]) : given;
    // An absent text must change nothing, but as a list it is empty, and setting that would clear the field.
    return [{ operation, field, value, contested, skipsEmpty: value !== given && given.kind !== "literal" }];
  });
  return { late, filter, changes };
}

function lowerValue(
  change: WrittenChange,
  field: Field | undefined,
  site: Site,
  context: Context,
): Expression | undefined {
  const { value, path } = change;
  if (!isComputed(value)) return field && lowerLiteral(value, field, change, context);
  const computed = lowerExpression(value.expr, [...path, "expr"], undefined, site, context);
  if (computed) noteMeeting([computed], context, field?.name);
  return field && computed && fit(computed, field, change, context);
}

function changeableField({ operation, key, path }: WrittenChange, context: Context): Field | undefined {
  const at = keyAt(path);
  const field = findField(fieldName(key), at, context);
  if (field === undefined) return undefined;
  const sources = context.fields.byName.get(field.name)?.sources;
  const isPlayers = !sources?.has("printed") && (sources?.has("input") || sources?.has("choice"));
  if (key === "id" || key === "unique" || isPlayers) {
    const message = `\`modify\` changes \`types\`, \`points\` and metadata, but not ${quote(key)}.`;
    return context.problems.report(at, "fixed-field", message);
  }
  if (operation === "set" || field.type.kind === "list" || field.type.kind === "integer") return field;
  const message = `\`${operation}\` works on lists and integers, and ${quote(key)} is ${describe(field.type)}.`;
  return context.problems.report(at, "fixed-field", message, { suggestion: "Use `set`." });
}

function lowerLiteral(
  source: Exclude<ModifyValueFile, { expr: string }>,
  field: Field,
  { path }: WrittenChange,
  context: Context,
): Expression | undefined {
  const type = build.itemType(field.type);
  if (!Array.isArray(source)) {
    const value = coerce(source, type, field, path, context);
    return value === undefined ? undefined : build.literal(value);
  }
  if (field.type.kind !== "list") return misfit(field, "a list", path, context);
  const items = source
    .flatMap((item, index) => coerce(item, type, field, [...path, index], context) ?? [])
    .map(build.literal);
  return items.length > 0 ? build.list(items) : build.list([], type);
}

function fit(value: Expression, field: Field, change: WrittenChange, context: Context): Expression | undefined {
  const path = [...change.path, "expr"];
  const [wanted, given] = [build.itemType(field.type), build.itemType(value.type)];
  if (field.type.kind === "list" && isEmptyList(value)) return build.list([], wanted);
  const kindFits = given.kind === wanted.kind || (wanted.kind === "decimal" && given.kind === "integer");
  if (!kindFits || (field.type.kind !== "list" && value.type.kind === "list"))
    return misfit(field, describe(value.type), path, context);
  if (value.kind === "literal" && wanted.kind === "text")
    checkWord(String(value.value), wanted.values, { path }, context);
  return value;
}
