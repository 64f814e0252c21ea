import { isDeepStrictEqual } from "node:util";
import { outcome } from "../../support/outcome.js";

export class Disagreement extends Error {
  constructor(what, got, expected, about) {
    const show = (value) => JSON.stringify(value);
    super(`${what}: got ${show(got)}, expected ${show(expected)}, for ${show(about)}`);
    /** Shrinking keeps to one kind of disagreement. */
    this.kind = [what, ...[got, expected].map((value) => (typeof value === "string" ? value : typeof value))].join();
  }
}

export function agree(what, got, expected, about) {
  if (!isDeepStrictEqual(got, expected)) throw new Disagreement(what, got, expected, about);
}

export const isRefusal = (result) => typeof result === "string";

/**
 * Gives what the reference returned, or the code of its refusal. Any two refusals agree: a hand can have several faults
 * at once, and which is found first is not specified.
 */
export function compare(what, about, compiled, interpreted) {
  const [got, expected] = [outcome(compiled), outcome(interpreted)];
  if (!isRefusal(got) || !isRefusal(expected)) agree(what, got, expected, about);
  return expected;
}

/** Compares an export that takes one hand or table. */
export const compareExport = ({ game, judge }, name, input) =>
  compare(
    name,
    input,
    () => game[name](input),
    () => judge[name](input),
  );

export const idOf = (entry) => entry.id ?? entry;

/** The entries of a hand's `cards`: each host followed by the cards attached to it, and no gaps. */
export function flatCards(file, hand) {
  const attached = (entry) => Object.keys(file.slots ?? {}).flatMap((slot) => entry[slot] ?? []);
  return (Array.isArray(hand) ? hand : (hand.cards ?? [])).flatMap((entry) =>
    entry ? [entry, ...attached(entry)] : [],
  );
}
