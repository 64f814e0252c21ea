import { isDeepStrictEqual } from "node:util";
import { faultsOf } from "../../reference/state.js";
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
 * Gives what the reference returned, or the code of its refusal. Which of several faults is found first is not
 * specified, so another code agrees only if the hand has that fault too.
 */
export function compare(what, about, compiled, interpreted) {
  const [got, expected] = [outcome(compiled), outcome(interpreted)];
  const isAnotherFault = () => faultsOf(interpreted)?.has(got) ?? true;
  if (!(isRefusal(got) && isRefusal(expected) && got !== expected && isAnotherFault()))
    agree(what, got, expected, about);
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
