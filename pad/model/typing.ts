// A number as it is typed on the keypad, a key at a time, and whose box comes next.
import type { InputOptions } from "../../runtime/api.js";
import { isBeyond } from "./bounds.js";
import { readInteger } from "./numerals.js";
import { fitting } from "./questions.js";
import type { Value } from "./sheet.js";

export const ERASE = "Backspace";
/** More than any integer of a game has. */
const LONGEST = 12;

/** `key` is a digit, `-` or `ERASE`. With nothing `typed` yet, a key replaces the value, but `ERASE` shortens it. */
export function typeKey(typed: string | undefined, value: Value | undefined, key: string): string {
  const text = typed ?? (key === ERASE && typeof value === "number" ? String(value) : "");
  if (key === ERASE) return text.slice(0, -1);
  if (key === "-") return text.startsWith("-") ? text.slice(1) : `-${text}`;
  return (text + key).replace(/^(-?)0+(?=\d)/, "$1").slice(0, LONGEST);
}

/** Whether it is a number that the input does not take. */
export function isRefused(input: InputOptions, typed: string | undefined): boolean {
  const number = readInteger(typed ?? "");
  return number !== undefined && (isBeyond(input, number) || fitting(input, number) === undefined);
}

/** What counts. 1400 in a range up to 999 must not leave 140 behind, nor wipe out what was there `before`. */
export function typedValue(input: InputOptions, typed: string, before: Value | undefined): Value | undefined {
  return isRefused(input, typed) ? before : readInteger(typed);
}

/** A row is filled in round the table from the seat `first`, as bids are. Of the seats before that one, the blank ones follow. */
export function nextInRow(
  seats: readonly number[],
  first: number,
  seat: number,
  isBlank: (seat: number) => boolean,
): number | undefined {
  const isPastEnd = seat < first;
  return (
    seats.find((other) => !isPastEnd && other > seat) ??
    seats.find((other) => other < first && (!isPastEnd || other > seat) && isBlank(other))
  );
}
