// How large numbers and lists can get, so that generated code checks only the arithmetic that can fail.
import { MAX_COORDINATE, MAX_HAND, MAX_PATHS, MAX_SEATS } from "../schema/limits.js";
import { depthOf } from "../tree/build.js";
import { type Expression, type Field, HAND, type NodeOf, type Variable } from "../tree/expression.js";
import type { Game } from "../tree/game.js";
import { sizesOf, sliceLength, subsetCount, times } from "../tree/sizes.js";
import { children, variablesBoundBy } from "../tree/walk.js";
import { LARGEST, tableIndex } from "./evaluate.js";
import { findFieldRanges } from "./field-ranges.js";
import {
  alwaysCompares,
  ANY,
  between,
  calculate,
  covers,
  itemOf,
  listOf,
  NONE,
  overflows,
  type Range,
  sumOf,
  union,
  withinLimit,
} from "./interval.js";
import { once } from "./once.js";

export type { Range } from "./interval.js";

/** The names of the inputs that only bounds read: how many cards may still change, and how many of their ids. */
export const SLACK = "$slack";
export const ID_SLACK = "$idSlack";

const fieldRanges = once((game: Game) =>
  findFieldRanges(game, (node, fields) => new Ranges(game, undefined, fields).of(node)),
);

/** What is known about the length of a list, beyond the limits of the format. */
export type SizeLimit = (list: Expression) => number | undefined;

interface Binding {
  readonly range: Range;
  /** A named list is worked out where it is first read, so reading it may fail. */
  readonly mayFail: boolean;
}

const newAnswers = () => ({
  ranges: new WeakMap<Expression, Range>(),
  failures: new WeakMap<Expression, boolean>(),
  read: new WeakSet<Variable>(),
});

export class Ranges {
  private readonly game: Game;
  private readonly sizeLimit: SizeLimit | undefined;
  private readonly fields: ReadonlyMap<Field, Range>;
  /** Filled in as binders are met, so ask about an expression before its parts. */
  private readonly variables = new WeakMap<Variable, Binding>();
  /** Dropped when a variable that they have read is bound anew. */
  private answers = newAnswers();

  constructor(game: Game, sizeLimit?: SizeLimit, fields: ReadonlyMap<Field, Range> = fieldRanges(game)) {
    this.game = game;
    this.sizeLimit = sizeLimit;
    this.fields = fields;
  }

  of(node: Expression): Range {
    const range = withinLimit(this.unchecked(node));
    const size = this.sizeLimit?.(node);
    return size === undefined ? range : { ...range, size: Math.min(size, range.size) };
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
    const { failures } = this.answers;
    const answer = failures.get(node) ?? this.findFailure(node);
    failures.set(node, answer);
    return answer;
  }

