// One input whose bounds or options are written out.
import { quote, type Path } from "../../diagnostics/index.js";
import { spelledBoolean, spelledNumber } from "../../parse/value.js";
import type { InputFile } from "../../schema/index.js";
import type { Input } from "../../tree/game.js";
import { areInOrder, keyAt, type Problems } from "../problems.js";

export type PlainInput = Omit<InputFile, "max" | "options"> & {
  readonly max?: number;
  readonly options?: readonly (string | number)[];
};

const isText = ({ type, options }: PlainInput): boolean =>
  options ? options.some((option) => typeof option === "string") : type === "text";

/** A default in quotes is a number or a boolean, unless the input is a text. */
function unquoted(input: PlainInput): PlainInput {
  const { default: written, options } = input;
  if (written === undefined) return input;
  if (isText(input)) return options?.includes(String(written)) ? { ...input, default: String(written) } : input;
  return typeof written === "string"
    ? { ...input, default: spelledNumber(written) ?? spelledBoolean(written) ?? written }
    : input;
}

export function lowerInput(name: string, written: PlainInput, path: Path, problems: Problems): Input {
  const declared = unquoted(written);
  checkInput(name, declared, path, problems);
  const fallback = declared.default === undefined ? {} : { default: declared.default };
  if (isText(declared))
    return { name, type: "text", min: 0, max: 0, options: [...new Set(declared.options?.map(String))], ...fallback };
  if (declared.options) return { name, type: "integer", ...amongNumbers(declared.options.map(Number)), ...fallback };
  // A boolean default with no bounds shows what was meant, so that uses of the input are not blamed too.
  const type =
    declared.type ?? (typeof declared.default === "boolean" && declared.max === undefined ? "boolean" : "integer");
  const bounds = type === "boolean" ? { min: 0, max: 1 } : { min: declared.min ?? 0, max: declared.max ?? 0 };
  return { name, type, ...bounds, ...fallback };
}

export function amongNumbers(options: readonly number[]): Pick<Input, "min" | "max" | "numbers"> {
  const numbers = [...new Set(options)];
  return { min: numbers.reduce((a, b) => Math.min(a, b)), max: numbers.reduce((a, b) => Math.max(a, b)), numbers };
}

function checkInput(name: string, declared: PlainInput, path: Path, problems: Problems): void {
  const [source, other] = (["fromSeats", "fromRound"] as const).filter((key) => declared[key]);
  const isOfTable = declared.per === "table" || (declared.per === "game" && source === "fromSeats");
  if (source && (other || !isOfTable || declared.type === "boolean" || isText(declared))) {
    const message = other
      ? "An input takes `fromSeats` or `fromRound`, not both."
      : `\`${source}\` is only for an integer input with \`"per": "table"\`.`;
    problems.report(keyAt([...path, other ?? source]), "conflicting-keys", message);
  } else (declared.options || isText(declared) ? checkOptions : checkBounds)(name, declared, path, problems);
}

function checkOptions(name: string, declared: PlainInput, path: Path, problems: Problems): void {
  const kind = isText(declared) ? "text" : "integer";
  const { type = kind, options, default: fallback } = declared;
  if (options === undefined) {
    const message = `The text input ${quote(name)} needs \`options\`.`;
    return problems.report(keyAt(path), "incomplete-rule", message, { suggestion: "List the texts allowed." });
  }
  const odd = options.findIndex((option) => typeof option !== typeof options[0]);
  if (odd >= 0) {
    const message = `The options of ${quote(name)} must be all texts or all integers.`;
    return problems.report([...path, "options", odd], "wrong-kind", message);
  }
  const stray = type === kind ? (["min", "max"] as const).find((key) => key in declared) : "type";
  if (stray) {
    const message = `An input with these \`options\` is ${kind === "text" ? "a text" : "an integer"}, with no other type and no bounds.`;
    return problems.report(keyAt([...path, stray]), "conflicting-keys", message, {
      suggestion: `Remove \`${stray}\`.`,
    });
  }
  if (fallback === undefined || options.some((option) => option === fallback)) return;
  const message = `The default of ${quote(name)} must be one of its \`options\`.`;
  const suggestion = kind === "text" ? problems.suggest(String(fallback), options.map(String)) : undefined;
  problems.report([...path, "default"], "unknown-value", message, { suggestion });
}

function checkBounds(name: string, declared: PlainInput, path: Path, problems: Problems): void {
  const { type = "integer", min = 0, max, default: fallback } = declared;
  const at = (key: string): Path => [...path, key];
  if (fallback !== undefined && (type === "boolean" ? typeof fallback !== "boolean" : !Number.isInteger(fallback))) {
    const message = `The default of the ${type} input ${quote(name)} must be ${type === "boolean" ? "true or false" : "an integer"}.`;
    const suggestion =
      type === "boolean"
        ? undefined
        : typeof fallback === "string"
          ? "For a text, list its `options`."
          : 'For a yes or no, add `"type": "boolean"`.';
    return problems.report(at("default"), "wrong-kind", message, { suggestion });
  }
  if (type === "boolean") {
    const bound = (["min", "max"] as const).find((key) => declared[key] !== undefined);
    return bound && problems.report(keyAt(at(bound)), "conflicting-keys", `A boolean input has no \`${bound}\`.`);
  }
  if (max === undefined) {
    const suggestion = 'Add the highest value allowed, or `"type": "boolean"` for a yes or no.';
    return problems.report(keyAt(path), "incomplete-rule", `The input ${quote(name)} needs a \`max\`.`, { suggestion });
  }
  if (areInOrder(min, max, path, problems) && typeof fallback === "number" && (fallback < min || fallback > max))
    problems.report(at("default"), "invalid-bounds", `The default must be from ${min} to ${max}.`);
}
