// How blanked cards look to rules.
import { BLANKED, GONE } from "../model/bits.js";
import { type Card, newCard, type Printing } from "../model/card.js";
import { touch } from "../model/journal.js";

/** A card with no fields that stands for this one. */
function blankedLookOf<Held extends Card>(card: Held): Held {
  if (!card.blankedLook) (card.blankedLook = newCard(card)).measure();
  const look = card.blankedLook;
  look.real = card;
  look.printed = card.printed;
  look.position = card.position;
  look.state = card.state | BLANKED;
  return look;
}

/** The card as `hand.all` shows it. */
export const asSeen = <Held extends Card>(card: Held): Held => (card.state & GONE ? blankedLookOf(card) : card);

// Written as a method, so that a function of a game's own cards can stand for it.
type Keep = { keep(card: Card, whole: Card): void }["keep"];

/** For a card that stays in the hand once blanked. `keep` gives a card the lasting fields of `whole`, and no others. */
export function keepsFields(keep: Keep): NonNullable<Printing["whenBlanked"]> {
  return {
    strip(card) {
      touch(card, BLANKED);
      keep(card, card);
      card.measure();
      card.dropLineBit?.();
    },
    look(card) {
      const look = blankedLookOf(card);
      keep(look, card);
      look.measure();
      return look;
    },
  };
}
