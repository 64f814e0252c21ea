// Bits that stand for the lines of cards, so that scoring a hand is a test of each bit and not a call for each card.
import { WORD_BITS } from "../../runtime/limits.js";
import { cardsNeededBy, either, type NeededCards, sizeOf } from "../analyse/needed-cards.js";
import { handCards, membersOf } from "../analyse/sets.js";
import { HAND } from "../tree/expression.js";
import type { Pass } from "./program.js";

/** Past this, testing the bits costs more than the calls that they save. */
const MOST_LINE_WORDS = 4;

/**
 * There are words enough for the first box, and the cards past them are scored by a call.
 * One word says which bits a card enables, for all the words of lines, so each card of a later word is put beside the
 * card of the first that it disturbs least.
 */
export const giveLineBits: Pass = (program, { written: game }) => {
  const withLines = program.game.cards.filter(
    (card) => card.zones.includes(HAND) && card.bonus.length + card.penalty.length > 0,
  );
  const words = Math.min(Math.ceil(withLines.filter(({ box }) => box === 0).length / WORD_BITS) || 1, MOST_LINE_WORDS);
  const owners = withLines.slice(0, words * WORD_BITS);
  // The cards that a line needs are judged as printed. A choice opens every line, but a late change leaves no such trace.
  const changesLate = game.cards.some((card) => card.modify.some(({ late }) => late));
  const sets = owners.map((card) =>
    either(
      [...card.bonus, ...card.penalty].map(({ value }) => (changesLate ? undefined : cardsNeededBy(game, value, card))),
    ),
  );
  const cost = (a: NeededCards, b: NeededCards): number =>
    a === undefined || b === undefined ? sizeOf(handCards(game)) / 8 : sizeOf(a ^ b);
  let free: number[] = [];
  const lineBits = new Map(
    owners.map((card, i) => {
      const set = sets[i];
      if (i % WORD_BITS === 0) free = Array.from({ length: WORD_BITS }, (_, bit) => bit);
      if (i >= WORD_BITS) free.sort((a, b) => cost(sets[a], set) - cost(sets[b], set));
      const needed = set === undefined ? undefined : new Set(membersOf(game, set).map(({ index }) => index));
      return [card.index, { word: Math.floor(i / WORD_BITS), bit: free.shift()!, needed }];
    }),
  );
  return { ...program, lineBits };
};
