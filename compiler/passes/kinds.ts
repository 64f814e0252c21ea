// Counting by kind: how many kinds there are, and how many of each.
import { WORD_BITS } from "../../runtime/limits.js";
import { changesCards, hasBlanking } from "../analyse/expressions.js";
import { isMeasurable, knownOf, matchingCards } from "../analyse/sets.js";
import { evaluate } from "../facts/evaluate.js";
import { reads, variablesOf } from "../facts/reads.js";
import * as build from "../tree/build.js";
import { HAND, type NodeOf, type Scalar } from "../tree/expression.js";
import { keysCounted, unfiltered } from "../tree/patterns.js";
import { isSteady } from "../tree/roots.js";
import { replaceAll } from "../tree/shape.js";
import { wordsFor } from "./masks.js";
import { type Context, rewriting } from "./program.js";

/** The keys that the cards of a hand can have, once they have passed the filter, if those are printed. */
function printedKeys({ list, variable, body: key }: NodeOf<"map">, { written }: Context): Scalar[] | undefined {
  const source = unfiltered(list);
  if (source.kind !== "cards" || source.zone !== HAND || !isMeasurable(written, key, variable)) return undefined;
  const filter = list.kind === "filter" ? { variable: list.variable, test: list.body } : { variable, test: build.TRUE };
  const keys = matchingCards(written, filter).map((card) =>
    evaluate(key, new Map([[variable, knownOf(card, () => false)]])),
  );
  return keys.includes(undefined) ? undefined : ([...new Set(keys)].filter((one) => one !== null) as Scalar[]);
}

/** Keys that lie too far apart for a mask are numbered anew. `measure` then keeps each card's bit on the card. */
export const numberKeys = rewriting((node, context, { phase }) => {
  const keys = keysCounted(node);
  const { written } = context;
  if (!keys || !isSteady(phase) || changesCards(written) || hasBlanking(written)) return undefined;
  const { list, variable, body: key } = keys;
  const values = key.type.kind === "text" && !wordsFor(key, 1, context) ? printedKeys(keys, context) : undefined;
  if (!values?.length || values.length > WORD_BITS) return undefined;
  const known = build.list(values.map(build.literal));
  const one = build.itemOf("key", known);
  const number = build.findIndex(known, one, build.compare("===", build.read(one), key));
  return build.bitwise("count", build.union(build.map(list, variable, build.bitwise("bit", number, build.ZERO))));
});

/** A loop that asks again and again about the sizes of the same groups is given those sizes, which can be kept. */
export const listGroupSizes = rewriting((node) => {
  const isCount = node.kind === "reduce" && (node.operator === "length" || node.operator === "any");
  const link = isCount && node.list.kind === "filter" ? node.list : node.kind === "map" ? node : undefined;
  if (link?.list.kind !== "groups" || !variablesOf(link).some((one) => one.from && !reads(link.list, one)))
    return undefined;
  const length = build.reduce("length", build.read(link.variable));
  const sizes = build.map(link.list, link.variable, length);
  const size = build.itemOf("size", sizes);
  const body = replaceAll(link.body, length, build.read(size));
  if (reads(body, link.variable)) return undefined;
  return isCount ? build.reduce(node.operator, build.filter(sizes, size, body)) : build.map(sizes, size, body);
});
