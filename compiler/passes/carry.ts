// What a walk asks of a subset, a path or a group, such as its sum, follows from the same of the one before and the
// item that was added. All such folds run in the walk's one loop, and no list is built for them.
import { MAX_GROUP_KEYS, MAX_INTEGER } from "../../runtime/limits.js";
import { nodeCount, reads, variablesOf } from "../facts/reads.js";
import * as build from "../tree/build.js";
import type { Expression, NodeOf, Variable, Walk } from "../tree/expression.js";
import { isLink, isVariable, sourceOf } from "../tree/patterns.js";
import { shapeOf } from "../tree/shape.js";
import { substituteApart } from "../tree/walk.js";
import { both, either } from "./masks.js";
import { type Context, mapProgram, type Pass, topDown } from "./program.js";
import { absorb, givesItself, walkOf } from "./walks.js";

const { arithmetic, compare, conditional, isLiteral, literal, read, reduce, TRUE, ZERO } = build;

const MOST_CARRIED = 24;
/** Of the items at either end. */
const FARTHEST = 5;
/** Each map of a chain is written out wherever the next reads its item, so a step can double with each. */
const LARGEST_STEP = 1000;

/** What one more item adds to a list: if `test` holds, one item or the items of a list. */
type Addition = { readonly test: Expression } & ({ readonly item: Expression } | { readonly items: Expression });

class Carrier {
  readonly carried = new Map<string, { variable: Variable; start: Expression; step: Expression }>();
  private readonly walk: Walk;
  private readonly context: Context;

  constructor(walk: Walk, context: Context) {
    this.walk = walk;
    this.context = context;
  }

  /** The expression with variables in the place of its folds. */
  within(root: Expression): Expression {
    const known = [this.walk.variable, ...variablesOf(this.walk)];
    return topDown(root, (node) => {
      if (node.kind !== "reduce" && node.kind !== "union" && node.kind !== "at") return undefined;
      const source = sourceOf(node.list);
      const dropsLast = source.kind === "slice" && isLiteral(source.from, 0) && isLiteral(source.to, -1);
      const isOwn = isVariable(dropsLast ? source.list : source, this.walk.variable);
      if (!isOwn || !variablesOf(node).every((one) => known.includes(one)) || this.context.facts(node).mayFail)
        return undefined;
      if (node.kind === "at") return this.itemAt(node);
      return dropsLast ? this.oneBehind(node) : this.whole(node);
    });
  }

  length(): Expression {
    if (this.walk.over !== "groups") return read(this.walk.length);
    const meaning = reduce("length", read(this.walk.variable));
    return this.carry("length", meaning, ZERO, (before) => arithmetic("+", before, literal(1)))!;
  }

  private carry(
    name: string,
    meaning: Expression,
    start: Expression,
    next: (before: Expression) => Expression | undefined,
  ): Expression | undefined {
    const shape = shapeOf(meaning);
    if (!this.carried.has(shape) && this.carried.size < MOST_CARRIED) {
      const variable = { name, type: meaning.type, values: [meaning, start], isMade: true };
      const step = next(read(variable));
      if (step) this.carried.set(shape, { variable, start, step });
    }
    const variable = this.carried.get(shape)?.variable;
    return variable && read(variable);
  }

  private whole(node: NodeOf<"reduce" | "union">): Expression | undefined {
    return node.kind === "union" ? this.union(node) : this.fold(node);
  }

  /** A fold of all but the last item is what the fold of all was before that came. */
  private oneBehind(node: NodeOf<"reduce" | "union">): Expression | undefined {
    if (node.kind === "reduce" && (node.operator === "max" || node.operator === "min")) return undefined;
    const ofAll = (list: Expression): Expression =>
      isLink(list) ? { ...list, list: ofAll(list.list) } : read(this.walk.variable);
    const start = node.type.kind === "boolean" ? build.FALSE : ZERO;
    return this.carry("earlier", node, start, () => this.whole({ ...node, list: ofAll(node.list) }));
  }

  private additionTo(list: Expression): Addition | undefined {
    if (!isLink(list)) return { test: TRUE, item: read(this.walk.other) };
    const added = reads(list.body, this.walk.variable) ? undefined : this.additionTo(list.list);
    if (!added || !("item" in added)) return added && { ...added, items: { ...list, list: added.items } };
    const value = substituteApart(list.body, list.variable, added.item);
    if (nodeCount(value) > LARGEST_STEP) return undefined;
    if (list.kind === "filter") return { ...added, test: build.and([added.test, value]) };
    if (list.kind === "flatMap") return { test: added.test, items: value };
    // An absent text or card is left out, and equals nothing.
    const isThere = this.context.facts(value).mayBeAbsent ? compare("===", value, value) : TRUE;
    return { test: build.and([added.test, isThere]), item: value };
  }

  private itemAt(node: NodeOf<"at">): Expression | undefined {
    const { list, index, type } = node;
    const at = index.kind === "literal" ? Number(index.value) : Infinity;
    if (list.kind !== "variable" || Math.abs(at) > FARTHEST) return undefined;
    const other = read(this.walk.other);
    const name = { 0: "first", 1: "second", [-1]: "last", [-2]: "last but one" }[at] ?? "earlier";
    return this.carry(name, node, build.absent(type), (before) => {
      if (at >= 0) return conditional(compare("===", this.length(), index), other, before);
      return at === -1 ? other : this.itemAt(build.at(list, literal(at + 1)) as NodeOf<"at">);
    });
  }

