// What a game's quick readers are made of. They deal the usual items, and leave every other to `dealItem`.
import { HAS_STANDING_DEMANDS, MAY_SIT_ALONE } from "../model/bits.js";
import type { Card } from "../model/card.js";
import { type ByName, byName } from "../model/deck.js";
import { clock, type Given, type SeatState } from "../model/seat.js";
import { readyCopy, stamped } from "./deal.js";

// The forms of an input's value. A text has one for each option, from `SUPPLIED` on. No card accepts a wrong one.
const WRONG = 0;
export const LEFT_OUT = 1;
export const SUPPLIED = 2;

/** Every card that has the input takes the numbers up to `common`. Each above that has a form of its own. */
export function formOfInteger(value: unknown, min: number, common: number, max: number): number {
  if (typeof value !== "number") return value === undefined ? LEFT_OUT : WRONG;
  return value === (value | 0) && value >= min && value <= max ? SUPPLIED + Math.max(value - common, 0) : WRONG;
}

export const formOfBoolean = (value: unknown): number =>
  typeof value === "boolean" ? SUPPLIED : value === undefined ? LEFT_OUT : WRONG;

export const formOfText = (value: unknown, forms: ByName<number>): number =>
  typeof value === "string" ? (forms[value] ?? WRONG) : value === undefined ? LEFT_OUT : WRONG;

export function formsOfOptions(options: readonly string[]): ByName<number> {
  const forms = byName<number>();
  options.forEach((option, i) => (forms[option] = SUPPLIED + i));
  return forms;
}

export const isPlainRecord = (item: unknown): item is Given => (item as object | undefined)?.constructor === Object;

export const ifAlone = (seat: SeatState): number => (seat.table === undefined ? MAY_SIT_ALONE : 0);

/** Takes the card if it accepts all that its item `says`, and a copy is ready. */
export function takeIfAccepted<Held extends Card>(
  seat: SeatState<Held>,
  named: ByName<Card>,
  id: unknown,
  says: number,
  position: number,
): Held | undefined {
  const first = typeof id === "string" ? named[id] : undefined;
  if (first === undefined || says & ~first.accepts) return undefined;
  const card = readyCopy(first);
  if (card === undefined) return undefined;
  stamped(card, position, clock.seat);
  if (first.accepts & HAS_STANDING_DEMANDS) meetStandingDemands(seat, card);
  return card as Held;
}

function meetStandingDemands(seat: SeatState, card: Card): void {
  const { keys } = card.printed;
  for (let i = 0; i < keys.length; i++) if (keys[i]!.name === "") keys[i]!.missing!(seat, card);
}
