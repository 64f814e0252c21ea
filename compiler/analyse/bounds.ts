// Bounds on a line, as expressions of their own, for a hand in which some choices are still to be made. They hold
// however some of its cards change, and whichever are then blanked. A card's points may change only to those of
// another in the hand, and not at all for a bound with `runs`.
import { evaluate } from "../facts/evaluate.js";
import type { FactsOf } from "../facts/index.js";
import { isField, isFreeVariable, nodeCount, type Read, reads, readsOf } from "../facts/reads.js";
import {
  and,
  arithmetic,
  cards,
  compare,
  conditional,
  filter,
  input,
  INTEGER,
  joinEvenly,
  literal,
  map,
  ME,
  not,
  or,
  read,
  reduce,
  runs,
  table,
  TRUE,
  ZERO,
} from "../tree/build.js";
import type * as Tree from "../tree/expression.js";
import { type Expression, HAND, type NodeOf, type Variable } from "../tree/expression.js";
import { isBuiltin, isOwnHand, isVariable } from "../tree/patterns.js";
import { children, someNode } from "../tree/walk.js";

/** The names of the inputs that only bounds read: how many cards may still change, and how many of their ids. */
export const CHANGING_CARDS = "$changingCards";
export const CHANGING_IDS = "$changingIds";

/** 1 for the most that a value can be, and -1 for the least. */
export type Side = 1 | -1;

const opposite = (side: Side): Side => (side === 1 ? -1 : 1);
const further = (side: Side, a: Expression, b: Expression): Expression => arithmetic(side === 1 ? "max" : "min", a, b);
const WHOLE_HAND = cards(ME, HAND, true);
const CHANGING = input(ME, CHANGING_CARDS, INTEGER);
const LONGEST_RUN = 16;
/** A test is bounded from both sides, so each one inside another doubles the work. Past this, ranges stand in. */
const STEPS_PER_NODE = 4;

const isPoints = (node: Expression): boolean => isBuiltin(node, "points");

/** How many cards may come to be in a list, which is fewer if only their ids decide that. */
function newcomersTo(list: Expression): Expression {
  const readsMore =
    reads(list, "has", "printed") ||
    [...readsOf(list)].some((read) => isField(read) && (read.name !== "id" || read.kind !== "builtin"));
  return readsMore ? CHANGING : input(ME, CHANGING_IDS, INTEGER);
}

/** What no choice can change, besides inputs. */
const FIXED: readonly Read[] = [
  ...(["self", "me", "left", "right", "seats", "typesInPlay", "inPlay", "before", "position", "sideTo"] as const),
  ...(["finalTotal", "rule", "earlier", "seatPosition"] as const),
  ...(["printed", "has", "at", "slice", "runs", "paths", "subsets"] as const),
];

/** The most or the least that a line can come to be worth. */
export function boundOfLine(facts: FactsOf, line: Expression, side: Side): Expression {
  const { low, high, mayFail } = facts(line);
  const bound = mayFail || (side === 1 ? high : -low) <= 0 ? undefined : boundOf(facts, line, side);
  return bound && !facts(bound).mayFail ? bound : literal(side === 1 ? high : low);
}

