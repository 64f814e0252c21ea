// Works out an expression at compile time, as far as what is known allows.
import { clamp } from "../../runtime/expressions/numbers.js";
import type { Expression, Field, NodeOf, Scalar, Type, Value, Variable } from "../tree/expression.js";

export const LARGEST = 2 ** 31 - 1;

/** What is known about a card. Undefined always means unknown. */
export interface CardFacts {
  /** Null if it lacks the field. */
  field(field: Field): Value | null | undefined;
  readonly status: Partial<Record<NodeOf<"status">["status"], boolean>>;
}

/** Null is an absent text. */
type Item = Scalar | null | CardFacts;
export type Known = Item | readonly Item[] | undefined;
export type Bindings = ReadonlyMap<Variable, Known>;

/** Beyond this many nodes an expression is left for run time. */
const FUEL = 20_000;

export function evaluate(expression: Expression, bindings: Bindings = new Map()): Known {
  return new Evaluation(bindings).of(expression);
}

/** What a field reads as on a card that lacks it. */
export function missingValue({ kind }: Type): Scalar | null | readonly never[] {
  return kind === "text" ? null : kind === "list" ? [] : kind === "boolean" ? false : 0;
}

const inRange = (value: number): number | undefined => (Math.abs(value) <= LARGEST ? value + 0 : undefined);

const ARITHMETIC: Record<NodeOf<"arithmetic">["operator"], (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "%": (a, b) => a % b,
  div: (a, b) => Math.trunc(a / b),
  min: Math.min,
  max: Math.max,
};

const ORDERINGS: Record<Exclude<NodeOf<"compare">["operator"], "===">, (a: number, b: number) => boolean> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

const isList = (value: Known): value is readonly Item[] => Array.isArray(value);

function runLengths(numbers: readonly number[]): number[] {
  const copies = new Map<number, number>();
  for (const number of numbers) copies.set(number, (copies.get(number) ?? 0) + 1);
  const lengths: number[] = [];
  for (const [start, count] of copies) {
    for (let layer = copies.get(start - 1) ?? 0; layer < count; layer++) {
      let length = 1;
      while ((copies.get(start + length) ?? 0) > layer) length++;
      lengths.push(length);
    }
  }
  return lengths.sort((a, b) => b - a);
}

class Evaluation {
  private readonly bindings: Map<Variable, Known>;
  private fuel = FUEL;

  constructor(bindings: Bindings) {
    this.bindings = new Map(bindings);
  }

  of(node: Expression): Known {
    if (this.fuel-- < 0) return undefined;
    switch (node.kind) {
      case "literal":
        return node.value;
      case "variable":
        return this.bindings.get(node.variable);
      case "let":
        return this.with(node.variable, this.of(node.value), node.body);
      case "field": {
        const value = this.card(node.card)?.field(node.field);
        return value === null ? missingValue(node.type) : value;
      }
      case "has": {
        const value = this.card(node.card)?.field(node.field);
        return value === undefined ? undefined : value !== null;
      }
      case "status":
        return this.card(node.card)?.status[node.status];
      case "arithmetic": {
        const [a, b] = [this.number(node.left), this.number(node.right)];
        return a === undefined || b === undefined ? undefined : inRange(ARITHMETIC[node.operator](a, b));
      }
      case "compare":
        return this.compare(node);
      case "not": {
        const operand = this.of(node.operand);
        return operand === undefined ? undefined : !operand;
      }
      case "and":
      case "or": {
        const deciding = node.kind === "or";
        const operands = node.operands.map((operand) => this.of(operand));
        return operands.includes(deciding) ? deciding : operands.includes(undefined) ? undefined : !deciding;
      }
      case "if": {
        const test = this.of(node.test);
        return test === undefined ? undefined : this.of(test ? node.ifTrue : node.ifFalse);
      }
      case "table": {
        const index = this.number(node.index);
        const item = index === undefined ? undefined : node.items[clamp(index, node.items.length - 1)];
        return item && this.of(item);
      }
      case "reduce":
        return this.reduce(node);
      case "includes": {
        const [items, value] = [this.list(node.list), this.of(node.value)];
        if (items?.length === 0 || value === null) return false;
        return items && value !== undefined && typeof value !== "object" ? items.includes(value) : undefined;
      }
      default:
        return node.type.kind === "list" ? this.buildList(node) : undefined;
    }
  }

  private buildList(node: Expression): readonly Item[] | undefined {
    switch (node.kind) {
      case "list":
        return this.flatten(node.items.map((item) => this.of(item)));
      case "concat":
        return this.flatten(node.lists.map((list) => this.of(list)));
      case "range": {
        const [from, to] = [this.number(node.from), this.number(node.to)];
        if (from === undefined || to === undefined || to - from > 1000) return undefined;
        return Array.from({ length: to - from }, (_, i) => from + i);
      }
      case "distinct":
      case "runs": {
        const items = this.list(node.list);
        return items && (node.kind === "runs" ? runLengths(items as number[]) : [...new Set(items)]);
      }
      case "filter":
      case "map":
      case "flatMap": {
        const results = this.list(node.list)?.map((item) => {
          const result = this.with(node.variable, item, node.body);
          return node.kind !== "filter" || result === undefined ? result : result ? item : null;
        });
        return results && this.flatten(results);
      }
      default:
        return undefined;
    }
  }

  /** Leaves out absent texts. */
  private flatten(parts: readonly Known[]): readonly Item[] | undefined {
    if (parts.includes(undefined)) return undefined;
    const items = parts.flatMap((part) => part ?? []);
    return (this.fuel -= items.length) < 0 ? undefined : items;
  }

  private compare({ operator, left, right }: NodeOf<"compare">): boolean | undefined {
    const [a, b] = [this.of(left), this.of(right)];
    if (a === null || b === null) return false;
    if (a === undefined || b === undefined || typeof a === "object") return undefined;
    return operator === "===" ? a === b : ORDERINGS[operator](a as number, b as number);
  }

  private reduce({ operator, list }: NodeOf<"reduce">): Known {
    const items = this.list(list) as readonly number[] | undefined;
    if (!items) return undefined;
    if (operator === "any") return items.length > 0;
    if (operator === "length" || items.length === 0) return items.length;
    return operator === "sum" ? inRange(items.reduce((a, b) => a + b)) : Math[operator](...items);
  }

  private with(variable: Variable, value: Known, body: Expression): Known {
    const outer = this.bindings.get(variable);
    this.bindings.set(variable, value);
    const result = this.of(body);
    this.bindings.set(variable, outer);
    return result;
  }

  private card(node: Expression): CardFacts | undefined {
    return this.of(node) as CardFacts | undefined;
  }

  private number(node: Expression): number | undefined {
    return this.of(node) as number | undefined;
  }

  private list(node: Expression): readonly Item[] | undefined {
    const value = this.of(node);
    return isList(value) ? value : undefined;
  }
}
