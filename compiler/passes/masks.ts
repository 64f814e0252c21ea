// Sets of texts, or of numbers that lie close together, as the bits of a word. Nothing here may be given a node that
// can fail.
import { WORD_BITS } from "../../runtime/limits.js";
import type { Storage } from "../analyse/storage.js";
import { MASK } from "../facts/range.js";
import { reads } from "../facts/reads.js";
import * as build from "../tree/build.js";
import type { Expression, NodeOf, Variable } from "../tree/expression.js";
import { conjunctsOf, isVariable, sidesOf, soughtBy } from "../tree/patterns.js";
import { isSameShape } from "../tree/shape.js";
import { substituteApart } from "../tree/walk.js";
import type { Context } from "./program.js";

const { bitwise, filter, isLiteral, literal, map, read, ZERO } = build;

const ALL = literal(MASK.high);
/** A number may lie so far from an offset, and the gap still not wrap round 32 bits. */
const FARTHEST_OFFSET = 2 ** 30;
/** A mask is worked out for each number of times that something is counted, up to this. */
const MOST_COUNTED = 5;

export function either(masks: readonly Expression[]): Expression {
  const some = masks.filter((mask) => !isLiteral(mask, 0));
  return some.length > 1 ? bitwise("or", ...some) : (some[0] ?? ZERO);
}

/** For the set of all that is not in a mask, that mask. */
const leftOutOf = (mask: Expression): Expression | undefined =>
  mask.kind === "bitwise" && mask.operator === "without" && mask.operands[0] === ALL ? mask.operands[1] : undefined;

export function without(a: Expression, b: Expression): Expression {
  const kept = leftOutOf(b);
  return kept ? both(a, kept) : isLiteral(b, 0) ? a : bitwise("without", a, b);
}

export function both(a: Expression, b: Expression): Expression {
  if (a === ALL || b === ALL) return a === ALL ? b : a;
  const dropped = leftOutOf(b);
  return dropped ? without(a, dropped) : bitwise("and", a, b);
}

/** The parts of a test that read the variable, and the others. */
export function splitTest(test: Expression, variable: Variable): [Expression, Expression] {
  const those = (doRead: boolean) => build.and(conjunctsOf(test).filter((part) => reads(part, variable) === doRead));
  return [those(true), those(false)];
}

/** The filter of `list.count(test)`, or of `list.count(test) % 2`. */
export function countedIn(node: Expression): NodeOf<"filter"> | undefined {
  const count = node.kind === "arithmetic" && node.operator === "%" && isLiteral(node.right, 2) ? node.left : node;
  return count.kind === "reduce" && count.operator === "length" && count.list.kind === "filter"
    ? count.list
    : undefined;
}

export const hasBits = (mask: Expression): Expression => build.not(build.compare("===", mask, ZERO));

/** The words that have a bit for each value of the node, or of its items, if `most` are enough. */
export function wordsFor(node: Expression, most: number, { facts, storage }: Context): MaskWord[] | undefined {
  const span = storage.spanOf(build.itemType(node.type), facts(node));
  if (!span || Math.abs(span.low) > FARTHEST_OFFSET) return undefined;
  // Words that start at a round number are more often the same, and so are shared.
  const round = Math.floor(span.low / WORD_BITS) * WORD_BITS;
  const low = span.high < round + WORD_BITS ? round : span.low;
  const length = Math.floor((span.high - low) / WORD_BITS) + 1;
  return length <= most ? Array.from({ length }, (_, i) => new MaskWord(low + i * WORD_BITS, storage)) : undefined;
}

export class MaskWord {
  private readonly offset: Expression;
  private readonly storage: Storage;

  constructor(offset: number, storage: Storage) {
    this.offset = literal(offset);
    this.storage = storage;
  }

  bit(value: Expression): Expression {
    return bitwise("bit", value, this.offset);
  }

  private below(value: Expression): Expression {
    return bitwise("below", value, this.offset);
  }