  private findFailure(node: Expression): boolean {
    if (node.kind === "variable") return this.binding(node.variable).mayFail;
    this.bindAll(node);
    if (node.kind === "paths" || node.kind === "pack" || node.kind === "packing" || node.kind === "total") return true;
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

  /** The variable names `source`, or runs over it: their types tell which. */
  bind(variable: Variable, source: Expression): void {
    if (variable.type.kind !== "integer" && variable.type.kind !== "list") return;
    const isWhole = depthOf(variable.type) === depthOf(source.type);
    const range = isWhole ? this.of(source) : itemOf(this.of(source));
    const mayFail = isWhole && variable.type.kind === "list" && this.mayFail(source);
    const known = this.variables.get(variable);
    if (known && covers(known.range, range) && (known.mayFail || !mayFail)) return;
    this.variables.set(variable, {
      range: union([known?.range ?? range, range]),
      mayFail: mayFail || known?.mayFail === true,
    });
    if (this.answers.read.has(variable)) this.answers = newAnswers();
  }

  private bindAll(node: Expression): void {
    const source = node.kind === "let" ? node.value : "list" in node ? node.list : undefined;
    if (source) for (const variable of variablesBoundBy(node)) this.bind(variable, source);
  }

  private binding(variable: Variable): Binding {
    this.answers.read.add(variable);
    return this.variables.get(variable) ?? { range: ANY, mayFail: variable.type.kind === "list" };
  }

  private unchecked(node: Expression): Range {
    const { ranges } = this.answers;
    const range = ranges.get(node) ?? this.findRange(node);
    ranges.set(node, range);
    return range;
  }

  private findRange(node: Expression): Range {
    this.bindAll(node);
    switch (node.kind) {
      case "literal":
        return typeof node.value === "number" ? between(node.value, node.value) : NONE;
      case "variable":
        return this.binding(node.variable).range;
      case "let":
        return this.of(node.body);
      case "input":
        return this.input(node);
      case "field":
      case "allPicked":
        return this.fields.get(node.field) ?? NONE;
      case "status":
        return between(0, MAX_HAND - 1);
      case "place":
        return this.place(node);
      case "sideTo":
        return between(-1, this.game.grid?.shape === "hex" ? 5 : 3);
      case "total":
      case "before":
        return between(-LARGEST, LARGEST);
      case "arithmetic":
        return calculate(node.operator, this.of(node.left), this.of(node.right));
      case "if": {
        const outcome = this.sizeLimit && this.outcome(node.test);
        if (outcome !== undefined) return this.of(outcome ? node.ifTrue : node.ifFalse);
        return union([this.of(node.ifTrue), this.of(node.ifFalse)]);
      }
      case "table": {
        const { low, high } = this.of(node.index);
        return union(node.items.slice(tableIndex(low, node), tableIndex(high, node) + 1).map((item) => this.of(item)));
      }
      case "options":
        return union([NONE, ...node.options.map(({ value }) => this.of(value))]);
      case "reduce": {
        const items = this.of(node.list);
        if (node.operator === "length" || node.operator === "any") return between(0, Math.min(items.size, LARGEST));
        return sumOf(items, node.operator === "sum" ? items.size : 1);
      }
      case "countEach":
        return between(0, Math.min(node.tests.length, this.of(node.list).size));
      case "pack":
        return between(0, sumOf(this.of(node.body), this.of(node.list).size).high);
      case "at":
        return union([NONE, itemOf(this.of(node.list))]);
      default:
        return this.list(node);
    }
  }

  private input({ name }: NodeOf<"input">): Range {
    const input = this.game.inputs.find((each) => each.name === name);
    return input ? between(input.min, input.max) : between(0, MAX_HAND);
  }

  private place({ member }: NodeOf<"place">): Range {
    if (member === "attached" || member === "neighbours") return between(0, 0, sizesOf(this.game)[member]);
    if (member !== "x" && member !== "y") return NONE;
    const cells = this.game.grid?.[member === "x" ? "columns" : "rows"];
    return cells === undefined ? between(-MAX_COORDINATE, MAX_COORDINATE) : between(0, cells - 1);
  }

  private list(node: Expression): Range {
    const { game } = this;
    switch (node.kind) {
      case "seats":
        return between(0, 0, MAX_SEATS);
      case "typesInPlay":
        return between(0, 0, game.types.length);
      case "cards": {
        const size =
          node.zone === HAND ? sizesOf(game).hand : game.zones.find(({ name }) => name === node.zone)?.maxCards;
        return between(0, 0, size ?? MAX_HAND);
      }
      case "list":
        return listOf(union(node.items.map((item) => this.of(item))), node.items.length);
      case "concat": {
        const lists = node.lists.map((list) => this.of(list));
        return { ...union(lists), size: lists.reduce((sum, list) => sum + list.size, 0) };
      }
      case "range": {
        const [{ low }, { high }] = [this.of(node.from), this.of(node.to)];
        return between(low, Math.max(low, high - 1), Math.max(0, Math.min(high - low, 1000)));
      }
      default:
        return "list" in node && node.type.kind === "list" ? this.madeFrom(this.of(node.list), node) : NONE;
    }
  }

  private madeFrom(items: Range, node: Expression): Range {
    const { size } = items;
    switch (node.kind) {
      case "runs":
        return between(1, Math.max(size, 1), size);
      case "map":
        return listOf(this.of(node.body), size);
      case "flatMap": {
        const body = this.of(node.body);
        return { ...body, size: times(size, body.size) };
      }
      case "groups":
      case "linked":
        return listOf(items, size);
      case "paths":
        return listOf(items, size === 0 ? 0 : MAX_PATHS);
      case "subsets":
        return listOf({ ...items, size: Math.min(size, node.max) }, subsetCount(size, node));
      case "slice":
        return { ...items, size: Math.min(size, sliceLength(node)) };
      case "packing":
        return between(0, 0, times(size, items.inner[0]));
      default:
        return items;
    }
  }
}
