// What the player decides for a card: named choices, `copy` and `convert`.
import type { Path } from "../../diagnostics/index.js";
import type { ChoiceFile } from "../../schema/index.js";
import type { Field } from "../../tree/expression.js";
import type { Card, Choice, Copy } from "../../tree/game.js";
import type { Context, Printing } from "../context.js";
import { plural } from "../problems.js";
import { lowerFilter } from "./filters.js";

export function lowerChoices(card: Printing, context: Context): Choice[] {
  return Object.entries(card.file.choices ?? {}).flatMap(([name, choice]) => {
    const path = [...card.path, "choices", name];
    const field = context.fields.byName.get(name)?.field;
    return checkChoice(choice, path, context) && field ? [lowerChoice(choice, field, path, card, context)] : [];
  });
}

function lowerChoice(choice: ChoiceFile, field: Field, path: Path, card: Printing, context: Context): Choice {
  if (choice.from === "types") return { field, required: false, late: false, from: "types" };
  if (choice.from === "hand") {
    return {
      field,
      required: false,
      late: false,
      from: "hand",
      filter: lowerFilter(choice, "allExceptMe", path, { phase: "choices", card }, context),
    };
  }
  const options = [...new Set(choice.options)];
  return {
    field,
    required: false,
    late: false,
    from: "options",
    options: field.type.kind === "text" ? options.map(String) : options.map(Number),
  };
}

function checkChoice(choice: ChoiceFile, path: Path, { problems }: Context): boolean {
  const { options, from } = choice;
  const stray =
    from === "hand" ? undefined : (["conditions", "operator", "where"] as const).find((key) => key in choice);
  const odd = options?.findIndex((option) => typeof option !== typeof options[0]) ?? -1;
  if (options === undefined && from === undefined) {
    problems.add({ code: "incomplete-rule", path, onKey: true, message: "A choice needs `options` or `from`." });
  } else if (options !== undefined && from !== undefined) {
    problems.add({
      code: "conflicting-keys",
      path: [...path, "from"],
      onKey: true,
      message: "A choice takes `options` or `from`, not both.",
    });
  } else if (stray) {
    const message = `\`${stray}\` filters cards, so it is only for a choice with \`"from": "hand"\`.`;
    problems.add({ code: "conflicting-keys", path: [...path, stray], onKey: true, message });
  } else if (odd >= 0) {
    problems.add({
      code: "wrong-kind",
      path: [...path, "options", odd],
      message: "The options must be all texts or all integers.",
    });
  } else return true;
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
    context.problems.add({ code: "ignored-key", path: [...path, "attributes"], onKey: true, message });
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
    context.problems.add({ code: "invalid-bounds", path: [...path, "numberOfTypes"], message });
  }
  return { numberOfTypes, filter: lowerFilter(convert, "allExceptMe", path, { phase: "changes", card }, context) };
}
