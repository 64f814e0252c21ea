// Unary, binary and logical operators.
import { and, arithmetic, compare, isLiteral, literal, not, or, ZERO } from "../../tree/build.js";
import type { Expression } from "../../tree/expression.js";
import type { Place } from "../problems.js";
import { equals } from "./equality.js";
import { expect, fail, type Operand, type Scope, type Wanted } from "./scope.js";

const INSTEAD: Readonly<Record<string, string>> = {
  "/": "Scores are integers: write `div(a, b)`, which rounds toward zero.",
  "&": "Write `&&`.",
  "|": "Write `||`.",
  "**": "Multiply instead, as in `n * n`.",
  "^": "Multiply instead, as in `n * n`.",
  "??": "A field that a card lacks already reads as 0 or false; `c.has('field')` tells whether it has it.",
  in: "Write `list.includes(value)`.",
};

function refuse(operator: string, at: Place, scope: Scope): undefined {
  return fail(scope, at, "unsupported-syntax", `Expressions have no \`${operator}\` operator.`, INSTEAD[operator]);
}

export function unary(operator: string, operand: Operand, at: Place, scope: Scope): Expression | undefined {
  if (operator === "!") {
    const value = expect("boolean", operand, scope);
    return value && not(value);
  }
  if (operator === "+") return expect("integer", operand, scope);
  if (operator !== "-") return refuse(operator, at, scope);
  if (operand.value?.kind === "literal" && typeof operand.value.value === "number" && !operand.value.shownAs)
    return literal(-operand.value.value);
  const value = expect("integer", operand, scope);
  return value && arithmetic("-", ZERO, value);
}

/** `at` is the place of the operator itself. */
export function binary(
  operator: string,
  left: Operand,
  right: Operand,
  at: Place,
  scope: Scope,
): Expression | undefined {
  const both = (wanted: Wanted, build: (a: Expression, b: Expression) => Expression): Expression | undefined => {
    const [a, b] = [expect(wanted, left, scope), expect(wanted, right, scope)];
    return a && b && build(a, b);
  };
  switch (operator) {
    case "+":
    case "-":
    case "*":
      return both("integer", (a, b) => arithmetic(operator, a, b));
    case "%":
      return divide("%", left, right, scope);
    case "<":
    case "<=":
    case ">":
    case ">=":
      return both("number", (a, b) => compare(operator, a, b));
    case "&&":
      return both("boolean", (a, b) => and([a, b]));
    case "||":
      return both("boolean", (a, b) => or([a, b]));
    case "===":
    case "==":
      return equals(left, right, true, scope);
    case "!==":
    case "!=": {
      const test = equals(left, right, false, scope);
      return test && not(test);
    }
    default:
      return refuse(operator, at, scope);
  }
}

export function divide(operator: "%" | "div", left: Operand, right: Operand, scope: Scope): Expression | undefined {
  const [a, b] = [expect("integer", left, scope), expect("integer", right, scope)];
  // A def may guard against a zero that is passed to it, so only one written in the division itself is a mistake.
  if (b && isLiteral(b, 0) && scope.use === undefined)
    return fail(scope, right.at, "zero-divisor", "This divides by zero.");
  return a && b && arithmetic(operator, a, b);
}
