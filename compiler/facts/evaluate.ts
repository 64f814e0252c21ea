// Works out an expression at compile time, as far as what is known allows. The value is the one that it has on every
// hand that it does not refuse.
import { Groups } from "../../runtime/expressions/groups.js";
import { toRuns } from "../../runtime/expressions/lists.js";
import { countMatched } from "../../runtime/expressions/matching.js";
import { MAX_INTEGER, MAX_RANGE } from "../../runtime/limits.js";
import type {
  Expression,
  Field,
  NodeOf,
  PlannedKind,
  ReadKind,
  Scalar,
  Type,
  Value,
  Variable,
} from "../tree/expression.js";
import { tableIndex } from "./index.js";

/** What is known about a card. Undefined always means unknown. */
export interface CardFacts {
  /** Null if it lacks the field. */
  field(field: Field): Value | null | undefined;
  readonly status: Partial<Record<NodeOf<"status">["status"], boolean>>;
  /** Whether these are the facts of the card as printed. */
  readonly isPrinted?: boolean;
}

/** Null is an absent text or card. */
type Item = Scalar | null | CardFacts | readonly Item[];
export type Known = Item | undefined;
export type Bindings = ReadonlyMap<Variable, Known>;

/** Beyond this many nodes an expression is left for run time. */
const FUEL = 20_000;

export function evaluate(expression: Expression, bindings: Bindings = new Map()): Known {
  return new Evaluation(bindings).of(expression);
}

/** What a field reads as on a card that lacks it, and an item outside its list. */
function missingValue({ kind }: Type): Scalar | null | readonly never[] {
  return kind === "text" || kind === "card" ? null : kind === "list" ? [] : kind === "boolean" ? false : 0;
}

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

const ABSENT_CARD: CardFacts = { field: () => null, status: {} };

const isList = (value: Known): value is readonly Item[] => Array.isArray(value);

/** Facts may fit several cards, unless they are those of one printed card. */
const isComparable = (item: Item): boolean => typeof item !== "object" || item === null || "isPrinted" in item;

/** The items that share a key or are linked. A null key is in no group. */
function groupsOf(items: readonly Item[], keys: readonly Item[], linked?: (a: number, b: number) => boolean): Item[][] {
  const [groups, found] = [new Groups<number>(), [] as Item[][]];
  for (const [index, key] of keys.entries()) if (key !== null) groups.addWithKey(index, key);
  for (const a of linked ? items.keys() : []) for (const b of items.keys()) if (linked?.(a, b)) groups.join(a, b);
  while (groups.next()) found.push(groups.items.map((index) => items[index]!));
  return found;
}

class Evaluation {
  private readonly bindings: Map<Variable, Known>;
  private fuel = FUEL;

  constructor(bindings: Bindings) {
    this.bindings = new Map(bindings);
  }

  of(node: Expression): Known {
    const value = this.fuel-- < 0 ? undefined : this.workOut(node);
    return this.fuel < 0 ? undefined : value;
  }

  /** Arithmetic that fails would refuse the hand, so nothing that is worked out after it is known either. */
  private inRange(value: number): number | undefined {
    if (Math.abs(value) <= MAX_INTEGER) return value + 0;
    this.fuel = -1;
    return undefined;
  }

