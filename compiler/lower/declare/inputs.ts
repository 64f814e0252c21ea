// The values that a caller supplies: for a table, a seat or a card.
import { quote, type Path } from "../../diagnostics/index.js";
import { spelledBoolean, spelledNumber } from "../../parse/value.js";
import type { GameFile, InputFile } from "../../schema/index.js";
import { DEFAULT_ROUNDS } from "../../schema/limits.js";
import { HAND } from "../../tree/expression.js";
import type { Input, SeatInput } from "../../tree/game.js";
import type { DeclaredInput, Inputs, Printing } from "../context.js";
import { MAX_INPUTS } from "../limits.js";
import { areInOrder, checkCount, keyAt, type Problems } from "../problems.js";

export function declareInputs(file: GameFile, printings: readonly Printing[], problems: Problems): Inputs {
  const ofSeats = new Map<string, SeatInput>();
  const ofEveryCard: DeclaredInput[] = [];
  checkCount("inputs", file.inputs ?? {}, MAX_INPUTS, problems, "inputs of its own");
  for (const [name, declared] of Object.entries(file.inputs ?? {})) {
    const { per = "seat", fromSeats = false, fromRound = false } = declared;
    const path = ["inputs", name];
    // The number of the round needs no bound of its own.
    const bounded = fromRound ? { max: file.rounds?.max ?? DEFAULT_ROUNDS, ...declared } : declared;
    const input = lowerInput(name, bounded, path, problems);
    const ignore = (key: string, message: string): void =>
      problems.report(keyAt([...path, key]), "ignored-key", message);
    if (declared.when && per !== "card")
      ignore("when", "`when` is for a card's input. Any other is always needed only when a rule reads it.");
    if (fromRound && !file.rounds) ignore("fromRound", "The game declares no `rounds`, so the round is always 1.");
    if (per === "card") ofEveryCard.push({ ...input, ...whenRead(declared), path, ofEveryCard: true });
    else ofSeats.set(name, { ...input, per, fromSeats, fromRound });
  }
  ofEveryCard.splice(MAX_INPUTS);
  const ofCards = printings.map((card) => [
    ...(card.zones.includes(HAND) ? ofEveryCard : []),
    ...Object.entries(card.file.inputs ?? {}).map(([name, declared]) => {
      const path = [...card.path, "inputs", name];
      return { ...lowerInput(name, declared, path, problems), ...whenRead(declared), path };
    }),
  ]);
  return { ofSeats, ofCards };
}

const whenRead = ({ when }: InputFile): Pick<DeclaredInput, "whenRead"> => (when ? { whenRead: true } : {});

const isText = ({ type, options }: InputFile): boolean => type === "text" || options !== undefined;

/** A default in quotes is a number or a boolean, unless the input is a text. */
function unquoted(input: InputFile): InputFile {
  const { default: written, options } = input;
  if (written === undefined) return input;
  if (isText(input)) return options?.includes(String(written)) ? { ...input, default: String(written) } : input;
  return typeof written === "string"
    ? { ...input, default: spelledNumber(written) ?? spelledBoolean(written) ?? written }
    : input;
}

function lowerInput(name: string, written: InputFile, path: Path, problems: Problems): Input {
  const declared = unquoted(written);
  checkInput(name, declared, path, problems);
  const fallback = declared.default === undefined ? {} : { default: declared.default };
  if (isText(declared))
    return { name, type: "text", min: 0, max: 0, options: [...new Set(declared.options)], ...fallback };
  // A boolean default with no bounds shows what was meant, so that uses of the input are not blamed too.
  const type =
    declared.type ?? (typeof declared.default === "boolean" && declared.max === undefined ? "boolean" : "integer");
  const bounds = type === "boolean" ? { min: 0, max: 1 } : { min: declared.min ?? 0, max: declared.max ?? 0 };
  return { name, type, ...bounds, ...fallback };
}

function checkInput(name: string, declared: InputFile, path: Path, problems: Problems): void {
  const [source, other] = (["fromSeats", "fromRound"] as const).filter((key) => declared[key]);
  if (source && (other || declared.per !== "table" || declared.type === "boolean" || isText(declared))) {
    const message = other
      ? "An input takes `fromSeats` or `fromRound`, not both."
      : `\`${source}\` is only for an integer input with \`"per": "table"\`.`;
    problems.report(keyAt([...path, other ?? source]), "conflicting-keys", message);
  } else (isText(declared) ? checkText : checkBounds)(name, declared, path, problems);
}

function checkText(name: string, declared: InputFile, path: Path, problems: Problems): void {
  const { type = "text", options, default: fallback } = declared;
  if (options === undefined) {
    const message = `The text input ${quote(name)} needs \`options\`.`;
    return problems.report(keyAt(path), "incomplete-rule", message, { suggestion: "List the texts allowed." });
  }
  const stray = type === "text" ? (["min", "max"] as const).find((key) => key in declared) : "type";
  if (stray) {
    const message = "An input with `options` is a text, with no other type and no bounds.";
    return problems.report(keyAt([...path, stray]), "conflicting-keys", message, {
      suggestion: `Remove \`${stray}\`.`,
    });
  }
  if (fallback === undefined || options.includes(String(fallback))) return;
  const message = `The default of ${quote(name)} must be one of its \`options\`.`;
  const suggestion = problems.suggest(String(fallback), options);
  problems.report([...path, "default"], "unknown-value", message, { suggestion });
}

function checkBounds(name: string, declared: InputFile, path: Path, problems: Problems): void {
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
