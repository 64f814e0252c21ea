// Numbers, booleans and texts that the caller supplies.
import type { InputOptions } from "../api.js";
import { type Accepted, fail, type Path, show, showAll } from "../error.js";
import { MAX_INTEGER } from "../limits.js";
import type { Card, Key } from "../model/card.js";
import type { SeatState } from "../model/seat.js";
import { defineKey, isRecord, NOTHING, refuseKey } from "./keys.js";

export type Input = InputOptions & {
  /** The number of each option of the inputs of its name. */
  readonly texts?: Readonly<Record<string, number>>;
  /** Gives the number that stands for a value, or refuses it. Each type has its own, so a game ships only those. */
  parse(given: unknown, input: { readonly name: string }): number;
};

function refuseValue(given: unknown, name: string, expected: string, accepted: Accepted, path?: Path): never {
  fail("bad-value", `${show(name)} must be ${expected}, not ${show(given)}.`, name, path, accepted);
}

export const parseBoolean = (given: unknown, { name }: Input): number =>
  typeof given === "boolean" ? +given : refuseValue(given, name, "true or false", { allowed: [true, false] });

export function parseInteger(given: unknown, input: { name: string; min: number; max: number }, path?: Path): number {
  const { name, min, max } = input;
  if (typeof given === "number" && given === (given | 0) && given >= min && given <= max) return given | 0;
  refuseValue(given, name, `a whole number from ${min} to ${max}`, { min, max }, path);
}

export function parseText(given: unknown, { name, options, texts }: Input & { type: "text" }): number {
  for (let at = 0; at < options.length; at++) if (options[at] === given) return texts![given as string]!;
  refuseValue(given, name, `one of ${showAll(options.slice(0, 40))}`, { allowed: options });
}

export function parseNumber(given: unknown, { name, options }: { name: string; options: readonly number[] }): number {
  if (options.includes(given as number)) return (given as number) | 0;
  refuseValue(given, name, `one of ${showAll(options.slice(0, 40))}`, { allowed: options });
}

export const seatInput = (input: Input, index: number): Key =>
  defineKey(input.name, (seat: SeatState, _card: Card, given) => (seat.inputs[index] = input.parse(given, input)));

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
  const read = (_seat: SeatState, card: Card, given: unknown): void => input.write(card, input.parse(given, input));
  const missing = (seat: SeatState, card: Card): void =>
    read(seat, card, input.default ?? refuseMissing(card, input.name));
  return defineKey(input.name, read, input.optional ? undefined : missing, input);
}

/** The key of an input for which a card prints no value to give. Nothing is `about` it. */
export function closedInput(name: string): Key {
  const read = (_seat: SeatState, { printed }: Card, given: unknown): void =>
    refuseValue(given, name, `left out for ${show(printed.name)}`, { allowed: [] });
  return defineKey(name, read, undefined, null);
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
  if (typeof value === "number") return value;
  return value === NOTHING[name] || (name === "__proto__" && isRecord(value)) ? undefined : value;
}

export function readCount(card: Card, { name, write }: Count, given: unknown): void {
  if (given === undefined) refuseMissing(card, name, `"counts": {${show(name)}: 0}`, [name]);
  write(card, parseInteger(given, { name, min: 0, max: MAX_INTEGER }, [name]));
}

export function cardCounts(counts: readonly Count[]): Key {
  const names = counts.map(({ name }) => name);
  const read = (_seat: SeatState, card: Card, given: unknown = NOTHING): void => {
    if (!isRecord(given)) fail("bad-value", `"counts" must be an object, not ${show(given)}.`, "counts");
    let expected = 0;
    for (const name in given) if (name !== names[expected++] && !names.includes(name)) refuseKey(name, names, [name]);
    for (let i = 0; i < counts.length; i++) {
      const count = counts[i]!;
      const value = findCount(given, count.name);
      if (value !== undefined || !count.optional) readCount(card, count, value);
    }
  };
  return defineKey("counts", read, read, counts);
}