  private workOut(node: Expression): Known {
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
      case "printed": {
        const card = this.of(node.card);
        return card === null || (card as CardFacts | undefined)?.isPrinted ? card : undefined;
      }
      case "at": {
        const [items, index] = [this.list(node.list), this.number(node.index)];
        return items && index !== undefined ? (items.at(index) ?? missingValue(node.type)) : undefined;
      }
      case "matching":
      case "countEach": {
        const passed = node.tests.map((test) => this.each(this.list(node.list), node.variable, test));
        if (!passed.every((row) => row !== undefined)) return undefined;
        const matched = countMatched(
          passed.length,
          passed[0]?.length ?? 0,
          (test, item) => passed[test]![item] === true,
        );
        return node.kind === "countEach" ? matched : matched === passed.length;
      }
      case "accumulate": {
        const step = (sum: Known, item: Item): Known =>
          sum === undefined ? sum : this.within(node.other, sum, () => this.with(node.variable, item, node.body));
        return this.list(node.list)?.reduce<Known>(step, this.of(node.start));
      }
      case "findIndex":
        return this.each(this.list(node.list), node.variable, node.body)?.indexOf(true);
      case "mostMatched": {
        const offers = this.each(this.list(node.list), node.variable, node.body);
        if (!offers?.every(isList)) return undefined;
        const values = [...new Set(offers.flat())];
        if ((this.fuel -= offers.length * values.length) < 0) return undefined;
        return countMatched(offers.length, values.length, (item, value) => offers[item]!.includes(values[value]!));
      }
      case "reverse":
        return this.list(node.list)?.toReversed();
      case "arithmetic": {
        const [a, b] = [this.number(node.left), this.number(node.right)];
        return a === undefined || b === undefined ? undefined : this.inRange(ARITHMETIC[node.operator](a, b));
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
        const operands: Known[] = [];
        for (const operand of node.operands) if (!operands.includes(deciding)) operands.push(this.of(operand));
        return operands.includes(deciding) ? deciding : operands.includes(undefined) ? undefined : !deciding;
      }
      case "if": {
        const test = this.of(node.test);
        return test === undefined ? undefined : this.of(test ? node.ifTrue : node.ifFalse);
      }
      case "table": {
        const index = this.number(node.index);
        const item = index === undefined ? undefined : node.items[tableIndex(index, node)];
        return item && this.of(item);
      }
      case "reduce":
        return this.reduce(node);
      case "includes": {
        const [items, value] = [this.list(node.list), this.of(node.value)];
        if (items?.length === 0 || value === null) return false;
        return items && value !== undefined && isComparable(value) ? items.includes(value) : undefined;
      }
      case "list":
        return this.present(node.items.map((item) => this.of(item)));
      case "concat":
        return this.flatten(node.lists.map((list) => this.of(list)));
      case "range": {
        const [from, to] = [this.number(node.from), this.number(node.to)];
        if (from === undefined || to === undefined || to - from > MAX_RANGE) return undefined;
        return Array.from({ length: to - from }, (_, i) => from + i);
      }
      case "distinct":
      case "runs": {
        const items = this.list(node.list);
        if (!items || node.kind === "distinct") return items && [...new Set(items)];
        const numbers = [...items] as number[];
        return numbers.slice(0, toRuns(numbers, numbers.length, 1));
      }
      case "slice": {
        const [from, to] = [this.number(node.from), this.number(node.to)];
        return from === undefined || to === undefined ? undefined : this.list(node.list)?.slice(from, to);
      }
      case "linked": {
        const items = this.list(node.list);
        const links = items?.map((item) =>
          this.within(node.other, item, () => this.each(items, node.variable, node.body)),
        );
        if (!items || !links?.every((row) => row !== undefined)) return undefined;
        return groupsOf(items, [...items.keys()], (a, b) => links[a]![b] === true);
      }
      case "filter":
      case "map":
      case "flatMap":
      case "groups":
      case "sortBy": {
        const items = this.list(node.list);
        const results = this.each(items, node.variable, node.body);
        if (!items || !results) return undefined;
        if (node.kind === "filter") return items.filter((_, index) => results[index]);
        if (node.kind === "groups") return results.every(isComparable) ? groupsOf(items, results) : undefined;
        if (node.kind !== "sortBy") return node.kind === "map" ? this.present(results) : this.flatten(results);
        return [...items.keys()]
          .sort((a, b) => (results[a] as number) - (results[b] as number))
          .map((index) => items[index]!);
      }
      default:
        node.kind satisfies ReadKind | PlannedKind | "options" | "paths" | "subsets" | "pack" | "packing";
        return undefined;
    }
  }

  /** The body's value for each item, if all are known. */
  private each(items: readonly Item[] | undefined, variable: Variable, body: Expression): Item[] | undefined {
    const results = this.fuel < 0 ? undefined : items?.map((item) => this.with(variable, item, body));
    return results?.every((result) => result !== undefined) ? results : undefined;
  }

  /** Leaves out absent texts and cards. */
  private present(items: readonly Known[]): readonly Item[] | undefined {
    if ((this.fuel -= items.length) < 0 || !items.every((item) => item !== undefined)) return undefined;
    return items.filter((item) => item !== null);
  }

  private flatten(lists: readonly Known[]): readonly Item[] | undefined {
    return lists.every(isList) ? this.present(lists.flat()) : undefined;
  }

  private compare({ operator, left, right }: NodeOf<"compare">): boolean | undefined {
    const [a, b] = [this.of(left), this.of(right)];
    if (a === null || b === null) return false;
    if (a === undefined || b === undefined || !isComparable(a) || !isComparable(b)) return undefined;
    return operator === "===" ? a === b : ORDERINGS[operator](a as number, b as number);
  }

  private reduce({ operator, list }: NodeOf<"reduce">): Known {
    const items = this.list(list) as readonly number[] | undefined;
    if (!items) return undefined;
    if (operator === "any") return items.length > 0;
    if (operator === "length" || items.length === 0) return items.length;
    return operator === "sum" ? this.inRange(items.reduce((a, b) => a + b)) : Math[operator](...items);
  }

  private with(variable: Variable, value: Known, body: Expression): Known {
    return this.within(variable, value, () => this.of(body));
  }

  private within<Result>(variable: Variable, value: Known, work: () => Result): Result {
    const outer = this.bindings.get(variable);
    this.bindings.set(variable, value);
    const result = work();
    this.bindings.set(variable, outer);
    return result;
  }

  private card(node: Expression): CardFacts | undefined {
    const card = this.of(node) as CardFacts | null | undefined;
    return card === null ? ABSENT_CARD : card;
  }

  private number(node: Expression): number | undefined {
    return this.of(node) as number | undefined;
  }

  private list(node: Expression): readonly Item[] | undefined {
    const value = this.of(node);
    return isList(value) ? value : undefined;
  }
}
