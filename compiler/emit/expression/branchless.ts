// Code without branches. Which cards a hand holds cannot be predicted, and a wrong guess costs more than a few sums.
import type { Range } from "../../analyse/interval.js";
import type { Expression } from "../../tree/expression.js";
import { type Code, code, property, join } from "../code.js";
import { rt } from "../runtime.js";
import type { Scope } from "../scope.js";

/** Booleans as bits. */
export function bitsOf(tests: readonly Code[], operator: " & " | " | "): Code {
  const bits = join(
    tests.map((test) => code`+${test}`),
    operator,
  );
  return tests.length > 1 ? code`(${bits})` : tests.length === 1 ? bits : code`1`;
}

/** Writes the parts of a node, and says whether they may all be worked out whether or not they are needed. */
export function eagerly<Parts>(scope: Scope, node: Expression, write: () => Parts): { parts: Parts; isEager: boolean } {
  const { loops } = scope;
  const parts = write();
  return { parts, isEager: scope.branchless && scope.loops === loops && !scope.ranges.mayFail(node) };
}

export const isNarrow = ({ low, high }: Range): boolean => Math.max(-low, high) < 2 ** 29;

export const furtherIf = (side: "max" | "min"): Code => (side === "max" ? rt.greaterIf : rt.lesserIf);

/** The parts of a search for the greatest or least of some values, which is 0 if there are none. */
export function extremeOf(
  scope: Scope,
  side: "max" | "min",
  range: Range,
): { start: Code; offer: (value: Code, gates: readonly Code[], isEager: boolean) => Code; end: Code } {
  const result = scope.local(side === "max" ? "most" : "least");
  const startsAtZero = side === "max" ? range.low >= 0 : range.high <= 0;
  const beyond = isNarrow(range)
    ? code`${side === "max" ? range.low - 1 : range.high + 1}`
    : side === "max"
      ? code`-Infinity`
      : code`Infinity`;
  return {
    start: code`let ${result}: number = ${startsAtZero ? 0 : beyond};`,
    offer(value, gates, isEager) {
      if (isEager && isNarrow(range))
        return code`${result} = ${furtherIf(side)}(${bitsOf(gates, " & ")}, ${result}, ${value});`;
      const update = code`${result} = Math.${property(side)}(${result}, ${value});`;
      return gates.length > 0 ? code`if (${join(gates, " && ")}) ${update}` : update;
    },
    end: startsAtZero ? code`return ${result};` : code`return ${result} === ${beyond} ? 0 : ${result} | 0;`,
  };
}
