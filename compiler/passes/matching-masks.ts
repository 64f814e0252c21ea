// A `matching` whose values all have a bit in one word is given each item's mask, which a card may hold ready.
import { isSteady } from "../tree/roots.js";
import { wordsFor } from "./masks.js";
import { rewritingEvenFailures } from "./program.js";

export const matchByMasks = rewritingEvenFailures((node, context, { phase }) => {
  if (node.kind !== "mostMatched" || !isSteady(phase) || context.facts(node.body).mayFail) return undefined;
  const [word] = wordsFor(node.body, 1, context) ?? [];
  return word && { ...node, body: word.of(node.body) };
});
