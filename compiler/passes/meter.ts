// Always runs. An expression that could take long on some table counts its steps as it goes, so that scoring ends
// within seconds. Most cannot, and pay nothing.
import { boundsOf, mostHeld } from "../facts/bounds.js";
import { factsWithin } from "../facts/index.js";
import { lengthOf } from "../facts/range.js";
import { isMetered, isSearch, OF_STORING, workOf } from "../facts/steps.js";
import { type Expression, HAND } from "../tree/expression.js";
import { isAtHand } from "../tree/patterns.js";
import type { Root } from "../tree/roots.js";
import { mapChildren, nodesOf } from "../tree/walk.js";
import { mapProgram, type Pass, rootsOf, topDown } from "./program.js";

/** The most that goes uncounted at a whole table, and in one run of an expression. */
const FREE_AT_TABLE = 2 ** 28;
const FREE_AT_ONCE = 2 ** 24;
/** A loop over so few items is counted as part of the one around it. */
const SHORT = 8;
/** A chain of filters and maps pays once, at its source, for the steps that take no more than this. */
const LIGHT = 16;

function metered(value: Expression, steps: number, pairs = 0): Expression {
  const isChain = (value.kind === "filter" || value.kind === "map") && pairs === 0 && steps <= LIGHT;
  const source = isChain && isMetered(value.list) ? metered(value.list, steps) : undefined;
  if (isChain && source) return { ...value, list: source };
  const { steps: before = 0, value: inner = value } = value.kind === "metered" && value.pairs === 0 ? value : {};
  // A search that counts its steps anyway counts these with them.
  if (isSearch(inner) && inner.price > 0 && steps <= LIGHT && pairs === 0)
    return {
      kind: "metered",
      value: { ...inner, price: inner.price + Math.ceil(steps) },
      steps: before,
      pairs,
      type: value.type,
    };
  return { kind: "metered", value: inner, steps: before + Math.ceil(steps), pairs: Math.ceil(pairs), type: value.type };
}

export const meter: Pass = (program, { written }) => {
  const inBox = written.cards.reduce((sum, card) => sum + mostHeld(written, card), 0);
  const facts = factsWithin({ ...boundsOf(written), shorten: ({ kind }) => (kind === "cards" ? inBox : undefined) });
  const work = workOf(facts);
  const hand = Math.min(boundsOf(written).cardsIn(HAND), inBox);
  const rounds = written.rounds?.max ?? 1;
  const runsOf = ({ card, isFilter }: Root): number =>
    rounds * written.players.max * (card ? mostHeld(written, card) : 1) * (isFilter ? hand : 1);
  const worstOf = (root: Root): number => work.steps(root.value) * runsOf(root);
  // The lightest go free, until they add up to the limit.
  let room = FREE_AT_TABLE;
  const worsts = rootsOf(program).flatMap((root) => (!root.onlyFor || root.onlyFor === "tables" ? worstOf(root) : []));
  const tooHeavy = worsts.sort((a, b) => a - b).find((worst) => (room -= worst) < 0) ?? FREE_AT_TABLE;

  function priced(node: Expression): Expression {
    if (!isSearch(node)) return node;
    const { price, priceOfTry } = work.pricesOf(node);
    return { ...node, price: Math.ceil(price), priceOfTry: Math.ceil(priceOfTry) };
  }

  /** What takes no more than `free` steps is left as it is. Inside a loop that is counted, nothing is free. */
  function visit(given: Expression, free: number): Expression {
    if (work.steps(given) <= free) return given;
    const parts = mapChildren(given, (child, index) => visit(child, index > 0 && "list" in given ? 0 : free));
    return mapChildren(priced(parts), (child, index) => {
      // By now `includes` is a test of a mask, which walks nothing.
      if (lengthOf(facts(child)) <= SHORT || given.kind === "includes") return child;
      if (index > 0)
        return isAtHand(child) && given.kind !== "flatMap" && given.kind !== "concat"
          ? child
          : metered(child, OF_STORING / 2);
      const [perItem, perPair] = [work.perItem(parts), work.perPair(parts)];
      // The runtime counts the keys that it compares, which are mostly far fewer than all pairs. It does not look at
      // the limit, so that is done for each item.
      if (perPair > 0 && (given.kind === "distinct" || given.kind === "groups"))
        return { kind: "metered", value: child, steps: Math.ceil(perItem), pairs: 0, type: child.type };
      return perItem + perPair > 0 ? metered(child, perItem, perPair) : child;
    });
  }

  const counting = mapProgram(program, (root) => {
    const free = root.onlyFor === "measuring" ? Infinity : Math.min((tooHeavy - 1) / runsOf(root), FREE_AT_ONCE);
    if (!root.isFilter || work.steps(root.value) <= Math.max(free, LIGHT)) return visit(root.value, free);
    // A filter is the body of a loop in the runtime.
    const test = visit(root.value, 0);
    return metered(test, work.steps(test));
  });

  // A remembered value is worked out once only if all who ask share one copy, so all get the one that counts most.
  const scoring = rootsOf(counting).flatMap(({ value, onlyFor }) => (!onlyFor || onlyFor === "tables" ? value : []));
  const copies = nodesOf(scoring, "remembered").sort((a, b) => work.steps(b.value) - work.steps(a.value));
  const shared = new Map(copies.map(({ id, value }) => [id, value]));
  const withShared = (node: Expression): Expression | undefined => {
    const value = node.kind === "remembered" && shared.get(node.id);
    return value && work.steps(value) <= work.steps(node.value) ? { ...node, value } : undefined;
  };
  // Paths are counted anyway, and their number is far from its bound on most hands, so `best` relies on their price.
  const withPrice = (node: Expression): Expression | undefined =>
    node.kind === "walk" && node.over === "paths" && node.price === 0 ? priced(node) : undefined;
  return mapProgram(counting, ({ value }) => topDown(value, (node) => withShared(node) ?? withPrice(node)));
};
