// One printing, with all its rules.
import type { Field, Value } from "../../tree/expression.js";
import type { Count } from "../../tree/game.js";
import type { Context, Printing } from "../context.js";
import { lowerBlanks, lowerClears, lowerProtects, lowerWhenBlanked } from "./blanking.js";
import { lowerChoices, lowerConvert, lowerCopy } from "./choices.js";
import { lowerModify } from "./modify.js";
import type { UnplacedCard } from "./places.js";
import { countField, lowerScores } from "./scores.js";

export function lowerCard(card: Printing, context: Context): UnplacedCard {
  const { index, box, types, unique, zones, file, path } = card;
  const ofBonus = lowerScores(file.bonus ?? {}, [...path, "bonus"], { phase: "bonus", card }, context);
  const ofPenalty = lowerScores(
    file.penalty ?? {},
    [...path, "penalty"],
    { phase: "bonus", card, penalty: true },
    context,
  );
  const copy = lowerCopy(card, context);
  const convert = lowerConvert(card, context);
  return {
    index,
    id: file.id,
    box,
    points: file.points ?? 0,
    types,
    unique,
    copies: file.copies ?? null,
    zones,
    values: valuesOf(card, context),
    metadata: file.metadata ?? {},
    inputs: (context.inputs.ofCards[index] ?? []).flatMap(({ path: _, ...input }) => {
      const field = context.fields.byName.get(input.name)?.field;
      return field ? [{ ...input, field }] : [];
    }),
    closedInputs: context.inputs.closed[index] ?? [],
    counts: countsOf(card, context),
    choices: lowerChoices(card, context),
    ...(copy && { copy }),
    ...(convert && { convert }),
    modify: lowerModify(card, context),
    clears: lowerClears(card, context),
    protects: lowerProtects(card, context),
    blanks: lowerBlanks(card, context),
    whenBlanked: lowerWhenBlanked(card, context),
    bonus: ofBonus.bonus,
    penalty: [...ofBonus.penalty, ...ofPenalty.penalty],
  };
}

function valuesOf({ file, types, unique }: Printing, { fields }: Context): Map<Field, Value> {
  const { builtin, byName } = fields;
  const values = new Map<Field, Value>([
    [builtin.id, file.id],
    [builtin.points, file.points ?? 0],
    [builtin.unique, unique],
    [builtin.types, types],
  ]);
  for (const [name, value] of Object.entries(file.metadata ?? {})) {
    const field = byName.get(name)?.field;
    if (field?.kind !== "custom") continue;
    if (Array.isArray(value)) values.set(field, typeof value[0] === "string" ? value.map(String) : value.map(Number));
    else if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") {
      values.set(field, field.type.kind === "text" ? String(value) : value);
    }
  }
  return values;
}

/** Two lines may share a count, which then matters up to the higher of their caps. */
function countsOf({ file }: Printing, context: Context): Count[] {
  const caps = new Map<string, number>();
  for (const { translation, max = Infinity } of [file.bonus, file.penalty].flatMap(
    (rule) => rule?.countOtherItems ?? [],
  )) {
    caps.set(translation, Math.max(max, caps.get(translation) ?? 0));
  }
  return [...caps].map(([name, max]) => ({ field: countField(name, context), max: max === Infinity ? null : max }));
}
