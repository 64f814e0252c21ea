// Which cards break a requirement, as an expression of its own. What is missing has no cards to show.
import { nodeCount } from "../facts/reads.js";
import { compare, not } from "../tree/build.js";
import type { Expression, NodeOf } from "../tree/expression.js";
import { someNode, withOwnVariables } from "../tree/walk.js";
import { all, each, isNone, naming, NO_CARDS, when, withListsWrittenOut } from "./card-lists.js";
import { causesOf } from "./causes.js";
import { LARGEST_DERIVED, namedValue } from "./readings.js";

const behind = (node: Expression): Expression => causesOf(node) ?? NO_CARDS;
const isCount = (node: Expression): boolean => node.kind === "reduce" && node.operator === "length";

/** For a requirement that is broken. Undefined if no card can be to blame. */
export function culpritsOf(requirement: Expression): Expression | undefined {
  // Named values are looked into at each use, which could double the work at each of them.
  let room = LARGEST_DERIVED;

  /** What tests and numbers have in common. `of` goes on with the same question. */
  function through(node: Expression, of: (part: Expression) => Expression): Expression {
    if (room-- <= 0) return NO_CARDS;
    if (node.kind === "let") return naming(node, of(node.body));
    if (node.kind === "if") return when(node.test, of(node.ifTrue), of(node.ifFalse));
    return namedValue(node) ? of(namedValue(node)!) : NO_CARDS;
  }

  /** The cards whose being counted makes a number too high, or else too low. */
  function counted(node: Expression, isTooHigh: boolean): Expression {
    if (node.kind === "reduce") return isTooHigh && someNode(node, isCount) ? behind(node) : NO_CARDS;
    if (node.kind !== "arithmetic") return through(node, (part) => counted(part, isTooHigh));
    const { operator, left, right } = node;
    if (operator === "%" || operator === "div") return operator === "div" ? counted(left, isTooHigh) : NO_CARDS;
    const flips = (other: Expression): boolean =>
      operator === "*" && other.kind === "literal" && Number(other.value) < 0;
    return all([
      counted(left, isTooHigh !== flips(right)),
      counted(right, isTooHigh !== (operator === "-" || flips(left))),
    ]);
  }

  function ofComparison({ operator, left, right }: NodeOf<"compare">, isTrue: boolean): Expression {
    if (left.type.kind !== "integer" || right.type.kind !== "integer") return NO_CARDS;
    const excess = (isOfLeft: boolean): Expression => all([counted(left, isOfLeft), counted(right, !isOfLeft)]);
    if (operator !== "===") return excess(operator.startsWith(">") === isTrue);
    return isTrue ? all([excess(true), excess(false)]) : when(compare(">", left, right), excess(true), excess(false));
  }

  /** An item that should not be there. One that is no card is blamed for the cards that its own test finds. */
  function ofSome(node: NodeOf<"reduce">): Expression {
    const { list } = node;
    const inner = list.kind === "filter" && list.variable.type.kind !== "card" ? making(list.body, true) : NO_CARDS;
    return list.kind !== "filter" || isNone(inner) ? behind(node) : each(list, list.variable, inner);
  }

  /** Any of these would have met it. One that only counts, as `hand.length === 0` does, is blamed if no other can be. */
  function ofWaysOut(tests: readonly Expression[], isTrue: boolean): Expression {
    const counts = (test: Expression): boolean => (test.kind === "not" ? test.operand : test).kind === "compare";
    const of = (doCount: boolean) =>
      all(tests.filter((test) => counts(test) === doCount).map((test) => making(test, isTrue)));
    const named = of(false);
    return isNone(named) ? of(true) : named;
  }

  /** The cards that give a test this value, which it should not have. */
  function making(node: Expression, isTrue: boolean): Expression {
    switch (node.kind) {
      case "not":
        return making(node.operand, !isTrue);
      case "and":
      case "or":
        if ((node.kind === "and") === isTrue) return ofWaysOut(node.operands, isTrue);
        return all(node.operands.map((operand) => when(isTrue ? operand : not(operand), making(operand, isTrue))));
      case "compare":
        return ofComparison(node, isTrue);
      case "reduce":
        return isTrue ? ofSome(node) : NO_CARDS;
      case "includes":
      case "matching":
        return isTrue ? behind(node) : NO_CARDS;
      default:
        return through(node, (part) => making(part, isTrue));
    }
  }

  const written = withListsWrittenOut(requirement);
  const cards = nodeCount(written) > LARGEST_DERIVED ? NO_CARDS : making(withOwnVariables(written), false);
  return isNone(cards) || nodeCount(cards) > LARGEST_DERIVED ? undefined : cards;
}
