// Numbers and booleans that the caller supplies, and the check that a hand gives what its rules read.
import type { InputOptions } from "../api.js";
import { fail, show } from "../error.js";
import type { Card } from "../model/card.js";
import type { Key } from "../model/game.js";
import type { Given, Seat } from "../model/seat.js";
import { type Ask, INPUTS } from "../phases/transform.js";
import { isRecord, NOTHING, own, refuseKey } from "../reading/read.js";

/** A boolean is 0 or 1. */
function readValue({ name, type, min, max }: InputOptions, value: unknown): number {
  const fits =
    type === "boolean"
      ? typeof value === type
      : Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
  const expected = (): string => (type === "boolean" ? "true or false" : `a whole number from ${min} to ${max}`);
  return fits
    ? (value as number) | 0
    : fail("bad-value", `${show(name)} must be ${expected()}, not ${show(value)}.`, name);
}

export function seatInput(input: InputOptions, index: number, { shared = false }): Key {
  return {
    name: input.name,
    shared,
    read(seat, value) {
      seat.inputs[index] = readValue(input, value);
    },
  };
}

/** Refuses a hand that leaves out a zone or input, or the other `"seats"`. */
export function requireKey(seat: Seat, name: string, reader: string, ofEverySeat: boolean): void {
  if (seat.table && own(seat.table, name) !== undefined) return;
  for (const other of seat.seats) {
    if ((other !== seat && !ofEverySeat) || own(other.given, name) !== undefined) continue;
    if (name === "seats") fail("needs-table", `${show(reader)} reads other seats. Score a table.`, name);
    fail("missing-value", `${show(reader)} reads ${show(name)}. Add it to the hand.`, name);
  }
}

export function need(name: string, ofEverySeat = false): Ask {
  return {
    stage: INPUTS,
    read: (seat, card) => requireKey(seat, name, card.printed.name, ofEverySeat),
  };
}

/** An input of a card, or one of its `counts`. */
export interface CardInput extends Ask {
  readonly input: InputOptions;
  /** On a count, where its points stop. */
  readonly cap?: number | null;
  /** Its value, unchecked, in what an entry gives under its key. */
  find(answer: unknown): unknown;
}

type Write = { write(card: Card, value: number): void }["write"];

function cardValue(key: string, input: InputOptions, find: CardInput["find"], write: Write): CardInput {
  const example = key === "counts" ? `"counts": {${show(input.name)}: 0}` : show(key);
  return {
    key,
    stage: INPUTS,
    input,
    find,
    read(_seat, { printed }, answer) {
      const given = find(answer);
      const value = given === undefined ? input.default : given;
      if (value === undefined) fail("missing-value", `${show(printed.name)} needs ${example}.`, input.name);
      return readValue(input, value);
    },
    apply: (_seat, card, value: number) => write(card, value),
  };
}

export function cardInput(input: InputOptions, write: Write): CardInput {
  return cardValue(input.name, input, (answer) => answer, write);
}

function countsOf(counts: unknown = NOTHING): Given {
  return isRecord(counts) ? counts : fail("bad-value", `"counts" must be an object, not ${show(counts)}.`, "counts");
}

export function cardCount(name: string, cap: number | null, write: Write): CardInput {
  const input = { name, type: "integer", min: 0, max: 2 ** 31 - 1 } as const;
  return { ...cardValue("counts", input, (counts) => own(countsOf(counts), name), write), cap };
}

/** Refuses any other key in a card's `counts`. */
export function onlyCounts(names: readonly string[]): Ask {
  return {
    key: "counts",
    stage: INPUTS,
    read(_seat, card, counts) {
      for (const name in countsOf(counts)) {
        if (!names.includes(name)) refuseKey(name, `the counts of ${show(card.printed.name)}`, names);
      }
    },
  };
}

/** Lets a card give a value that it needs only if it copies the rule that reads it. */
export function optional(ask: CardInput): Ask {
  return {
    key: ask.key,
    stage: INPUTS,
    read(seat, card, answer) {
      if (ask.find(answer) !== undefined) ask.read(seat, card, answer);
    },
  };
}
