// The check that a hand gives what its rules read.
import { show, TanteoError } from "../error.js";
import type { Card, Key } from "../model/card.js";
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

/** For each seat, the table at which a rule last read each input. */
const readAt: Map<string, number>[] = [];

/** Notes that a rule reads an input for which cards are asked only then. */
export function noteRead(seat: SeatState, name: string): void {
  (readAt[seat.index] ??= new Map()).set(name, clock.table);
}

export const isRead = (seat: SeatState, name: string): boolean => readAt[seat.index]?.get(name) === clock.table;

type HasField = { has(card: Card): boolean }["has"];

/** Comes once every seat is dealt, as a rule at any of them may read the input. */
export function needWhereRead(seat: SeatState, name: string, has: HasField): void {
  if (!isRead(seat, name)) return;
  checkGiven(seat, 0, name, has);
  for (const zone of seat.game.scoringZones) checkGiven(seat, zone, name, has);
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
