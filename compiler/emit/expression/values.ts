// An expression of the tree as an expression of TypeScript. Anything that needs statements becomes a function.
import { nodeCount } from "../../analyse/expressions.js";
import { isConstant } from "../../analyse/fold.js";
import { ID_SLACK, SLACK } from "../../analyse/ranges.js";
import { tableAsChoice } from "../../analyse/rewrite.js";
import type { Expression, NodeOf } from "../../tree/expression.js";
import { call, Code, code, property, join } from "../code.js";
import { inputNumber, listOf, maskOf, scalarOf, serialOf, struckBit } from "../constants.js";
import { hasField, readField } from "../fields.js";
import { GAME_CARD, NO_CARD } from "../output.js";
import { rt } from "../runtime.js";
import { type Scope, SEAT } from "../scope.js";
import { arrayOf, itemAt } from "./arrays.js";
import { bitsOf, eagerly, extremeOf, furtherIf, isNarrow } from "./branchless.js";
import { itself, placeValue, realCard, sideTo, statusOf } from "./places.js";
import { matching, membership, reduction, typeTest } from "./reductions.js";
import { packed } from "./searches.js";
import { shortcutValue } from "./shortcuts.js";
import { mayBeAbsent, withValue } from "./statements.js";

/** A def of at least this many nodes keeps a function of its own. */
const SMALLEST_DEF = 8;
const INLINE_KINDS: readonly Expression["kind"][] = ["arithmetic", "compare", "not", "and", "or", "if", "table"];

export function valueOf(scope: Scope, node: Expression): Code {
  const shortcut = scope.shortcut(node);
  const short = shortcut && shortcutValue(scope, node, shortcut);
  if (short) return short;
  if (node.type.kind === "list") return arrayOf(scope, node);
  if (node.def === undefined || !INLINE_KINDS.includes(node.kind) || nodeCount(node) < SMALLEST_DEF)
    return plainValue(scope, node);
  return scope.call(node.def, node, (inner) => [code`return ${plainValue(inner, node)};`]);
}

function plainValue(scope: Scope, node: Expression): Code {
  const { output } = scope;
  switch (node.kind) {
    case "literal":
      return scalarOf(output, node.value);
    case "variable":
      return scope.variable(node.variable);
    case "let":
      return scope.call(scope.nameFor("value", [node]), node, (inner) =>
        withValue(inner, node, () => [code`return ${inner.value(node.body)};`]),
      );
    case "self":
      return scope.selfName;
    case "seat":
      return node.which === "me" ? SEAT.name : code`${SEAT.name}.${property(node.which)}`;
    case "inPlay":
      return code`${SEAT.name}.deck.boxes.includes(${node.box})`;
    case "input":
      return inputOf(scope, node);
    case "field":
      return readField(output, scope.value(node.card), node.field);
    case "has":
      return hasField(output, scope.value(node.card), node.field);
    case "status":
      return statusOf(scope.value(node.status === "position" ? itself(node.card) : node.card), node.status);
    case "place":
      return placeValue(scope, node);
    case "sideTo":
      return sideTo(scope, node);
    case "printed":
      return code`(${scope.value(node.card)}.printed.face as ${GAME_CARD})`;
    case "total":
      return node.of.type.kind === "seat"
        ? code`${rt.checked}(${scope.value(node.of)}.total)`
        : call(rt.checked, call(rt.totalOfCard, SEAT.name, scope.value(node.of)));
    case "before":
      return code`${scope.value(node.seat)}.before`;
    case "struck":
      return code`((${scope.selfName}.struck & ${struckBit(output, node.word)}) !== 0)`;
    case "carries": {
      const [from, lost] = node.part === "bonus" ? [code`bonusFrom`, rt.SILENCED] : [code`penaltyFrom`, rt.CLEARED];
      const [self, serial] = [scope.selfName, serialOf(output, output.analysis.game.cards[node.card]!)];
      return code`(${self}.printed.${from}.serial === ${serial} && (${self}.state & ${lost}) === 0)`;
    }
    case "arithmetic":
      return arithmetic(scope, node);
    case "compare":
      return comparison(scope, node, false);
    case "not":
      return node.operand.kind === "compare" && node.operand.operator === "==="
        ? comparison(scope, node.operand, true)
        : code`!${scope.value(node.operand)}`;
    case "and":
    case "or":
      return junction(scope, node);
    case "if":
      return choice(scope, node);
    case "table": {
      if (!node.items.every((item) => item.kind === "literal")) return scope.value(tableAsChoice(node));
      const items = listOf(
        output,
        node.items.map((item) => item.value),
        node.type,
      );
      return code`${items}[${call(rt.clamp, scope.value(node.index), node.items.length - 1)}]!`;
    }
    case "options":
      return bestOption(scope, node);
    case "reduce":
      return reduction(scope, node);
    case "includes":
      return membership(scope, node);
    case "matching":
    case "countEach":
      return matching(scope, node);
    case "at":
      return itemAt(scope, node);
    case "pack":
      return packed(scope, node);
    default:
      throw new Error(`Not one value: ${node.kind}`);
  }
}

function inputOf(scope: Scope, { seat, name, type }: NodeOf<"input">): Code {
  if (name === SLACK) return code`${rt.slack}.cards`;
  if (name === ID_SLACK) return code`${rt.slack}.ids`;
  const given = code`${scope.value(seat)}.inputs[${inputNumber(scope.output, name)}]!`;
  return type.kind === "boolean" ? code`(${given} !== 0)` : given;
}

