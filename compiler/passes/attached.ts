// Questions about the cards in a card's slots, without a loop for each host.
import { hasBlanking } from "../analyse/expressions.js";
import { runsLoop } from "../facts/reads.js";
import * as build from "../tree/build.js";
import { type Expression, HAND, type NodeOf, type Variable } from "../tree/expression.js";
import { isSlotOfAttached, isVariable, keysCounted } from "../tree/patterns.js";
import { substituteApart } from "../tree/walk.js";
import { rewriting } from "./program.js";

const { filter, read, reduce } = build;

const addendsOf = (node: Expression): Expression[] =>
  node.kind === "arithmetic" && node.operator === "+" ? [node.left, node.right].flatMap(addendsOf) : [node];

/** For `host.attached.count(test)`, the filter. */
function attachedCounted(node: Expression, host: Variable): NodeOf<"filter"> | undefined {
  if (node.kind !== "reduce" || node.operator !== "length" || node.list.kind !== "filter") return undefined;
  const { list } = node.list;
  return list.kind === "place" && list.member === "attached" && isVariable(list.card, host) ? node.list : undefined;
}

/** A sum over hosts of what lies on each is one count over the hand, in which the attached cards lie too. */
export const flattenAttached = rewriting((node, { written }) => {
  if (node.kind !== "reduce" || node.operator !== "sum" || node.list.kind !== "map") return undefined;
  const { list: hosts, variable: host, body } = node.list;
  const hand = hosts.kind === "filter" ? hosts.list : hosts;
  const terms = addendsOf(body);
  const others = terms.filter((term) => !attachedCounted(term, host));
  if (hand.kind !== "cards" || hand.zone !== HAND || others.length === terms.length || hasBlanking(written))
    return undefined;
  const counts = terms.flatMap((term) => {
    const counted = attachedCounted(term, host);
    if (!counted) return [];
    const card = build.itemOf(counted.variable.name, hand);
    const itsHost = build.place(read(card), "host", hand.unblanked);
    const test = substituteApart(substituteApart(counted.body, counted.variable, read(card)), host, itsHost);
    const isOnHost = [
      // An absent card equals nothing.
      build.compare("===", itsHost, itsHost),
      ...(hosts.kind === "filter" ? [substituteApart(hosts.body, hosts.variable, itsHost)] : []),
    ];
    // A test that loops must run on no more cards than it did.
    return reduce("length", filter(hand, card, build.and(runsLoop(test) ? [...isOnHost, test] : [test, ...isOnHost])));
  });
  const rest = others.length > 0 ? [reduce("sum", build.map(hosts, host, build.joinEvenly("+", others)))] : [];
  return build.joinEvenly("+", [...rest, ...counts]);
});

/** The board counts the slots in use as it deals their cards. */
export const countFilledSlots = rewriting((node, { written }) => {
  const keys = keysCounted(node);
  if (!keys || !isSlotOfAttached(keys) || hasBlanking(written)) return undefined;
  return { kind: "filledSlots", card: keys.list.card, type: node.type };
});
