// Says which rule refused a hand. Generated code calls this only around the rules that can.
import { fail, show, TanteoError } from "../error.js";
import type { Card } from "../model/card.js";
import type { SeatState } from "../model/seat.js";
import { pathOfCard } from "../reading/keys.js";

/** `card` is the one with the rule. With `seat`, the error's path leads to it. */
export function blame(caught: unknown, rule: string, card?: Card, seat?: SeatState): never {
  if (!(caught instanceof TanteoError) || caught.subject) throw caught;
  const name = card?.printed.name;
  const message = `${show(rule)}${card ? ` of ${show(name)}` : ""}: ${caught.message}`;
  fail(caught.code, message, name ?? rule, seat && pathOfCard(seat, card!));
}