  /** The set of the list's items. */
  of(list: Expression): Expression {
    if (list.kind === "distinct" || list.kind === "sortBy") return this.of(list.list);
    if (list.kind === "list" && list.items.length <= WORD_BITS) return either(list.items.map((item) => this.bit(item)));
    if (list.kind === "field" && this.storage.isMask(list.field) && isLiteral(this.offset, 0))
      return bitwise("held", list);
    if (list.kind === "concat") return either(list.lists.map((part) => this.of(part)));
    if (list.kind === "range") return without(this.below(list.to), this.below(list.from));
    if (list.kind === "map" || list.kind === "flatMap")
      return build.union(map(list.list, list.variable, list.kind === "map" ? this.bit(list.body) : this.of(list.body)));
    const passing = list.kind === "filter" && this.where(list.body, list.variable);
    if (passing) return both(this.of(list.list), passing);
    const item = build.itemOf("item", list);
    return build.union(map(list, item, this.bit(read(item))));
  }

  /** The set of the values of `key` for which the test holds, if it only asks which sets the key is in. */
  where(test: Expression, key: Variable): Expression | undefined {
    if (!reads(test, key)) return isLiteral(test, true) ? ALL : build.conditional(test, ALL, ZERO);
    const isOther = (node: Expression): boolean =>
      !reads(node, key) && build.itemType(node.type).kind === key.type.kind;
    switch (test.kind) {
      case "not": {
        const denied = this.where(test.operand, key);
        return denied && without(ALL, denied);
      }
      case "and":
      case "or": {
        const sets = test.operands.map((operand) => this.where(operand, key));
        if (!sets.every((set) => set !== undefined)) return undefined;
        return test.kind === "or" ? either(sets) : sets.reduce(both);
      }
      case "let":
        return isVariable(test.value, key)
          ? this.where(substituteApart(test.body, test.variable, test.value), key)
          : undefined;
      case "includes":
        return isVariable(test.value, key) && isOther(test.list) ? this.of(test.list) : undefined;
      case "compare": {
        const [, equal] = sidesOf(test).find(([side, other]) => isVariable(side, key) && isOther(other)) ?? [];
        return equal ? this.bit(equal) : this.counted(test, key);
      }
      default: {
        const sought = soughtBy(test);
        return sought && this.foundBy(sought, key, 1);
      }
    }
  }

  /** The keys for which a count of items, or its remainder by 2, compares so with a small number. */
  private counted({ operator, left, right }: NodeOf<"compare">, key: Variable): Expression | undefined {
    const list = countedIn(left);
    if (!list || right.kind !== "literal" || right.type.kind !== "integer" || Number(right.value) >= MOST_COUNTED)
      return undefined;
    const reaching = (least: number): Expression | undefined => {
      if (left.kind === "reduce" || least < 1) return this.foundBy(list, key, least);
      return least === 1 ? this.foundBy(list, key, "odd") : ZERO;
    };
    const [reaches, passes] = [0, 1].map((more) => reaching(Number(right.value) + more));
    if (!reaches || !passes) return undefined;
    const [from, to] = {
      "<": [ALL, reaches],
      "<=": [ALL, passes],
      "===": [reaches, passes],
      ">=": [reaches, ZERO],
      ">": [passes, ZERO],
    }[operator];
    return without(from!, to!);
  }

  /** The keys for which at least so many items pass the filter, or an odd number. */
  private foundBy(
    { list, variable, body }: NodeOf<"filter">,
    key: Variable,
    least: number | "odd",
  ): Expression | undefined {
    const [ofKey, others] = splitTest(body, key);
    const set = reads(list, key) ? undefined : this.where(ofKey, key);
    const items = filter(list, variable, others);
    if (set && least === 1 && isSameShape(set, this.bit(read(variable)))) return this.of(items);
    const sets = set && map(items, variable, set);
    return sets && (least === "odd" || least > 0 ? build.union(sets, least) : ALL);
  }
}
