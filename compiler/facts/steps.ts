// How much work an expression can be. The check of a game, the limit on scoring a table and the limit on `best` all
// count it here. A step takes about a nanosecond.
import { isLiteral, leafType } from "../tree/build.js";
import type { Expression, Kind, NodeOf } from "../tree/expression.js";
import { once } from "../tree/once.js";
import { isAtHand } from "../tree/patterns.js";
import { children, isLambda } from "../tree/walk.js";
import type { FactsOf } from "./index.js";
import { lengthOf, times } from "./range.js";

/** What a node costs, where that is more than a third of a step. A card's total is its lines. */
const OF_NODE: Partial<Record<Kind, number>> = { remembered: 3, call: 1, sideTo: 4, total: 200, pack: 100 };
const OF_DIVISION = 3;
/** What a node does with each item of its list, besides calling its function. */
const OF_ITEM: Partial<Record<Kind, number>> = { groups: 12, linked: 12, areas: 12, sortBy: 60, pack: 30, packing: 30 };
/** Making an item that is a list, finding a subset or a path, and putting any item in an array. */
const OF_LIST_ITEM = 12;
const OF_SUBSET = 5;
const OF_PATH = 10;
/** Offering a value, or a mask of them, to a matching. One without masks counts its own search. */
const OF_MATCHING = 30;
export const OF_STORING = 6;

export interface Work {
  steps(node: Expression): number;
  /** What the node does with each item of its first child, and with each two of them. */
  perItem(node: Expression): number;
  perPair(node: Expression): number;
  /** What a search does with each subset or path, and with each item that may come next in a path. */
  pricesOf(walk: NodeOf<"walk">): Pick<NodeOf<"walk">, "price" | "priceOfTry">;
}

/** Whether its items are counted as it is walked. */
export const isMetered = (list: Expression): boolean =>
  list.kind === "metered" || ((list.kind === "filter" || list.kind === "map") && isMetered(list.list));

export const isSearch = (node: Expression): node is NodeOf<"walk"> => node.kind === "walk" && node.over !== "groups";

/** With `bare`, only the turns of loops are counted. */
export function workOf(facts: FactsOf, bare = false): Work {
  const ofBodies = (node: Expression): number => {
    const bodies = children(node).slice(1);
    return Math.max(
      bodies.length,
      bodies.reduce((sum, body) => sum + steps(body), 0),
    );
  };

  function perItem(node: Expression): number {
    if (isSearch(node)) return OF_STORING + (node.isNear ? 6 * (3 + steps(node.follows)) : 0);
    if (!("list" in node) && node.kind !== "let")
      return bare || (node.kind !== "concat" && isAtHand(children(node)[0]!)) ? 0 : OF_STORING;
    const list = node.kind === "let" ? node.value : node.list;
    const isFree = isAtHand(list) || list.kind === "remembered";
    // A fold is part of the loop that makes its items.
    const isFused =
      node.kind === "firstFound" ||
      node.kind === "firstItem" ||
      ((node.kind === "reduce" || node.kind === "union") &&
        ["filter", "map", "distinct", "distinctBits"].includes(list.kind));
    if (isFused) return 0;
    if (!isLambda(node) && isFree && (bare || node.kind === "at" || node.kind === "lookup" || isCount(node))) return 0;
    const own = node.kind === "linked" ? 0 : isLambda(node) ? ofBodies(node) : 1;
    if (node.kind === "mostMatched") return own + times(lengthOf(facts(node.body)) || 1, bare ? 1 : OF_MATCHING);
    if (bare) return own;
    if (node.kind === "areas") return OF_ITEM.areas! + 6 * own;
    const isStored = !["reduce", "union", "filter", "map", "flatMap", "includes", "accumulate", "findIndex"].includes(
      node.kind,
    );
    const ofItem = facts(list).lengths.length > 1 ? OF_LIST_ITEM : 0;
    return own + ofItem + (OF_ITEM[node.kind] ?? (isStored ? OF_STORING : 0.5));
  }

  function perPair(node: Expression): number {
    if (isSearch(node)) return node.isNear || isLiteral(node.follows, true) ? 0 : 2 + steps(node.follows);
    if (node.kind === "linked") return ofBodies(node) + (bare ? 0 : 3);
    if (bare || !["groups", "distinct", "runs", "longRuns"].includes(node.kind)) return 0;
    // An item is soon found again, unless there are many different ones.
    const compared = node.kind === "groups" ? node.body : node;
    const [type, { low, high }] = [leafType(compared.type), facts(compared)];
    const kinds =
      type.kind === "text"
        ? type.values.size
        : type.kind === "card" || node.kind === "runs" || node.kind === "longRuns"
          ? Infinity
          : high - low;
    return kinds > 32 ? 1 : 0;
  }

  const pricesOf: Work["pricesOf"] = ({ over, steps: carrying, admits, grows, keeps, body }) => ({
    price: [...carrying, grows, keeps, body].reduce(
      (sum, part) => sum + steps(part),
      over === "paths" ? OF_PATH : OF_SUBSET,
    ),
    priceOfTry: over === "paths" ? OF_PATH + steps(admits) : 0,
  });

  function ofSearching(node: Expression): number {
    if (node.kind === "histogram") return node.size;
    if (!isSearch(node) || node.price > 0) return 0;
    const { price, priceOfTry } = pricesOf(node);
    const [found, items] = [lengthOf(facts(node)), lengthOf(facts(node.list))];
    // A test that sees two items is asked before the walk, of each two and a third.
    return times(found, price) + times(times(node.seesTwo ? items ** 2 : found, items), priceOfTry);
  }

  const steps: Work["steps"] = once((node: Expression): number => {
    // What is counted as it runs costs nothing here.
    if (node.kind === "metered") return node.type.kind === "list" ? steps(node.value) : 0;
    const divides = node.kind === "arithmetic" && (node.operator === "%" || node.operator === "div");
    const own = bare ? 0 : divides ? OF_DIVISION : (OF_NODE[node.kind] ?? 0.3);
    const parts = children(node).map((child, index) => {
      const length = isMetered(child) ? 0 : lengthOf(facts(child));
      if (index > 0)
        return isLambda(node)
          ? 0
          : steps(child) + (bare || (node.kind !== "concat" && isAtHand(child)) ? 0 : times(length, OF_STORING));
      return steps(child) + times(length, length && perItem(node)) + times(length ** 2, length && perPair(node));
    });
    return parts.reduce((sum, part) => sum + part, own + ofSearching(node));
  });
  return { steps, perItem, perPair, pricesOf };
}

const isCount = (node: Expression): boolean =>
  node.kind === "reduce" && (node.operator === "length" || node.operator === "any");