function boundOf(facts: FactsOf, line: Expression, sideOfLine: Side): Expression {
  /** Variables that hold what they will hold when the hand is scored. */
  const settled = new Set<Variable>();
  const lets = new Map<Variable, Expression>();
  let stepsLeft = 100 + STEPS_PER_NODE * nodeCount(line);

  function fixed(node: Expression, side: Side): Expression {
    const { low, high } = facts(node);
    return literal(side === 1 ? high : low);
  }

  /** Whether it reads nothing that can still change, but for the fields of `card`, taken as they now are. */
  function isSettled(node: Expression, card?: Variable): boolean {
    return [...readsOf(node)].every((read) => {
      if (isFreeVariable(read)) return read === card || settled.has(read);
      if (isField(read)) return card !== undefined && read.kind !== "pick" && !reads(node, "self");
      return FIXED.includes(read) || read.startsWith("input ");
    });
  }

  function of(node: Expression, side: Side): Expression {
    if (isSettled(node)) return node;
    if (stepsLeft-- <= 0) return fixed(node, side);
    switch (node.kind) {
      case "variable": {
        const value = lets.get(node.variable);
        return value ? of(value, side) : fixed(node, side);
      }
      case "let":
        // Only plain values are put in place, or a chain of defs could double in size at each link.
        if (
          !someNode(node.value, (part) => part.kind === "let" || (part.kind === "variable" && lets.has(part.variable)))
        )
          lets.set(node.variable, node.value);
        return of(node.body, side);
      case "arithmetic":
        return ofArithmetic(node, side);
      case "if":
        return ofChoice(node, side);
      case "table":
        return ofTable(node, side);
      case "options":
        return joinEvenly(side === 1 ? "max" : "min", [
          ZERO,
          ...node.tests.map((test, i) => conditional(can(test, true), of(node.values[i]!, side), ZERO)),
        ]);
      case "reduce":
        return ofReduction(node, side) ?? fixed(node, side);
      default:
        node.kind satisfies
          | "literal"
          | Tree.ReadKind
          | Tree.LogicKind
          | Tree.SelectKind
          | Tree.MakeKind
          | Tree.FoldKind
          | Tree.PlannedKind;
        return fixed(node, side);
    }
  }

  function ofArithmetic(node: NodeOf<"arithmetic">, side: Side): Expression {
    const { operator, left, right } = node;
    if (operator === "%" || operator === "div") return fixed(node, side);
    if (operator !== "*")
      return arithmetic(operator, of(left, side), of(right, operator === "-" ? opposite(side) : side));
    const [factor, other] = left.kind === "literal" ? [left, right] : [right, left];
    if (factor.kind === "literal")
      return arithmetic("*", factor, of(other, Number(factor.value) < 0 ? opposite(side) : side));
    if (facts(left).low < 0 || facts(right).low < 0) return fixed(node, side);
    return arithmetic("*", arithmetic("max", ZERO, of(left, side)), arithmetic("max", ZERO, of(right, side)));
  }

  function ofChoice(node: NodeOf<"if">, side: Side): Expression {
    const never = fixed(node, opposite(side));
    const branch = (value: Expression, test: boolean): Expression =>
      conditional(can(node.test, test), of(value, side), never);
    return further(side, branch(node.ifTrue, true), branch(node.ifFalse, false));
  }

  function ofTable(node: NodeOf<"table">, side: Side): Expression {
    const values = node.items.map((item) => evaluate(item));
    if (!values.every((value) => typeof value === "number")) return fixed(node, side);
    let best = values[0]!;
    const running = values.map((value) => literal((best = side === 1 ? Math.max(best, value) : Math.min(best, value))));
    return best === values[0] ? literal(best) : table(of(node.index, 1), running);
  }

  /** A test that holds whenever `test` may still come out as `wanted`. */
  function can(test: Expression, wanted: boolean, card?: Variable): Expression {
    if (isSettled(test, card)) return wanted ? test : not(test);
    if (test.kind === "not") return can(test.operand, !wanted, card);
    if (test.kind === "and" || test.kind === "or") {
      return ((test.kind === "and") === wanted ? and : or)(test.operands.map((operand) => can(operand, wanted, card)));
    }
    if (card) return TRUE;
    if (test.kind === "compare" && test.left.type.kind === "integer" && test.right.type.kind === "integer") {
      const reaches = (a: Expression, b: Expression, strictly: boolean): Expression =>
        compare(strictly ? ">" : ">=", of(a, 1), of(b, -1));
      const { operator, left, right } = test;
      if (operator === "===") return wanted ? and([reaches(left, right, false), reaches(right, left, false)]) : TRUE;
      const strictly = operator.endsWith("=") !== wanted;
      return operator.startsWith(">") === wanted ? reaches(left, right, strictly) : reaches(right, left, strictly);
    }
    if (!wanted) return TRUE;
    const atLeast = (list: Expression, count: number): Expression => {
      const part = count === 1 && unchanged(list);
      if (!part) return compare(">=", longest(list), literal(count));
      return or([compare(">", newcomersTo(list), ZERO), reduce("any", part)]);
    };
    if (test.kind === "reduce") return atLeast(test.list, 1);
    if (test.kind !== "matching") return TRUE;
    const { list, variable, tests } = test;
    return and([
      ...tests.map((one) => atLeast(filter(list, variable, one), 1)),
      atLeast(filter(list, variable, or(tests)), tests.length),
    ]);
  }

  /** The cards that may be in the list without changing, if it is a part of the hand. */
  function unchanged(list: Expression): Expression | undefined {
    if (list.kind === "cards") return isOwnHand(list) && list.unblanked ? WHOLE_HAND : undefined;
    if (list.kind !== "filter") return undefined;
    const source = unchanged(list.list);
    return source && filter(source, list.variable, can(list.body, true, list.variable));
  }

  function longest(list: Expression): Expression {
    if (list.kind === "map" || list.kind === "distinct" || list.kind === "runs") return longest(list.list);
    const part = unchanged(list);
    if (!part) return fixed(reduce("length", list), 1);
    return part === WHOLE_HAND ? reduce("length", part) : arithmetic("+", reduce("length", part), newcomersTo(list));
  }

  function ofReduction({ operator, list }: NodeOf<"reduce">, side: Side): Expression | undefined {
    if (operator === "length") return side === 1 ? longest(list) : ZERO;
    if (list.kind !== "map" || operator === "any") return undefined;
    const { list: source, variable, body } = list;
    if (isSettled(source)) {
      settled.add(variable);
      const bound = reduce(operator, map(source, variable, of(body, side)));
      settled.delete(variable);
      return bound;
    }
    if (source.kind === "runs") return operator === "sum" ? ofRuns(source.list, variable, body, side) : undefined;
    const part = unchanged(source);
    if (!part) return undefined;
    const isExact = isSettled(body, variable);
    const worth = further(side, ZERO, isExact ? body : fixed(body, side));
    const extreme = (from: Expression): Expression => reduce(side === 1 ? "max" : "min", map(from, variable, worth));
    const readsMore = (node: Expression): boolean =>
      isVariable(node, variable) || (!isPoints(node) && children(node).some(readsMore));
    const isSteady = isExact && !readsMore(body);
    const ofChanged = isSteady ? extreme(WHOLE_HAND) : further(side, ZERO, fixed(body, side));
    if (operator === "sum")
      return arithmetic("+", reduce("sum", map(part, variable, worth)), arithmetic("*", CHANGING, ofChanged));
    return conditional(compare(">", CHANGING, ZERO), ofChanged, extreme(part));
  }

  /** Losing cards only breaks runs up, so each run of the whole hand is worth at most its best pieces. */
  function ofRuns(numbers: Expression, length: Variable, worth: Expression, side: Side): Expression | undefined {
    if (
      numbers.kind !== "map" ||
      !isPoints(numbers.body) ||
      !isSettled(numbers.body, numbers.variable) ||
      !unchanged(numbers.list)
    )
      return undefined;
    const best = [0];
    for (let size = 1; size <= LONGEST_RUN; size++) {
      const whole = evaluate(worth, new Map([[length, size]]));
      if (typeof whole !== "number") return undefined;
      best.push(Math.max(side * whole, ...best.map((part, at) => part + (best[size - at] ?? 0))));
    }
    const anyLonger = arithmetic("*", read(length), further(side, ZERO, fixed(worth, side)));
    const pieces = conditional(
      compare("<=", read(length), literal(LONGEST_RUN)),
      table(
        read(length),
        best.map((value) => literal(side * value)),
      ),
      anyLonger,
    );
    return reduce("sum", map(runs(map(WHOLE_HAND, numbers.variable, numbers.body)), length, pieces));
  }

  return of(line, sideOfLine);
}
