// The values that a caller supplies: for a table, a seat or a card.
import { quote, type Path } from "../../diagnostics/index.js";
import type { GameFile, InputFile } from "../../schema/index.js";
import { HAND } from "../../tree/expression.js";
import type { Input, SeatInput } from "../../tree/game.js";
import type { Inputs, Printing } from "../context.js";
import { MAX_INPUTS } from "../limits.js";
import type { Finding, Problems } from "../problems.js";

export function declareInputs(file: GameFile, printings: readonly Printing[], problems: Problems): Inputs {
  const ofSeats = new Map<string, SeatInput>();
  const ofEveryCard: (Input & { path: Path; ofEveryCard: true })[] = [];
  for (const [index, [name, declared]] of Object.entries(file.inputs ?? {}).entries()) {
    const { per = "seat", fromSeats = false } = declared;
    const path = ["inputs", name];
    const input = lowerInput(name, declared, path, problems);
    if (index === MAX_INPUTS)
      problems.add({
        code: "game-limit",
        path,
        onKey: true,
        message: `A game may have ${MAX_INPUTS} inputs of its own.`,
      });
    if (per === "card") ofEveryCard.push({ ...input, path, ofEveryCard: true });
    else ofSeats.set(name, { ...input, per, fromSeats, fromRound: false });
  }
  ofEveryCard.splice(MAX_INPUTS);
  const ofCards = printings.map((card) => [
    ...(card.zones.includes(HAND) ? ofEveryCard : []),
    ...Object.entries(card.file.inputs ?? {}).map(([name, declared]) => {
      const path = [...card.path, "inputs", name];
      return { ...lowerInput(name, declared, path, problems), path };
    }),
  ]);
  return { ofSeats, ofCards };
}

function lowerInput(name: string, declared: InputFile, path: Path, problems: Problems): Input {
  const flaw = findFlaw(name, declared, path);
  if (flaw) problems.add(flaw);
  // A boolean default with no bounds shows what was meant, so that uses of the input are not blamed too.
  const type =
    declared.type ?? (typeof declared.default === "boolean" && declared.max === undefined ? "boolean" : "integer");
  const bounds = type === "boolean" ? { min: 0, max: 1 } : { min: declared.min ?? 0, max: declared.max ?? 0 };
  return { name, type, ...bounds, ...(declared.default === undefined ? {} : { default: declared.default }) };
}

function findFlaw(name: string, declared: InputFile, path: Path): Finding | undefined {
  const { type = "integer", min = 0, max, default: fallback } = declared;
  const at = (key: string): Path => [...path, key];
  if (declared.fromSeats && (declared.per !== "table" || type !== "integer")) {
    const message = '`fromSeats` is only for an integer input with `"per": "table"`.';
    return { code: "conflicting-keys", path: at("fromSeats"), onKey: true, message };
  }
  if (fallback !== undefined && (typeof fallback === "boolean") !== (type === "boolean")) {
    const message = `The default of the ${type} input ${quote(name)} must be ${type === "boolean" ? "true or false" : "an integer"}.`;
    const suggestion = type === "integer" ? 'For a yes or no, add `"type": "boolean"`.' : undefined;
    return { code: "wrong-kind", path: at("default"), message, suggestion };
  }
  if (type === "boolean") {
    const bound = (["min", "max"] as const).find((key) => declared[key] !== undefined);
    return (
      bound && {
        code: "conflicting-keys",
        path: at(bound),
        onKey: true,
        message: `A boolean input has no \`${bound}\`.`,
      }
    );
  }
  if (max === undefined) {
    const suggestion = 'Add the highest value allowed, or `"type": "boolean"` for a yes or no.';
    return {
      code: "incomplete-rule",
      path,
      onKey: true,
      message: `The input ${quote(name)} needs a \`max\`.`,
      suggestion,
    };
  }
  if (min > max) return { code: "invalid-bounds", path: at("max"), message: `\`max\` is below the minimum of ${min}.` };
  if (typeof fallback === "number" && (fallback < min || fallback > max)) {
    return { code: "invalid-bounds", path: at("default"), message: `The default must be from ${min} to ${max}.` };
  }
  return undefined;
}
