// Blank rules, and the rules that stand against them: `clears` and `protects`.
import { quote, type Path } from "../../diagnostics/index.js";
import type { ClearFile } from "../../schema/index.js";
import { CARD } from "../../tree/build.js";
import type { Field } from "../../tree/expression.js";
import type { BlankRule, ClearRule, ProtectRule } from "../../tree/game.js";
import type { Context, Printing, Site } from "../context.js";
import { keyAt } from "../problems.js";
import { fieldName, findField } from "../vocabulary.js";
import { joinParts, lowerFilter, lowerParts, voidedBy } from "./filters.js";
import { lowerNamed } from "./named-functions.js";

export function lowerBlanks(card: Printing, context: Context): BlankRule[] {
  const { blanks = [], blankFunction } = card.file;
  const site: Site = { phase: "blanks", card, penalty: true };
  const rules = blanks.map((rule, index): BlankRule => {
    const { strategy = "otherCards", first = false } = rule;
    const path = [...card.path, "blanks", index];
    const late = rule.after !== undefined;
    if (first && late) {
      const message = "A blank rule runs `first` or `after` blanking, not both.";
      context.problems.report(keyAt([...path, "after"]), "conflicting-keys", message);
    }
    const own: Site = late ? { ...site, phase: "late" } : site;
    const parts = lowerParts(rule, "allExceptMe", path, own, context);
    const voided = strategy === "myselfAtLeast" ? voidedBy(parts) : undefined;
    return { strategy, first, late, filter: joinParts(parts, rule, own), voided };
  });
  if (!blankFunction) return rules;
  const variable = { name: "card", type: CARD };
  const own = { ...site, candidate: variable };
  const test = lowerNamed("blankFunction", blankFunction, card.path, own, context).value;
  return [...rules, { strategy: "otherCards", first: true, late: false, filter: { variable, test } }];
}

export function lowerWhenBlanked({ file, path }: Printing, context: Context): Field[] {
  const fields = (file.whenBlanked ?? []).flatMap(
    (name, index) => findField(fieldName(name), { path: [...path, "whenBlanked", index] }, context) ?? [],
  );
  return [...new Set(fields)];
}

export function lowerClears(card: Printing, context: Context): ClearRule[] {
  return (card.file.clears ?? []).map((rule, index) => {
    const path = [...card.path, "clears", index];
    const lowered = lowerPicking(rule, path, card, context);
    checkBelongs(rule, "valueToIgnore", "valueOfCondition", path, context);
    if (rule.type === "rules") return { ...lowered, rules: true };
    if (rule.type !== "valueOfCondition") return lowered;
    if (rule.valueToIgnore !== undefined) return { ...lowered, word: rule.valueToIgnore };
    const message = "A `valueOfCondition` clear needs `valueToIgnore`, the word to strike.";
    context.problems.report([...path, "type"], "incomplete-rule", message);
    return lowered;
  });
}

export function lowerProtects(card: Printing, context: Context): ProtectRule[] {
  return (card.file.protects ?? []).map((rule, index) => ({
    ...lowerPicking(rule, [...card.path, "protects", index], card, context),
    from: rule.from ?? "all",
  }));
}

function lowerPicking(rule: ClearFile, path: Path, card: Printing, context: Context): ClearRule {
  checkBelongs(rule, "numberOfCards", "some", path, context);
  const filter = lowerFilter(rule, "all", path, { phase: "changes", card }, context);
  return { filter, picks: rule.type === "some" ? (rule.numberOfCards ?? 1) : null };
}

/** Without a `type`, the key shows that the default is not what was meant. With another `type`, it is a leftover. */
function checkBelongs(
  rule: ClearFile,
  key: "numberOfCards" | "valueToIgnore",
  type: string,
  path: Path,
  context: Context,
): void {
  if (rule[key] === undefined || rule.type === type) return;
  const wanted = `\`"type": ${quote(type)}\``;
  const message = `\`${key}\` has an effect only with ${wanted}.`;
  context.problems.report(keyAt([...path, key]), rule.type === undefined ? "incomplete-rule" : "ignored-key", message, {
    suggestion: rule.type === undefined ? `Add ${wanted}.` : "Remove it, or change the `type`.",
  });
}
