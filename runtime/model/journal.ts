// A record of the cards that rules have changed, so that they can be put back.
import { STALE } from "./bits.js";
import { type Card, newCard } from "./card.js";

/** The first `size` cards have been touched, and `saved` is what each looked like. Scoring stays at level 1. */
export const journal: { cards: Card[]; saved: Card[]; size: number; level: number } = {
  cards: [],
  saved: [],
  size: 0,
  level: 1,
};

/** Above level 1 a card is not put back as dealt, so it is saved in one of these. */
const spares: Card[] = [];

/** Must come before any change to a card. Also sets these bits of its state. */
export function touch(card: Card, state: number): void {
  if (card.savedAt !== journal.level) {
    journal.saved[journal.size] = journal.level > 1 ? saveCopy(card) : card.initial;
    journal.cards[journal.size++] = card;
    card.savedAt = journal.level;
  }
  card.state |= state;
}

function saveCopy(card: Card): Card {
  let spare = spares[journal.size];
  if (spare?.constructor !== card.constructor) spare = spares[journal.size] = newCard(card);
  spare.copyFrom(card);
  return spare;
}

/** Puts cards back, until the journal is of this size. */
export function undo(size: number): void {
  while (journal.size > size) journal.cards[--journal.size]!.copyFrom(journal.saved[journal.size]!);
}

export function remeasure(cards: readonly Card[]): void {
  for (let i = 0; i < cards.length; i++) {
    const card = cards[i]!;
    if (!(card.state & STALE)) continue;
    touch(card, 0);
    card.state ^= STALE;
    card.measure();
  }
}
