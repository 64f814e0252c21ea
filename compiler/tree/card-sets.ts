// Which cards may pass a test, as the bits of a bigint, so that a test costs the same however many cards there are.
import type { Expression, Field, NodeOf, Scalar, Value, Variable } from "./expression.js";

/** One card. A field is null if the card lacks it, and undefined if it is not known. */
export interface Row {
  field(field: Field): Value | null | undefined;
}

/** The rows on which a test may be true, and those on which it may be false. */
export interface Outcomes {
  readonly yes: bigint;
  readonly no: bigint;
}

interface Column {
  readonly present: bigint;
  readonly unknown: bigint;
  readonly byValue: ReadonlyMap<Scalar, bigint>;
  /** For numbers: each value in rising order, with the rows that hold it or less. A missing value reads as 0. */
  readonly rising: readonly { readonly value: number; readonly upTo: bigint }[];
}

export interface Question {
  readonly candidate: Variable;
  /** Whether the field is sure to have its value in the row. */
  readonly isFixed?: (field: Field) => boolean;
  /** The rows that can only be the card with the rule. */
  readonly onlySelf?: bigint;
  /** For a test that is not of one field against a literal. Without it, such a test may go either way. */
  readonly otherwise?: (test: Expression) => Outcomes;
}

export class CardSets {
  readonly all: bigint;
  readonly #rows: readonly Row[];
  readonly #columns = new Map<Field, Column>();

  constructor(rows: readonly Row[]) {
    this.all = (1n << BigInt(rows.length)) - 1n;
    this.#rows = rows;
  }

  mayPass(test: Expression, question: Question): bigint {
    return this.#outcomes(test, question).yes;
  }

  #outcomes(test: Expression, question: Question): Outcomes {
    const { all } = this;
    if (test.kind === "not") {
      const { yes, no } = this.#outcomes(test.operand, question);
      return { yes: no, no: yes };
    }
    if (test.kind === "and" || test.kind === "or") {
      return test.operands
        .map((operand) => this.#outcomes(operand, question))
        .reduce((a, b) =>
          test.kind === "and" ? { yes: a.yes & b.yes, no: a.no | b.no } : { yes: a.yes | b.yes, no: a.no & b.no },
        );
    }
    if (test.kind === "compare" && test.right.kind === "self" && isCandidate(test.left, question)) {
      return { yes: all, no: all & ~(question.onlySelf ?? 0n) };
    }
    const subject = test.kind === "includes" ? test.list : test.kind === "compare" ? test.left : test;
    const isField = (subject.kind === "field" || subject.kind === "has") && isCandidate(subject.card, question);
    const column = isField && question.isFixed?.(subject.field) !== false ? this.#column(subject.field) : undefined;
    const passing = test.kind === "literal" ? (test.value === true ? all : 0n) : column && this.#passing(test, column);
    if (passing === undefined) return question.otherwise?.(test) ?? { yes: all, no: all };
    const unknown = column?.unknown ?? 0n;
    return { yes: passing | unknown, no: (all & ~passing) | unknown };
  }

  /** Exactly the rows that pass, among those where the field is known, for a test of it against a literal. */
  #passing(test: Expression, column: Column): bigint | undefined {
    const holding = (value: Scalar): bigint => column.byValue.get(value) ?? 0n;
    if (test.kind === "has") return column.present;
    if (test.kind === "field") return holding(true);
    if (test.kind === "includes" && test.value.kind === "literal") return holding(test.value.value);
    if (test.kind !== "compare" || test.left.kind !== "field" || test.right.kind !== "literal") return undefined;
    const { value } = test.right;
    if (typeof value === "string") return holding(value);
    return typeof value === "number" ? this.#comparing(column, test.operator, value) : undefined;
  }

  #comparing({ rising }: Column, operator: NodeOf<"compare">["operator"], bound: number): bigint {
    const rowsWhile = (holds: (value: number) => boolean): bigint => {
      let [low, high] = [0, rising.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (holds(rising[middle]?.value ?? 0)) low = middle + 1;
        else high = middle;
      }
      return rising[low - 1]?.upTo ?? 0n;
    };
    const [below, upTo] = [rowsWhile((value) => value < bound), rowsWhile((value) => value <= bound)];
    return { "<": below, "<=": upTo, "===": upTo & ~below, ">=": this.all & ~below, ">": this.all & ~upTo }[operator];
  }

  #column(field: Field): Column {
    const known = this.#columns.get(field);
    if (known) return known;
    const byValue = new Map<Scalar, bigint>();
    let present = 0n;
    let unknown = 0n;
    for (const [index, row] of this.#rows.entries()) {
      const value = row.field(field);
      if (value === null) continue;
      const bit = 1n << BigInt(index);
      if (value === undefined) {
        unknown |= bit;
        continue;
      }
      present |= bit;
      for (const item of [value].flat()) byValue.set(item, (byValue.get(item) ?? 0n) | bit);
    }
    let upTo = 0n;
    const rising = [[0, this.all & ~present] as const, ...byValue]
      .flatMap(([value, rows]) => (typeof value === "number" ? [{ value, rows }] : []))
      .toSorted((a, b) => a.value - b.value)
      .map(({ value, rows }) => ({ value, upTo: (upTo |= rows) }));
    const column = { present, unknown, byValue, rising };
    this.#columns.set(field, column);
    return column;
  }
}

const isCandidate = (node: Expression, { candidate }: Question): boolean =>
  node.kind === "variable" && node.variable === candidate;
