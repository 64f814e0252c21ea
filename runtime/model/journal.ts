// A record of the cards that rules have changed, so that they can be put back.
import { STALE } from "./bits.js";
import { type Card, newCard } from "./card.js";

/** The first `size` cards have been touched, and `saved` is what each looked like. Scoring stays at level 1. */
export const journal = { cards: [] as Card[], saved: [] as Card[], size: 0, level: 1 };

/** It is set when the journal is first used, so a game that changes no card ships none. */
export const changes: { forget?: () => void } = {};

function forget(): void {
  undo(0);
  journal.level = 1;
}

/** From now on, a card is saved again before it changes, and can be put back as it now is. */
export function enterLevel(level: number): void {
  journal.level = level;
  changes.forget = forget;
}

/** Above level 1 a card is not put back as dealt, so it is saved in one of these. */
const spares: Card[] = [];

/** Must come before any change to a card. Also sets these bits of its state. */
export function touch(card: Card, state: number): void {
  if (card.savedAt !== journal.level) {
    journal.saved[journal.size] = journal.level > 1 ? saveCopy(card) : card.initial;
    journal.cards[journal.size++] = card;
    card.savedAt = journal.level;
    changes.forget ??= forget;
  }
  card.state |= state;
}

/** Gives a card all that a rule can change of another. */
export function copyCard(card: Card, other: Card): void {
  card.state = other.state;
  card.rules = other.rules;
  card.matches = other.matches;
  card.id = other.id;
  card.points = other.points;
  card.types = other.types;
  card.printed = other.printed;
  card.savedAt = other.savedAt;
  card.copyFields?.(other);
}

function saveCopy(card: Card): Card {
  let spare = spares[journal.size];
  if (spare?.constructor !== card.constructor) spare = spares[journal.size] = newCard(card);
  copyCard(spare, card);
  return spare;
}

/** Puts cards back, until the journal is of this size. */
export function undo(size: number): void {
  while (journal.size > size) copyCard(journal.cards[--journal.size]!, journal.saved[journal.size]!);
}

/** Measures the cards that have changed, all of which are in the journal. */
export function remeasure(): void {
  for (let i = 0; i < journal.size; i++) {
    const card = journal.cards[i]!;
    if (!(card.state & STALE)) continue;
    touch(card, 0);
    card.state ^= STALE;
    card.measure();
  }
}
