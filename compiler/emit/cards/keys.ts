// All that a card's entry may say, and all that the card wants of a hand.
import { needsWhenDealt } from "../../analyse/needs.js";
import { copiesRules, copyTargetSet, mayModify, membersOf, setOf } from "../../analyse/sets.js";
import type { Field } from "../../tree/expression.js";
import type { Card, CardInput, Count } from "../../tree/game.js";
import { call, type Code, list } from "../code.js";
import { upperCase } from "../names.js";
import type { Output } from "../output.js";
import { rt } from "../runtime.js";
import { convertKey, copyKey, namedChoiceKey, pickKeys } from "./choices.js";
import { countRule, inputKey, inputRule, needsKey } from "./inputs.js";
import { acceptedBits } from "./quick.js";

/** The counts and inputs of the cards that it may copy, each with the widest range among them. */
function borrowable(output: Output, card: Card): { inputs: CardInput[]; counts: Count[] } {
  const { written } = output.plan;
  const lenders = output.once("lenders", () => setOf(written, (one) => one.inputs.length + one.counts.length > 0));
  const sources =
    lenders && copiesRules(card)
      ? membersOf(written, lenders & copyTargetSet(written, written.cards[card.index]!))
      : [];
  const own = new Set([...card.inputs, ...card.counts].map(({ field }) => field));
  const inputs = new Map<Field, CardInput>();
  for (const input of sources.flatMap((source) => source.inputs).filter(({ field }) => !own.has(field))) {
    const { min, max, options, numbers } = inputs.get(input.field) ?? input;
    const { numbers: more, ...plain } = input;
    const listed = numbers && more && { numbers: [...new Set([...numbers, ...more])] };
    const texts = options && { options: [...new Set([...options, ...input.options!])] };
    inputs.set(input.field, {
      ...plain,
      min: Math.min(min, input.min),
      max: Math.max(max, input.max),
      ...texts,
      ...listed,
    });
  }
  const counts = sources.flatMap((source) => source.counts).filter(({ field }) => !own.has(field));
  return { inputs: [...inputs.values()], counts: [...new Map(counts.map((count) => [count.field, count])).values()] };
}

/** `demands` is whether any of them has work to do when the card is a bare id. Only in the hand does it act on others. */
export function keysOf(
  output: Output,
  card: Card,
  inHand: boolean,
): { keys: Code[]; demands: boolean; accepts?: number | undefined } {
  const { game, written } = output.plan;
  const borrowed = inHand ? borrowable(output, card) : { inputs: [], counts: [] };
  const inputs = [...card.inputs.filter(({ ofEveryCard }) => inHand || !ofEveryCard), ...borrowed.inputs].map(
    (input) => ({
      input,
      ...inputRule(output, card, input, borrowed.inputs.includes(input)),
    }),
  );
  const counts = [...card.counts, ...borrowed.counts].map((count) =>
    countRule(output, card, count, borrowed.counts.includes(count)),
  );
  const needs = needsWhenDealt(written, written.cards[card.index]!, inHand);
  const modifies = inHand && mayModify(game, card);
  const demanded = [
    ...needs.flatMap((one) => needsKey(output, one)),
    ...(modifies ? [output.constant("MODIFIES", call(rt.modifies))] : []),
  ];
  const keys = [
    ...inputs.map(({ input, rule }) => inputKey(output, input, rule)),
    ...(counts.length > 0 ? [call(rt.cardCounts, list(counts))] : []),
    ...card.choices.map((choice, index) => namedChoiceKey(output, card, choice, index)),
    ...(inHand && card.copy ? [copyKey(output, card, card.copy)] : []),
    ...(inHand && card.convert ? [convertKey(output, card.convert)] : []),
    ...(inHand ? [...pickKeys(output, "clear", card.clears), ...pickKeys(output, "protect", card.protects)] : []),
    ...demanded,
    ...(inHand ? card.closedInputs : [])
      .filter((name) => !inputs.some(({ input }) => input.name === name))
      .map((name) => output.constant(`NO_${upperCase(name, "INPUT")}_KEY`, call(rt.closedInput, name))),
  ];
  const demands =
    demanded.length + card.counts.length > 0 ||
    inputs.some((one) => one.demands) ||
    card.choices.some(({ required }) => required);
  const isStanding = modifies || needs.some((one) => one.zones.size + one.inputs.size + one.cardInputs.size > 0);
  const needsTable = needs.some(({ table }) => table);
  return { keys, demands, accepts: acceptedBits(output, card, isStanding, needsTable) };
}
