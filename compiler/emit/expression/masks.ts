// Sets as masks, and sums by key.
import { WORD_BITS } from "../../../runtime/limits.js";
import { INTEGER } from "../../tree/build.js";
import type { Expression, NodeOf } from "../../tree/expression.js";
import { call, type Code, code, join } from "../code.js";
import { listOf } from "../constants.js";
import { rt } from "../runtime.js";
import type { Scope, Sink } from "../scope.js";
import { bitOf, guarded, unlessAbsent, withItem } from "./statements.js";

const less = (value: Code, offset: number): Code => (offset === 0 ? value : code`(${value} - ${offset})`);

/** Whether the value is sure to have a bit in the word that starts at `offset`. */
function hasBit(scope: Scope, value: Expression, offset: number): boolean {
  const facts = scope.facts(value);
  const { low, high } = scope.output.plan.storage.spanOf(value.type, facts)!;
  return !facts.mayBeAbsent && low >= offset && high < offset + WORD_BITS;
}

export function bitwise(scope: Scope, { operator, operands }: NodeOf<"bitwise">): Code {
  if (operator === "bit" || operator === "below") {
    const [value, offset] = [operands[0]!, Number((operands[1] as NodeOf<"literal">).value)];
    const number = less(scope.value(value), offset);
    if (operator === "below") return call(rt.bitsBelow, number);
    return hasBit(scope, value, offset) ? code`(1 << ${number})` : call(rt.bitFor, number);
  }
  if (operator === "held") return code`${scope.value((operands[0] as NodeOf<"field">).card)}.types`;
  const masks = operands.map((operand) => scope.value(operand));
  if (operator === "or" || operator === "and") return code`(${join(masks, operator === "or" ? " | " : " & ")})`;
  if (operator === "xor") return code`(${masks[0]!} ^ ${masks[1]!})`;
  if (operator === "without") return code`(${masks[0]!} & ~${masks[1]!})`;
  return call(operator === "count" ? rt.bitCount : rt.longestRun, masks[0]!);
}

/** Each layer has the bits that have come once more than those of the layer before. */
export function union(scope: Scope, { list, least }: NodeOf<"union">): Code[] {
  const layers = Array.from({ length: least === "odd" ? 1 : least }, (_, i) => scope.local(i > 0 ? "again" : "once"));
  const take: Sink["take"] = (item, tests) => {
    const added = tests.length === 0 ? item : code`${item} & (0 - ${bitOf(tests)})`;
    if (least === "odd") return [code`${layers[0]!} ^= ${added};`];
    if (least === 1) return [code`${layers[0]!} |= ${added};`];
    const mask = scope.local("mask");
    const adding = layers.map((layer, i) => code`${layer} |= ${i > 0 ? code`${layers[i - 1]!} & ` : code``}${mask};`);
    return [code`const ${mask} = ${added};`, ...adding.reverse()];
  };
  const start = code`let ${join(
    layers.map((layer) => code`${layer} = 0`),
    ", ",
  )};`;
  return [start, ...scope.each(list, { take, readsOnce: true }), code`return ${layers.at(-1)!};`];
}

export function histogram(scope: Scope, { list, variable, key, body, low, size }: NodeOf<"histogram">): Code[] {
  const sums = scope.local("sums");
  const adding = (): Code[] => {
    const name = scope.local("key");
    const add = code`${sums}[${less(name, low)}]! += ${scope.value(body)};`;
    return [code`const ${name} = ${scope.value(key)};`, ...guarded(unlessAbsent(scope, key, name), [add])];
  };
  const take: Sink["take"] = (item, tests) => guarded(tests, withItem(scope, variable, item, adding));
  const zeros = listOf(
    scope.output,
    Array.from({ length: size }, () => 0),
    INTEGER,
    "empty",
  );
  return [code`const ${sums} = ${zeros}.slice();`, ...scope.each(list, { take, variable }), code`return ${sums};`];
}

export const lookup = (scope: Scope, { list, index, low }: NodeOf<"lookup">): Code =>
  call(rt.sumAt, scope.value(list), less(scope.value(index), low));
