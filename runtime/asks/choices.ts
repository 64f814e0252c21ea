// What every choice shares, and the choices that a game names for itself.
import { show } from "../error.js";
import type { Card, Predicate } from "../model/card.js";
import { cardNamed } from "../model/deck.js";
import type { Seat } from "../model/seat.js";
import { type Ask, NAMED, NAMED_CARD, refuseChoice } from "../phases/transform.js";

/** `kind` tells `options` and `best` what else a choice holds. Scoring never reads it. */
export interface Choice<Kind extends string = string> extends Ask {
  readonly key: string;
  readonly kind: Kind;
}

/** Reads a choice, which may be left out or null. */
export function reader(read: Ask["read"]): Ask["read"] {
  return (seat, card, given) => (given === undefined || given === null ? undefined : read(seat, card, given));
}

/** The card in the hand that an id or index names, for the choice `key` of `chooser`. */
export function findCard(seat: Seat, name: unknown, chooser: Card, key: string): Card {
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
export function findType({ game, deck }: Seat, name: unknown, chooser: Card, key: string): number {
  const type = game.types.indexOf(name as string);
  return deck.types.includes(type) ? type : refuseChoice(chooser, key, `${show(name)} is not a type in play`);
}

type Write<Value> = { write(card: Card, value: Value): void }["write"];

export interface OptionChoice extends Choice<"options"> {
  /** Each option as a hand gives it, and as rules see it. */
  readonly options: ReadonlyMap<string | number, number>;
}

export function chooseOption(
  key: string,
  options: readonly (readonly [string | number, number])[],
  write: Write<number>,
): OptionChoice {
  const values = new Map(options);
  return {
    kind: "options",
    key,
    stage: NAMED,
    options: values,
    read: reader(
      (_seat, card, given) => values.get(given as string) ?? refuseChoice(card, key, `${show(given)} is not an option`),
    ),
    apply: (_seat, card, value: number) => write(card, value),
  };
}

export function chooseType(key: string, write: Write<number>): Choice<"types"> {
  return {
    kind: "types",
    key,
    stage: NAMED,
    read: reader((seat, card, given) => findType(seat, given, card, key)),
    apply: (_seat, card, type: number) => write(card, type),
  };
}

/** A choice of one other card in the hand. */
export interface CardChoice<Kind extends string> extends Choice<Kind> {
  readonly test: Predicate;
}

export function chooseCard(key: string, test: Predicate, write: Write<Card>): CardChoice<"hand"> {
  return {
    kind: "hand",
    key,
    stage: NAMED_CARD,
    test,
    read: reader((seat, card, given) => findCard(seat, given, card, key)),
    allows: (seat, self, card: Card) => card !== self && test(card, self, seat),
    apply: (_seat, self, card: Card) => write(self, card),
  };
}
