// How a number can change when a subset or a path gains one item.
import type { FactsOf } from "../facts/index.js";
import { lengthOf, times } from "../facts/range.js";
import { reads } from "../facts/reads.js";
import type { Expression, NodeOf, Variable } from "../tree/expression.js";
import { isLink, isVariable } from "../tree/patterns.js";
import { isSameShape } from "../tree/shape.js";
import { children } from "../tree/walk.js";

/** The least and the most that is added. */
export type Drift = readonly [number, number];

const ANY: Drift = [-Infinity, Infinity];

interface Term {
  readonly node: Expression;
  readonly factor: number;
}

function termsOf(node: Expression, factor: number): Term[] {
  if (node.kind !== "arithmetic") return [{ node, factor }];
  const { operator, left, right } = node;
  if (operator === "+" || operator === "-")
    return [...termsOf(left, factor), ...termsOf(right, operator === "+" ? factor : -factor)];
  const [scale, scaled] = left.kind === "literal" ? [left, right] : [right, left];
  return operator === "*" && scale.kind === "literal"
    ? termsOf(scaled, factor * Number(scale.value))
    : [{ node, factor }];
}

/** Whether each item of the list comes from a different item of the other. */
const isDrawnFrom = (list: Expression, other: Expression): boolean =>
  isSameShape(list, other) ||
  (["filter", "map", "distinct"].includes(list.kind) && isDrawnFrom(children(list)[0]!, other));

export class Growth {
  readonly facts: FactsOf;
  /** The subset or path, which has an item by now, and groups of it, each with the most items that it gains at once. */
  private readonly walked: Variable;
  private readonly gains: ReadonlyMap<Variable, number>;

  constructor(facts: FactsOf, walked: Variable, gains: ReadonlyMap<Variable, number> = new Map([[walked, 1]])) {
    this.facts = facts;
    this.walked = walked;
    this.gains = gains;
  }

  /** The same, inside a function of one of its groups. */
  withGroup(group: Variable, gain: number): Growth {
    return new Growth(this.facts, this.walked, new Map(this.gains).set(group, gain));
  }

  /** The length from which the value no longer changes, as it reads only the items before that. */
  fixedFrom(node: Expression): number {
    if (!reads(node, ...this.gains.keys())) return 0;
    if (node.kind === "at" && isVariable(node.list, this.walked) && node.index.kind === "literal")
      return Number(node.index.value) < 0 ? Infinity : Number(node.index.value) + 1;
    return node.kind === "variable" ? Infinity : Math.max(1, ...children(node).map((part) => this.fixedFrom(part)));
  }

  isFixed(node: Expression): boolean {
    return this.fixedFrom(node) <= 1;
  }

  /** For a list that never loses, changes or reorders its items, the most that it gains. */
  gainOf(list: Expression): number | undefined {
    if (this.isFixed(list)) return 0;
    if (list.kind === "variable") return this.gains.get(list.variable);
    // An item that is added to a list makes new subsets, and changes none. What a walk prunes, it would not keep.
    if (list.kind === "walk" && list.over === "subsets" && this.isFixed(list.keeps) && this.isFixed(list.body))
      return this.gainOf(list.list) === undefined ? undefined : Infinity;
    if (list.kind === "distinct") return this.gainOf(list.list);
    if (!isLink(list)) return undefined;
    const gain = this.isFixed(list.body) ? this.gainOf(list.list) : undefined;
    return gain && list.kind === "flatMap" ? times(gain, lengthOf(this.facts(list.body))) : gain;
  }

  /** Of `left - right`. */
  driftOf(left: Expression, right: Expression): Drift {
    const terms = [...termsOf(left, 1), ...termsOf(right, -1)].sort((a, b) => b.factor - a.factor);
    let [least, most] = [0, 0];
    for (let term = terms.shift(); term; term = terms.shift()) {
      const { node, factor } = term;
      const paired = terms.map((other) => (other.factor === -factor ? this.ofPair(node, other.node) : undefined));
      const partner = paired.findIndex(Boolean);
      if (partner >= 0) terms.splice(partner, 1);
      const ends = (paired[partner] ?? this.ofTerm(node)).map((end) => times(end, factor));
      least += Math.min(...ends);
      most += Math.max(...ends);
    }
    return [least, most];
  }

  /** Of `a - b`, where more is known of that than of each. */
  private ofPair(a: Expression, b: Expression): Drift | undefined {
    const back = (drift: Drift | undefined): Drift | undefined => drift && [-drift[1], -drift[0]];
    return a.kind === "reduce" && b.kind === "reduce" ? (this.ofGap(a, b) ?? back(this.ofGap(b, a))) : undefined;
  }

  /** The gap from least to greatest only widens, and a list only gains on one that is drawn from it. */
  private ofGap(a: NodeOf<"reduce">, b: NodeOf<"reduce">): Drift | undefined {
    const gain = this.gainOf(a.list);
    if (gain === undefined || this.gainOf(b.list) === undefined) return undefined;
    if (a.operator === "max" && b.operator === "min") return isSameShape(a.list, b.list) ? [0, Infinity] : undefined;
    return a.operator === "length" && b.operator === "length" && isDrawnFrom(b.list, a.list) ? [0, gain] : undefined;
  }

  private ofTerm(node: Expression): Drift {
    if (this.isFixed(node)) return [0, 0];
    const gain = node.kind === "reduce" ? this.gainOf(node.list) : undefined;
    if (node.kind !== "reduce" || gain === undefined) return ANY;
    const { operator, list } = node;
    const { low, high } = this.facts(list);
    if (operator === "length") return [+isVariable(list, this.walked), gain];
    if (operator === "sum") return [times(Math.min(low, 0), gain), times(Math.max(high, 0), gain)];
    // The greatest or least of no items is 0, from which the first item may lead either way.
    const hasItem = isVariable(list.kind === "map" ? list.list : list, this.walked);
    if (operator === "max") return hasItem || low >= 0 ? [0, Infinity] : ANY;
    return hasItem || high <= 0 ? [-Infinity, 0] : ANY;
  }
}