  private union(node: NodeOf<"union">): Expression | undefined {
    const { list, least } = node;
    const added = this.additionTo(list);
    if (!added || (least !== "odd" && least > 1 && !("item" in added))) return undefined;
    const mask = only(added, "item" in added ? added.item : build.union(added.items, least), ZERO);
    if (least === "odd") return this.carry("odd", node, ZERO, (before) => build.bitwise("xor", before, mask));
    return this.carry(least > 1 ? "repeated" : "seen", node, ZERO, (before) => {
      const fewer = least > 1 ? this.union(build.union(list, least - 1) as NodeOf<"union">) : undefined;
      return least > 1 ? fewer && either([before, both(fewer, mask)]) : either([before, mask]);
    });
  }

  private fold(node: NodeOf<"reduce">): Expression | undefined {
    const { operator, list } = node;
    if (operator === "length" && list.kind === "variable") return this.length();
    const added = this.additionTo(list);
    if (!added) return undefined;
    if (operator === "any") {
      const finds = build.and([added.test, "item" in added ? TRUE : reduce("any", added.items)]);
      return this.carry("found", node, build.FALSE, (before) => build.or([before, finds]));
    }
    if (operator === "max" || operator === "min") return this.extreme(node, operator, added);
    const value = !("item" in added) ? reduce(operator, added.items) : operator === "sum" ? added.item : literal(1);
    const name = operator === "sum" ? "sum" : "count";
    return this.carry(name, node, ZERO, (before) => arithmetic("+", before, only(added, value, ZERO)));
  }

  /** It starts from a number past all the items, which stands for the 0 of an empty list. */
  private extreme(node: NodeOf<"reduce">, side: "max" | "min", added: Addition): Expression | undefined {
    const { low, high } = this.context.facts(node.list);
    const past = side === "max" ? (low < 0 ? low - 1 : 0) : high > 0 ? high + 1 : 0;
    if (Math.abs(past) > MAX_INTEGER || (past !== 0 && !("item" in added))) return undefined;
    const [start, value] = [literal(past), "item" in added ? added.item : reduce(side, added.items)];
    const name = side === "max" ? "most" : "least";
    const held = this.carry(name, node, start, (before) => arithmetic(side, before, only(added, value, start)));
    const isSettled = past === 0 || (this.walk.min > 0 && isLiteral(added.test, true));
    return held && (isSettled ? held : conditional(compare("===", held, start), ZERO, held));
  }
}

const only = ({ test }: Addition, value: Expression, otherwise: Expression): Expression =>
  isLiteral(test, true) ? value : conditional(test, value, otherwise);

function carrying(walk: Walk, context: Context): Walk {
  const carrier = new Carrier(walk, context);
  carrier.length();
  // A test that sees two items is asked before the walk.
  const admits = walk.seesTwo ? walk.admits : carrier.within(walk.admits);
  const [grows, keeps] = [carrier.within(walk.grows), carrier.within(walk.keeps)];
  const body = carrier.within(walk.body);
  const all = [...carrier.carried.values()];
  return {
    ...walk,
    admits,
    grows,
    keeps,
    body,
    carried: all.map(({ variable }) => variable),
    starts: all.map(({ start }) => start),
    steps: all.map(({ step }) => step),
  };
}

/** Groups by a key from a small range, or plain areas, with the filters and the map that follow them. */
function groupsIn(list: Expression, context: Context): Walk | undefined {
  if (list.kind === "filter" || list.kind === "map") {
    const walk = groupsIn(list.list, context);
    return walk && givesItself(walk) ? absorb(walk, list) : undefined;
  }
  if (list.kind === "areas") return isLiteral(list.body, true) && !list.isInOrder ? walkOf(list) : undefined;
  if (list.kind !== "groups" || list.variable.type.kind === "list") return undefined;
  const span = context.storage.spanOf(list.body.type, context.facts(list.body));
  return span && span.high - span.low < MAX_GROUP_KEYS ? walkOf(list) : undefined;
}

/** Groups are walked only if nothing is left that needs their items. */
function carriedGroups(list: Expression, context: Context): Walk | undefined {
  const groups = groupsIn(list, context);
  const walk = groups && carrying(groups, context);
  return walk && !reads(walk.keeps, walk.variable) && !reads(walk.body, walk.variable) ? walk : undefined;
}

function carried(node: Expression, context: Context): Expression | undefined {
  if (node.kind === "walk") return node.over === "groups" ? undefined : carrying(node, context);
  if (node.kind !== "reduce" || node.list.kind !== "filter") return carriedGroups(node, context);
  // To a count, any value of a group is as good as another.
  const list = carriedGroups(build.map(node.list, node.list.variable, ZERO), context);
  return list && (node.operator === "length" || node.operator === "any") ? { ...node, list } : undefined;
}

export const carryFolds: Pass = (program, context) =>
  mapProgram(program, ({ value }) => topDown(value, (node) => carried(node, context)));
