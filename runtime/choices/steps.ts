// What every choice shares: its place in the order, and how it becomes a step.
import { fail, show } from "../error.js";
import type { Card, Key } from "../model/card.js";
import { cardsFor } from "../model/deck.js";
import type { Choice, SeatState } from "../model/seat.js";
import { defineKey, pathOfCard, reportAt } from "../reading/keys.js";

// The order of a step is its stage, then its card's place in the file, then its place on the card. The stages
// are multiples of 0x200_0000, written out because bundlers keep unused arithmetic.
export const PER_CARD = 0x2000;

export const NAMED = 0;
export const COPY_FROM_HAND = 0x200_0000;
/** From the boxes, or from a neighbour. */
export const COPY_PRINTED = 0x400_0000;
export const CONVERT = 0x600_0000;
export const MODIFY = 0x800_0000;
/** The cards that a player picks to clear or protect. */
export const PICKS = 0xa00_0000;
/** No step has this order. It is where the phases between the early and the late steps fall. */
export const CLEAR_AND_BLANK = 0xbff_fffe;
/** After blanking: each just before the late changes of its card, or else after those of every card. */
export const LATE = 0xc00_0000;
export const LAST = 0xe00_0000;

export const orderOf = (card: Card, choice: Choice): number => choice.order + card.printed.original.serial * PER_CARD;

export function addStep(seat: SeatState, card: Card, choice: Choice, value: unknown): void {
  const { steps } = seat;
  const order = orderOf(card, choice);
  let at = seat.stepCount++;
  const step = steps[at] ?? { card, choice, value, order };
  step.card = card;
  step.choice = choice;
  step.value = value;
  step.order = order;
  for (; at > 0 && steps[at - 1]!.order > order; at--) steps[at] = steps[at - 1]!;
  steps[at] = step;
}

/** A choice may name any card of the hand, so its value is read once all are dealt. */
export function parseChoices(seat: SeatState): void {
  for (let i = 0; i < seat.stepCount; i++) {
    const step = seat.steps[i]!;
    try {
      if (step.value != null) step.value = step.choice.parse(seat, step.card, step.value);
    } catch (caught) {
      reportAt(caught, seat, [...pathOfCard(seat, step.card), step.choice.key]);
      seat.steps.splice(i--, 1);
      seat.stepCount--;
    }
  }
}

/** Gives every choice one shape, which keeps the engine's look-ups quick. */
export function defineChoice<Kind extends Choice>(choice: Kind): Kind {
  const { kind, key, order, parse, allows, apply } = choice;
  return Object.assign({ kind, key, order, parse, allows, apply, test: undefined, most: 0 }, choice);
}

/** A required choice that is left out or declined is a step too, which is legal only if it has no option. */
export function choiceKey<Kind extends Choice>(given: Kind, required = false): Key {
  const choice = defineChoice(given);
  const read = (seat: SeatState, card: Card, value?: unknown): void => {
    if (value !== null || required) addStep(seat, card, choice, value);
  };
  return defineKey(choice.key, read, required ? read : undefined, choice);
}

export function refuseChoice({ printed: { name } }: Card, key: string, why: string): never {
  fail("illegal-choice", `Illegal ${show(key)} on ${show(name)}: ${why}. See options().`, name);
}

export function refuseConflict({ printed: { name } }: Card): never {
  fail("conflicting-choices", `Two choices change ${show(name)} differently. Drop one.`, name);
}

/** The card in play with this id, if it may lie in the hand. */
export const cardNamed = ({ game, deck }: SeatState, id: unknown): Card | undefined =>
  typeof id === "string" ? cardsFor(game, deck, 0)[id] : undefined;

/** The card in the hand that an id or index names, for the choice `key` of `chooser`. */
export function findCard(seat: SeatState, name: unknown, chooser: Card, key: string): Card {
  const { hand } = seat;
  const named = cardNamed(seat, name)?.printed;
  let found = typeof name === "number" ? hand[name] : undefined;
  for (let i = 0; i < hand.length; i++) {
    if (hand[i]!.printed !== named) continue;
    if (found) refuseChoice(chooser, key, `several cards are ${show(name)}, so give an index`);
    found = hand[i];
  }
  return found ?? refuseChoice(chooser, key, `${show(name)} is not in the hand`);
}

/** The number of a type in play. */
export function findType({ game, deck }: SeatState, name: unknown, chooser: Card, key: string): number {
  const type = game.types.indexOf(name as string);
  return deck.types.includes(type) ? type : refuseChoice(chooser, key, `${show(name)} is not a type in play`);
}

/** The different values that a list of names stands for. */
export function findEach<Value>(names: unknown, chooser: Card, key: string, find: (name: unknown) => Value): Value[] {
  if (!Array.isArray(names)) refuseChoice(chooser, key, "give a list");
  const values: Value[] = [];
  for (const name of names) {
    const value = find(name);
    if (values.includes(value)) refuseChoice(chooser, key, `${show(name)} is given twice`);
    values.push(value);
  }
  return values;
}
