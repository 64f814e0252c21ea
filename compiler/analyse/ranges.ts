// How large numbers and lists can get, so that generated code checks only the arithmetic that can fail.
import { clamp } from "../../runtime/expressions/numbers.js";
import { type Expression, type Field, HAND, type NodeOf, type Variable } from "../tree/expression.js";
import type { Game } from "../tree/game.js";
import { children } from "../tree/walk.js";
import { LARGEST } from "./evaluate.js";
import { handLimit } from "./expressions.js";
import { once } from "./once.js";

/** The name of an input that only bounds read: how many cards may still change. */
export const SLACK = "$slack";

/** For a list, `low` and `high` bound its items and `size` its length. */
export interface Range {
  readonly low: number;
  readonly high: number;
  readonly size: number;
}

const between = (low: number, high: number, size = 0): Range => ({ low, high, size });
const NONE = between(0, 0);
const ANY = between(-LARGEST, LARGEST, Infinity);

function union(ranges: readonly Range[]): Range {
  const [first = NONE, ...rest] = ranges;
  return rest.reduce(
    (a, b) => between(Math.min(a.low, b.low), Math.max(a.high, b.high), Math.max(a.size, b.size)),
    first,
  );
}

const overflows = ({ low, high }: Range): boolean => low < -LARGEST || high > LARGEST;
const magnitude = ({ low, high }: Range): number => Math.max(-low, high);
const times = (a: number, b: number): number => (a === 0 || b === 0 ? 0 : a * b);

function alwaysCompares(operator: NodeOf<"compare">["operator"], left: Range, right: Range, wanted: boolean): boolean {
  if (operator === "===")
    return wanted ? left.high <= right.low && right.high <= left.low : left.high < right.low || right.high < left.low;
  const [lesser, greater] = operator.startsWith("<") === wanted ? [left, right] : [right, left];
  return operator.endsWith("=") === wanted ? lesser.high <= greater.low : lesser.high < greater.low;
}

const fieldRanges = once((game: Game): Map<Field, Range> => {
  const ranges = new Map<Field, Range>();
  // A blanked card reads as 0, whatever the others hold.
  const widen = (field: Field, range: Range): unknown => ranges.set(field, union([ranges.get(field) ?? NONE, range]));
  const widenTo = (field: Field, items: readonly unknown[]): void => {
    for (const item of items)
      widen(field, typeof item === "number" ? between(item, item, items.length) : between(0, 0, items.length));
  };
  for (const card of game.cards) {
    for (const [field, value] of card.values) widenTo(field, [value].flat());
    for (const { field, min, max } of card.inputs) widen(field, between(min, max));
    for (const { field } of card.counts) widen(field, between(0, LARGEST));
    for (const choice of card.choices) widenTo(choice.field, choice.from === "options" ? choice.options : [""]);
    for (const { operation, field, value } of card.modify.flatMap((rule) => rule.changes)) {
      if (operation === "set" && value.kind === "literal") widenTo(field, [value.value]);
      else widen(field, ANY);
    }
  }
  for (const field of game.fields) {
    if (field.kind === "builtin" && field.name === "types") ranges.set(field, between(0, 0, game.types.length));
  }
  return ranges;
});

/** What is known about the length of a list, beyond the limits of the format. */
export type SizeLimit = (list: Expression) => number | undefined;

export class Ranges {
  private readonly game: Game;
  private readonly sizeLimit: SizeLimit | undefined;
  private readonly fields: ReadonlyMap<Field, Range>;
  /** Filled in as binders are met, so ask about an expression before its parts. */
  private readonly variables = new WeakMap<Variable, Range>();

  constructor(game: Game, sizeLimit?: SizeLimit) {
    this.game = game;
    this.sizeLimit = sizeLimit;
    this.fields = fieldRanges(game);
  }

  of(node: Expression): Range {
    const range = this.unchecked(node);
    const size = this.sizeLimit?.(node);
    if (size !== undefined) return { ...range, size: Math.min(size, range.size) };
    return overflows(range) ? between(Math.max(range.low, -LARGEST), Math.min(range.high, LARGEST), range.size) : range;
  }

  mayOverflow(node: Expression): boolean {
    return overflows(this.unchecked(node));
  }

  mayBeZero(node: Expression): boolean {
    const { low, high } = this.of(node);
    return low <= 0 && high >= 0;
  }

  mayBeTooLong({ from, to }: NodeOf<"range">): boolean {
    return this.of(to).high - this.of(from).low > 1000;
  }

  /** Whether some hand may be refused by it. */
  mayFail(node: Expression): boolean {
    if (node.kind === "let") this.bind(node.variable, node.value);
    else if ("list" in node && "variable" in node) this.bind(node.variable, node.list);
    if (children(node).some((child) => this.mayFail(child))) return true;
    if (node.kind === "range") return this.mayBeTooLong(node);
    if (node.kind === "arithmetic" && (node.operator === "%" || node.operator === "div"))
      return this.mayBeZero(node.right);
    return (node.kind === "arithmetic" || node.kind === "reduce") && this.mayOverflow(node);
  }