function arithmetic(scope: Scope, node: NodeOf<"arithmetic">): Code {
  const { ranges } = scope;
  const { operator } = node;
  const [left, right] = [scope.value(node.left), scope.value(node.right)];
  if (operator === "min" || operator === "max") {
    const isEager = scope.branchless && isNarrow(ranges.of(node.left)) && isNarrow(ranges.of(node.right));
    return isEager ? call(furtherIf(operator), 1, left, right) : code`Math.${property(operator)}(${left}, ${right})`;
  }
  if (operator === "%" || operator === "div") {
    const divisor = ranges.mayBeZero(node.right) ? call(rt.divisor, right) : right;
    return operator === "%" ? code`((${left} % ${divisor}) | 0)` : code`((${left} / ${divisor}) | 0)`;
  }
  const result = code`(${left} ${new Code(operator)} ${right})`;
  if (ranges.mayOverflow(node)) return code`${rt.checked}${result}`;
  // `| 0` rules out -0, which would make the engine leave integers behind.
  const mayBeMinusZero = operator === "*" && (ranges.of(node.left).low < 0 || ranges.of(node.right).low < 0);
  return mayBeMinusZero ? code`(${result} | 0)` : result;
}

function comparison(scope: Scope, { operator, left, right }: NodeOf<"compare">, negated: boolean): Code {
  const isOfCards = left.type.kind === "card";
  const sideOf = (side: Expression): Code =>
    !isOfCards ? scope.value(side) : scope.setting.seesLooks ? realCard(scope, side) : scope.value(itself(side));
  let [a, b] = [sideOf(left), sideOf(right)];
  if (operator !== "===") return code`(${a} ${new Code(operator)} ${b})`;
  const sign = negated ? code`!==` : code`===`;
  if (left.type.kind === "boolean") return code`(+${a} ${sign} +${b})`;
  if (mayBeAbsent(left) && mayBeAbsent(right)) {
    const same = isOfCards ? call(rt.isSameCard, a, b, NO_CARD) : call(rt.isSameText, a, b);
    return negated ? code`!${same}` : same;
  }
  if (left.type.kind === "integer" || left.type.kind === "decimal") {
    // The type checker refuses a comparison of numbers that it believes it knows.
    const widen = (side: Expression, written: Code, other: Expression): Code => {
      const known = side.kind === "if" || scope.narrowed.has(written.text);
      if (isConstant(other) || other.kind === "if" || scope.narrowed.size > 0) scope.narrowed.add(written.text);
      return known && side.kind !== "literal" ? code`(${written} as number)` : written;
    };
    [a, b] = [widen(left, a, right), widen(right, b, left)];
  }
  return code`(${a} ${sign} ${b})`;
}

/** The operands, with all the tests of one card's types as one test of a mask. */
function operandsOf(scope: Scope, { kind, operands }: NodeOf<"and" | "or">): Code[] {
  const parts: (Code | { card: Code; types: string[] })[] = [];
  const mayReorder = !operands.some((operand) => scope.ranges.mayFail(operand));
  for (const operand of operands) {
    const asked = kind === "or" ? operand : operand.kind === "not" ? operand.operand : undefined;
    const test = asked && mayReorder ? typeTest(scope, asked) : undefined;
    if (!test) {
      parts.push(scope.value(operand));
      continue;
    }
    const card = scope.value(test.card);
    const group = parts.find((part) => "card" in part && part.card.text === card.text);
    if (group && "card" in group) group.types.push(test.type);
    else parts.push({ card, types: [test.type] });
  }
  const sign = kind === "or" ? code`!==` : code`===`;
  return parts.map((part) =>
    "card" in part ? code`((${part.card}.types & ${maskOf(scope.output, part.types)}) ${sign} 0)` : part,
  );
}

function junction(scope: Scope, node: NodeOf<"and" | "or">): Code {
  const { parts, isEager } = eagerly(scope, node, () => operandsOf(scope, node));
  if (parts.length === 1) return parts[0]!;
  if (isEager) return code`(${bitsOf(parts, node.kind === "and" ? " & " : " | ")} !== 0)`;
  return code`(${join(parts, node.kind === "and" ? " && " : " || ")})`;
}

function choice(scope: Scope, node: NodeOf<"if">): Code {
  const test = scope.value(node.test);
  const { parts, isEager } = eagerly(scope, node, () => [node.ifTrue, node.ifFalse].map((one) => scope.value(one)));
  if (isEager && node.type.kind === "integer") return call(rt.choose, test, ...parts);
  return code`(${test} ? ${parts[0]!} : ${parts[1]!})`;
}

function bestOption(scope: Scope, node: NodeOf<"options">): Code {
  return scope.call(`${node.take === "max" ? "best" : "worst"}Option`, node, (inner) => {
    const { start, offer, end } = extremeOf(inner, node.take, scope.ranges.of(node));
    const offers = node.options.map(({ holds, value }) => {
      const gates = holds.kind === "literal" ? [] : [inner.value(holds)];
      const { parts, isEager } = eagerly(inner, value, () => inner.value(value));
      return offer(parts, gates, isEager);
    });
    return [start, ...offers, end];
  });
}
