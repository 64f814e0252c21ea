// What the player decides for a card: named choices, `copy` and `convert`.
import { quote, type Path } from "../../diagnostics/index.js";
import { plural } from "../../diagnostics/text.js";
import type { ChoiceFile } from "../../schema/index.js";
import { itemType } from "../../tree/build.js";
import type { Expression, Field } from "../../tree/expression.js";
import type { Card, Choice, Copy } from "../../tree/game.js";
import type { Context, Printing, Site } from "../context.js";
import { countOf } from "../declare/fields.js";
import { lowerExpression } from "../expression/index.js";
import { noteMeeting } from "../expression/origins.js";
import { areInOrder, keyAt } from "../problems.js";
import { describe } from "../vocabulary.js";
import { lowerFilter } from "./filters.js";

export function siteOfChoice(card: Printing, choice: string): Site {
  return { phase: card.file.choices?.[choice]?.after ? "late" : "choices", card, choice };
}

export function lowerChoices(card: Printing, context: Context): Choice[] {
  return Object.entries(card.file.choices ?? {}).flatMap(([name, choice]): Choice | [] => {
    const path = [...card.path, "choices", name];
    if (!checkChoice(choice, path, context)) return [];
    const { options, from, required = false } = choice;
    const [site, count] = [siteOfChoice(card, name), countOf(choice)];
    const field = context.fields.byName.get(name)?.field;
    const common = field && { field, required, late: site.phase === "late", ...(count && { count }) };
    if (options && !Array.isArray(options)) {
      const list = lowerOptions(options.expr, choice, field, [...path, "options", "expr"], site, context);
      return common && list ? { ...common, from: "expression", options: list } : [];
    }
    if (common === undefined) return [];
    if (from === "types") return { ...common, from };
    if (from === "hand") return { ...common, from, filter: lowerFilter(choice, "allExceptMe", path, site, context) };
    const written = [...new Set(options)];
    const areTexts = itemType(common.field.type).kind === "text";
    return { ...common, from: "options", options: areTexts ? written.map(String) : written.map(Number) };
  });
}

function lowerOptions(
  text: string,
  { count }: ChoiceFile,
  field: Field | undefined,
  path: Path,
  site: Site,
  context: Context,
): Expression | undefined {
  const list = lowerExpression(text, path, "list", site, context);
  if (list === undefined) return undefined;
  noteMeeting([list], context, field?.name);
  const item = itemType(list.type);
  const given = count === undefined ? item : list.type;
  if (item.kind !== "text" && item.kind !== "integer") {
    const message = `Options are texts or integers, and this is ${describe(list.type)}.`;
    const suggestion = item.kind === "card" ? 'To pick a card, use `"from": "hand"` with a `where`.' : undefined;
    return context.problems.report(path, "wrong-kind", message, { suggestion });
  }
  if (!field || describe(field.type) === describe(given)) return list;
  const message = `${quote(field.name)} is ${describe(given)} here, but ${describe(field.type)} elsewhere.`;
  return context.problems.report(path, "mixed-field", message, { suggestion: "Give this choice another name." });
}

function checkChoice(choice: ChoiceFile, path: Path, { problems }: Context): boolean {
  const { options, from } = choice;
  const stray =
    from === "hand" ? undefined : (["conditions", "operator", "where"] as const).find((key) => key in choice);
  const odd = Array.isArray(options) ? options.findIndex((option) => typeof option !== typeof options[0]) : -1;
  const { min, max } = countOf(choice) ?? { min: 1, max: 1 };
  if (options === undefined && from === undefined) {
    problems.report(keyAt(path), "incomplete-rule", "A choice needs `options` or `from`.");
  } else if (options !== undefined && from !== undefined) {
    problems.report(keyAt([...path, "from"]), "conflicting-keys", "A choice takes `options` or `from`, not both.");
  } else if (stray) {
    const message = `\`${stray}\` filters cards, so it is only for a choice with \`"from": "hand"\`.`;
    problems.report(keyAt([...path, stray]), "conflicting-keys", message);
  } else if (odd >= 0) {
    problems.report([...path, "options", odd], "wrong-kind", "The options must be all texts or all integers.");
  } else return areInOrder(min, max, [...path, "count"], problems);
  return false;
}

export function lowerCopy(card: Printing, context: Context): Copy | undefined {
  const { copy } = card.file;
  if (copy === undefined) return undefined;
  const path = [...card.path, "copy"];
  const { name = false, types = false, points = false, bonus = false, penaltyBonus = false } = copy.attributes;
  const takes = { id: name, types, points, bonus, penalty: penaltyBonus };
  if (!Object.values(takes).includes(true)) {
    const message = "None of the `attributes` is true, so this `copy` takes nothing.";
    context.problems.report(keyAt([...path, "attributes"]), "ignored-key", message);
  }
  const filter =
    copy.from === "hand"
      ? lowerFilter(copy, "allExceptMe", path, { phase: "changes", card }, context)
      : lowerFilter(copy, "all", path, { phase: "printed", card }, context);
  return { from: copy.from, takes, filter };
}

export function lowerConvert(card: Printing, context: Context): Card["convert"] {
  const { convert } = card.file;
  if (convert === undefined) return undefined;
  const path = [...card.path, "convert"];
  const { numberOfTypes = 1 } = convert;
  const { size } = context.fields.printedTypes;
  if (numberOfTypes > size) {
    const message = `This gives a card ${plural(numberOfTypes, "different type")}, but the game has ${plural(size, "type")}.`;
    context.problems.report([...path, "numberOfTypes"], "invalid-bounds", message);
  }
  return { numberOfTypes, filter: lowerFilter(convert, "allExceptMe", path, { phase: "changes", card }, context) };
}
