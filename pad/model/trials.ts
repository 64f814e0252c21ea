// The values to try for an input that was left blank, to learn whether it matters.
import type { InputOptions } from "../../runtime/api.js";
import { isBeyond } from "./bounds.js";
import type { Deal } from "./hand.js";
import { valuesOf } from "./questions.js";
import { areaOf, type Value } from "./sheet.js";

const MAX_TRIED = 21;
const STEPS = [1, -1, 2, 3, 5, 10, 20, 50];

/**
 * Its values but the default. Of a wide range: some near the default, both ends, and the other numbers of the seat and
 * the table, since the tricks won may pay only if they equal the bid.
 */
export function otherValues(input: InputOptions, { sheet, round }: Deal, seat: number): Value[] {
  const entered = [seat, "shared" as const]
    .flatMap((owner) => Object.values(areaOf(sheet, { owner, round }).inputs))
    .filter((value) => typeof value === "number");
  const some = (): Value[] =>
    input.type === "text" || input.options
      ? [...input.options!]
      : [...STEPS.map((step) => Number(input.default) + step), input.min, input.max, ...entered];
  const values = new Set(valuesOf(input, MAX_TRIED) ?? some());
  return [...values].filter((value) => value !== input.default && !isBeyond(input, value));
}
