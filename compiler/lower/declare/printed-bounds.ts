// A card's input whose `max` or `options` is a field that each card prints.
import { MAX_INTEGER } from "../../../runtime/limits.js";
import { quote, type Path } from "../../diagnostics/index.js";
import { spelledNumber } from "../../parse/value.js";
import type { InputFile } from "../../schema/index.js";
import type { Input } from "../../tree/game.js";
import type { Printing } from "../context.js";
import { keyAt, type Problems } from "../problems.js";
import { amongNumbers, lowerInput, type PlainInput } from "./input.js";

export function boundByField({ max, options }: InputFile): { key: "max" | "options"; field: string } | undefined {
  if (options && !Array.isArray(options)) return { key: "options", field: options.field };
  return typeof max === "object" ? { key: "max", field: max.field } : undefined;
}

function printedValue({ file, types }: Printing, field: string): unknown {
  if (field === "id" || field === "points") return file[field];
  if (field === "types" || field === "type") return types;
  return file.metadata && Object.hasOwn(file.metadata, field) ? (file.metadata[field] ?? undefined) : undefined;
}

const isInteger = (value: unknown): value is number =>
  Number.isInteger(value) && Math.abs(Number(value)) <= MAX_INTEGER;

/** A card's only value is its default, and a default that it does not allow is none. */
function withDefault({ default: fallback, ...input }: Input): Input {
  const { min, max } = input;
  const values: readonly unknown[] | undefined = input.options ?? input.numbers;
  if (values ? values.length === 1 : min === max) return { ...input, default: input.options?.[0] ?? min };
  const isAllowed = values ? values.includes(fallback) : Number(fallback) >= min && Number(fallback) <= max;
  return fallback !== undefined && isAllowed ? { ...input, default: fallback } : input;
}

/** The input on each of these cards that has any value to give. */
export function inputByField(
  name: string,
  declared: InputFile,
  path: Path,
  cards: readonly Printing[],
  problems: Problems,
): Map<Printing, Input> {
  const { key, field } = boundByField(declared)!;
  const refuse = (card: Printing, expected: string): undefined =>
    problems.report(
      card.file.metadata && Object.hasOwn(card.file.metadata, field)
        ? [...card.path, "metadata", field]
        : [...path, key, "field"],
      "wrong-kind",
      `${quote(field)} must be ${expected}, because it gives the \`${key}\` of the input ${quote(name)}.`,
      { related: [{ ...keyAt([...path, key]), message: "It is read here." }], group: name },
    );
  if (cards.length > 0 && field !== "points" && cards.every((card) => printedValue(card, field) === undefined)) {
    const fields = cards.flatMap((card) => Object.keys(card.file.metadata ?? {}));
    const message = `No card with the input ${quote(name)} prints the field ${quote(field)}.`;
    problems.report([...path, key, "field"], "unknown-field", message, { suggestion: problems.suggest(field, fields) });
  }

  const inputs = new Map<Printing, Input>();
  if (key === "max") {
    const { default: fallback, ...rest } = declared;
    const isTooLow = typeof fallback === "number" && fallback < (declared.min ?? 0);
    if (isTooLow) problems.report([...path, "default"], "ignored-key", "It is below `min`, so no card has a default.");
    const widest = lowerInput(
      name,
      { ...(isTooLow ? rest : declared), max: MAX_INTEGER } as PlainInput,
      path,
      problems,
    );
    for (const card of cards) {
      const printed = printedValue(card, field) ?? 0;
      const max = typeof printed === "string" ? spelledNumber(printed) : printed;
      if (!isInteger(max)) refuse(card, "an integer");
      else if (max >= widest.min) inputs.set(card, withDefault({ ...widest, max }));
    }
    return inputs;
  }

  const offered = cards.map((card) => {
    const options = [printedValue(card, field) ?? []].flat().filter((option) => option !== "");
    const isSound = options.every((option) => typeof option === "string" || isInteger(option));
    return (isSound ? options : refuse(card, "a text, an integer, or a list of either")) ?? [];
  }) as (string | number)[][];
  // As in any field, numbers among texts are texts.
  const isText = declared.type === "text" || offered.flat().some((option) => typeof option === "string");
  const all = [...new Set(offered.flat().map((option) => (isText ? String(option) : option)))];
  if (all.length === 0) return inputs;
  const { default: fallback, ...rest } = declared;
  const known = all.find((option) => String(option) === fallback?.toString());
  if (fallback !== undefined && known === undefined)
    problems.report(
      [...path, "default"],
      "ignored-key",
      `No card has the option ${quote(String(fallback))}, so none has a default.`,
      {
        suggestion: problems.suggest(String(fallback), all.map(String)),
      },
    );
  const widest = lowerInput(
    name,
    { ...rest, options: all, ...(known !== undefined && { default: known }) } as PlainInput,
    path,
    problems,
  );
  for (const [i, card] of cards.entries()) {
    const own = offered[i]!;
    if (own.length === 0) continue;
    const values = isText ? { options: [...new Set(own.map(String))] } : amongNumbers(own.map(Number));
    inputs.set(card, withDefault({ ...widest, ...values }));
  }
  return inputs;
}
