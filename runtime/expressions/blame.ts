// Says which rule refused a hand. Generated code calls this only around the rules that can.
import { fail, type Path, show, TanteoError } from "../error.js";
import type { Card } from "../model/card.js";
import type { SeatState } from "../model/seat.js";
import { pathOfCard } from "../reading/keys.js";

export function blame(caught: unknown, subject: string, who = show(subject), path?: Path): never {
  if (!(caught instanceof TanteoError) || caught.subject) throw caught;
  fail(caught.code, `${who}: ${caught.message}`, subject, path);
}

/** `card` is the one with the rule. With `seat`, the error's path leads to it. */
export const blameCard = (caught: unknown, rule: string, card: Card, seat?: SeatState): never =>
  blame(caught, card.printed.name, `${show(rule)} of ${show(card.printed.name)}`, seat && pathOfCard(seat, card));
