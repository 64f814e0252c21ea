// The check that a hand gives what its rules read.
import { show, TanteoError } from "../error.js";
import type { Card, Key } from "../model/card.js";
import { byName } from "../model/deck.js";
import { clock, type SeatState } from "../model/seat.js";
import { keysOf } from "./deal.js";
import { type CardInput, refuseMissing } from "./inputs.js";
import { demand, pathOfCard, reportAt } from "./keys.js";

// Written as a method, so that a function of a game's own seats can stand for it.
type Need = { check(seat: SeatState, reader: string): void }["check"];

/** A card that a table shares is read for every seat. */
export const needs = (check: Need): Key =>
  demand((seat: SeatState, { printed }: Card) => {
    if (seat.index >= 0) check(seat, printed.name);
    else for (const each of seat.seats) check(each, printed.name);
  });

export function needTable(seat: SeatState, reader: string): void {
  if (!seat.table)
    reportAt(new TanteoError("needs-table", `${show(reader)} reads other seats. Score a table.`, "seats"), seat, []);
}

/** Refuses a seat that leaves out a zone or an input. */
export function needKey(seat: SeatState, reader: string, name: string): void {
  if (seat.given?.[name] !== undefined || seat.table?.[name] !== undefined) return;
  const message = `${show(reader)} reads ${show(name)}. Add it to the hand.`;
  reportAt(new TanteoError("missing-value", message, name), seat, [name]);
}

/** An input for which cards are asked only where a rule reads it. */
export interface AskedWhenRead {
  readonly name: string;
  /** For each seat, the table at which a rule last read it. */
  readonly readAt: number[];
}

const askedInputs = /* @__PURE__ */ byName<AskedWhenRead>();

export const askedWhenRead = (name: string): AskedWhenRead => (askedInputs[name] ??= { name, readAt: [] });

export function noteRead(seat: SeatState, { readAt }: AskedWhenRead): void {
  readAt[seat.index] = clock.table;
}

export const isRead = (seat: SeatState, { readAt }: AskedWhenRead): boolean => readAt[seat.index] === clock.table;

type HasField = { has(card: Card): boolean }["has"];

/** Comes once every seat is dealt, as a rule at any of them may read the input. */
export function needWhereRead(seat: SeatState, input: AskedWhenRead, has: HasField): void {
  if (!isRead(seat, input)) return;
  checkGiven(seat, 0, input.name, has);
  for (const zone of seat.game.scoringZones) checkGiven(seat, zone, input.name, has);
}

function checkGiven(seat: SeatState, zone: number, name: string, has: HasField): void {
  const cards = seat.zones[zone]!;
  for (let i = 0; i < cards.length; i++) {
    const card = cards[i]!;
    if (has(card)) continue;
    const keys = keysOf(card, zone);
    let at = 0;
    while (at < keys.length && keys[at]!.name !== name) at++;
    if ((keys[at]?.about as CardInput | undefined)?.optional !== "unlessRead") continue;
    try {
      refuseMissing(card, name);
    } catch (caught) {
      reportAt(caught, seat, [...pathOfCard(seat, card), name]);
    }
  }
}
