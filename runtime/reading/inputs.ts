// Numbers, booleans and texts that the caller supplies.
import type { InputOptions } from "../api.js";
import { fail, type Path, show, showAll } from "../error.js";
import { MAX_INTEGER } from "../limits.js";
import type { Card, Key } from "../model/card.js";
import type { SeatState } from "../model/seat.js";
import { defineKey, isRecord, NOTHING, refuseKey } from "./keys.js";

/** `texts` is the number of each of its options. */
export type Input = InputOptions & { readonly texts?: readonly number[] };

/** A boolean is 0 or 1. */
export function inputValue(input: Input, given: unknown, path?: Path): number {
  if (input.type === "text") {
    for (let at = 0; at < input.options.length; at++) if (input.options[at] === given) return input.texts![at]!;
  } else if (input.type === "boolean") {
    if (typeof given === "boolean") return +given;
  } else if (typeof given === "number" && given === (given | 0) && given >= input.min && given <= input.max) {
    return given | 0;
  }
  return refuseValue(input, given, path);
}

function refuseValue(input: Input, given: unknown, path?: Path): never {
  const [expected, accepted] =
    input.type === "text"
      ? [`one of ${showAll(input.options.slice(0, 40))}`, { allowed: input.options }]
      : input.type === "boolean"
        ? ["true or false", { allowed: [true, false] }]
        : [`a whole number from ${input.min} to ${input.max}`, { min: input.min, max: input.max }];
  fail("bad-value", `${show(input.name)} must be ${expected}, not ${show(given)}.`, input.name, path, accepted);
}

export function seatInput(input: Input, index: number): Key {
  return defineKey(input.name, (seat: SeatState, _card: Card, given) => {
    seat.inputs[index] = inputValue(input, given);
  });
}

export type CardInput = Input & {
  /** Stores a value in the card's field. */
  write(card: Card, value: number): void;
  /** Nothing has to happen when it is left out, or it is needed only where a rule reads it or is copied. */
  readonly optional?: true | "unlessRead" | "unlessCopied";
};

export function refuseMissing({ printed }: Card, name: string, example = show(name), path?: Path): never {
  fail("missing-value", `${show(printed.name)} needs ${example}.`, name, path);
}

export function cardInput(input: CardInput): Key {
  const read = (_seat: SeatState, card: Card, given: unknown): void => input.write(card, inputValue(input, given));
  const missing = (seat: SeatState, card: Card): void =>
    read(seat, card, input.default ?? refuseMissing(card, input.name));
  return defineKey(input.name, read, input.optional ? undefined : missing, input);
}

/** One of a card's `counts`. `cap` is where its points stop. */
export interface Count {
  readonly name: string;
  readonly cap: number | null;
  write(card: Card, value: number): void;
  readonly optional?: true;
}

/** A count's value, unchecked. Its name may be one that every object has. */
export function findCount(counts: unknown, name: string): unknown {
  const value = isRecord(counts) ? counts[name] : undefined;
  return value === NOTHING[name] || (name === "__proto__" && isRecord(value)) ? undefined : value;
}

export function readCount(card: Card, { name, write }: Count, given: unknown): void {
  if (given === undefined) refuseMissing(card, name, `"counts": {${show(name)}: 0}`, [name]);
  write(card, inputValue({ name, type: "integer", min: 0, max: MAX_INTEGER }, given, [name]));
}

export function cardCounts(counts: readonly Count[]): Key {
  const names = counts.map(({ name }) => name);
  const read = (_seat: SeatState, card: Card, given: unknown = NOTHING): void => {
    if (!isRecord(given)) fail("bad-value", `"counts" must be an object, not ${show(given)}.`, "counts");
    for (const name in given) if (!names.includes(name)) refuseKey(name, names, [name]);
    for (const count of counts) {
      const value = findCount(given, count.name);
      if (value !== undefined || !count.optional) readCount(card, count, value);
    }
  };
  return defineKey("counts", read, read, counts);
}
