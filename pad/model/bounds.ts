// The ranges of a game's inputs, which the pad's scorer does not know. See excess.ts.
import type { CardOptions, InputOptions } from "../../runtime/api.js";
import type { CardInfo } from "../../runtime/display.js";
import type { Deck } from "./game.js";
import type { Value } from "./sheet.js";

export function isBeyond(input: InputOptions, value: Value | undefined): boolean {
  return input.type === "integer" && typeof value === "number" && (value < input.min || value > input.max);
}

/** The scorer's options with the real ranges. What a copy borrows may take any value that one of the lenders may. */
export function bounded(options: CardOptions, info: CardInfo, { cards }: Deck): CardOptions {
  const inputs = options.inputs.map((input) => {
    const rangesOn = ({ inputs: all }: CardInfo) =>
      all.flatMap((other) => (other.name === input.name && other.type === "integer" ? other : []));
    const ranges = rangesOn(info)[0] ? rangesOn(info) : [...cards.values()].flatMap(rangesOn);
    const [min, max] = [Math.min(...ranges.map((range) => range.min)), Math.max(...ranges.map((range) => range.max))];
    return ranges[0] ? { ...input, min, max } : input;
  });
  return { ...options, inputs };
}
