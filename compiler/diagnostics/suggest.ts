import { distance } from "fastest-levenshtein";
import { quote } from "./text.js";

/** No one mistypes a longer word, and the distance costs the product of two lengths. */
const LONGEST_WORD = 100;

/** A word without case, accents or separators, so that "Arbol-Eterno" meets "árbol_eterno". */
export function fold(word: string): string {
  return word
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}\s_-]/gu, "");
}

/** Two neighbours swapped are one slip of the fingers, though two edits. */
export function isSwap(a: string, b: string): boolean {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return a[i] === b[i + 1] && a[i + 1] === b[i] && a.slice(i + 2) === b.slice(i + 2);
}

/** The candidate that was most likely meant, if any is close. The first wins a tie. */
export function suggest(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const typed = fold(word);
  let best: string | undefined;
  let bestCost = Math.floor((typed.length + 1) / 3) + 1;
  for (const candidate of candidates) {
    if (candidate === word || candidate.length > LONGEST_WORD) continue;
    const meant = fold(candidate);
    if (meant === typed) return candidate;
    if (Math.abs(meant.length - typed.length) >= bestCost) continue;
    const edits = distance(typed, meant);
    const cost = edits === 2 && isSwap(typed, meant) ? 1 : edits;
    if (cost < bestCost) [best, bestCost] = [candidate, cost];
  }
  return best;
}

/** `suggest` as the sentence that a diagnostic carries. */
export function didYouMean(word: string, candidates: Iterable<string>): string | undefined {
  const meant = suggest(word, candidates);
  return meant === undefined ? undefined : `Did you mean ${quote(meant)}?`;
}

/** Whether one slip parts two folded words, or a few after the same start. Two short words are always that close. */
function isSlip(typed: string, meant: string): boolean {
  if (typed.length < 3 || (typed.length === 3 && typed[0] !== meant[0])) return typed === meant || isSwap(typed, meant);
  return (
    distance(typed, meant) <= (typed.length < 8 ? 1 : 2) ||
    isSwap(typed, meant) ||
    typed.slice(0, 4) === meant.slice(0, 4)
  );
}

/** For the names in rules, where a word that is only like another was seldom meant as that one. */
export function didYouMistype(word: string, candidates: Iterable<string>): string | undefined {
  const meant = suggest(word, candidates);
  return meant !== undefined && isSlip(fold(word), fold(meant)) ? `Did you mean ${quote(meant)}?` : undefined;
}