  /** Whether the sizes of things alone make the test come out as `wanted`. */
  isCertain(test: Expression, wanted: boolean): boolean {
    return this.outcome(test) === wanted;
  }

  private outcome(test: Expression): boolean | undefined {
    switch (test.kind) {
      case "literal":
        return test.value === true;
      case "not": {
        const outcome = this.outcome(test.operand);
        return outcome === undefined ? undefined : !outcome;
      }
      case "and":
      case "or": {
        const deciding = test.kind === "or";
        const outcomes = test.operands.map((operand) => this.outcome(operand));
        return outcomes.includes(deciding) ? deciding : outcomes.includes(undefined) ? undefined : !deciding;
      }
      case "reduce":
        return this.of(test.list).size === 0 ? false : undefined;
      case "compare": {
        if (test.left.type.kind !== "integer" || test.right.type.kind !== "integer") return undefined;
        const [left, right] = [this.of(test.left), this.of(test.right)];
        return [true, false].find((wanted) => alwaysCompares(test.operator, left, right, wanted));
      }
      default:
        return undefined;
    }
  }

  bind(variable: Variable, source: Expression): void {
    if (variable.type.kind !== "integer") return;
    const range = this.of(source);
    this.variables.set(variable, union([this.variables.get(variable) ?? range, range]));
  }

  private unchecked(node: Expression): Range {
    switch (node.kind) {
      case "literal":
        return typeof node.value === "number" ? between(node.value, node.value) : NONE;
      case "variable":
        return this.variables.get(node.variable) ?? ANY;
      case "let":
        this.bind(node.variable, node.value);
        return this.of(node.body);
      case "seats":
        return between(0, 0, 16);
      case "typesInPlay":
        return between(0, 0, this.game.types.length);
      case "cards":
        return between(0, 0, node.zone === HAND ? handLimit(this.game) : 256);
      case "input": {
        const input = this.game.inputs.find(({ name }) => name === node.name);
        return input ? between(input.min, input.max) : between(0, 256);
      }
      case "field":
        return this.fields.get(node.field) ?? NONE;
      case "status":
        return between(0, 255);
      case "arithmetic":
        return this.arithmetic(node);
      case "if": {
        const outcome = this.sizeLimit && this.outcome(node.test);
        if (outcome !== undefined) return this.of(outcome ? node.ifTrue : node.ifFalse);
        return union([this.of(node.ifTrue), this.of(node.ifFalse)]);
      }
      case "table": {
        const { low, high } = this.of(node.index);
        const [first = 0, last = 0] = [low, high].map((index) => clamp(index, node.items.length - 1));
        return union(node.items.slice(first, last + 1).map((item) => this.of(item)));
      }
      case "options":
        return union([NONE, ...node.options.map(({ value }) => this.of(value))]);
      case "reduce":
        return this.reduce(node);
      default:
        return this.list(node);
    }
  }

  private list(node: Expression): Range {
    switch (node.kind) {
      case "list":
        return { ...union(node.items.map((item) => this.of(item))), size: node.items.length };
      case "concat": {
        const lists = node.lists.map((list) => this.of(list));
        return { ...union(lists), size: lists.reduce((sum, list) => sum + list.size, 0) };
      }
      case "range": {
        const [{ low }, { high }] = [this.of(node.from), this.of(node.to)];
        return between(low, Math.max(low, high - 1), Math.max(0, Math.min(high - low, 1000)));
      }
      case "runs": {
        const { size } = this.of(node.list);
        return between(1, Math.max(size, 1), size);
      }
      case "distinct":
      case "filter":
        return this.of(node.list);
      case "map":
      case "flatMap": {
        const items = this.of(node.list);
        this.variables.set(node.variable, union([this.variables.get(node.variable) ?? items, items]));
        const body = this.of(node.body);
        return { ...body, size: node.kind === "map" ? items.size : times(items.size, body.size) };
      }
      default:
        return NONE;
    }
  }

  private arithmetic({ operator, left, right }: NodeOf<"arithmetic">): Range {
    const [a, b] = [this.of(left), this.of(right)];
    switch (operator) {
      case "+":
        return between(a.low + b.low, a.high + b.high);
      case "-":
        return between(a.low - b.high, a.high - b.low);
      case "*": {
        const corners = [a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high];
        return between(Math.min(...corners), Math.max(...corners));
      }
      case "%": {
        const most = Math.min(magnitude(a), Math.max(magnitude(b) - 1, 0));
        return between(a.low < 0 ? -most : 0, a.high > 0 ? most : 0);
      }
      case "div":
        return b.low < 0 ? between(-magnitude(a), magnitude(a)) : union([a, NONE]);
      case "min":
      case "max":
        return between(Math[operator](a.low, b.low), Math[operator](a.high, b.high));
    }
  }

  private reduce({ operator, list }: NodeOf<"reduce">): Range {
    const items = this.of(list);
    if (operator === "length" || operator === "any") return between(0, Math.min(items.size, LARGEST));
    const { low, high } = union([items, NONE]);
    return operator === "sum" ? between(times(low, items.size), times(high, items.size)) : between(low, high);
  }
}
