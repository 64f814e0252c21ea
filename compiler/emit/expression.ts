// An expression of the tree as an expression of TypeScript. Anything that needs statements becomes a function.
import { mentions } from "../analyse/expressions.js";
import { isConstant } from "../analyse/fold.js";
import { SLACK } from "../analyse/ranges.js";
import { type Expression, HAND, type NodeOf } from "../tree/expression.js";
import { someNode } from "../tree/walk.js";
import { bitsOf, chooser, eagerly, extremeOf, furtherIf, isNarrow } from "./branchless.js";
import { Code, code, identifier, join } from "./code.js";
import { describe } from "./describe.js";
import { type Body, type OutputFile, typeCode } from "./file.js";
import { upperCase } from "./names.js";
import { membership, matching, reduction } from "./reductions.js";
import { tableAsChoice } from "./rewrite.js";

/** Whether it runs no loop and cannot fail, so that working it out for nothing costs less than a branch. */
export function isCheap(body: Body, node: Expression): boolean {
  return (
    !someNode(node, (part) => part.type.kind === "list" && part.kind !== "field") && !body.layout.ranges.mayFail(node)
  );
}

export const mayBeAbsent = (node: Expression): boolean => node.type.kind === "text" && node.kind !== "literal";

/** The result never needs brackets around it. */
export function valueOf(body: Body, node: Expression): Code {
  const { file, layout } = body;
  const value = (child: Expression): Code => valueOf(body, child);
  switch (node.kind) {
    case "literal":
      return file.scalar(node.value);
    case "variable":
      return body.variable(node.variable);
    case "let":
      return file.call(body, `apply${describe(node.body)}`, node, (inner) => {
        const { declarations, result } = bindValue(inner, node, () => valueOf(inner, node.body));
        return [...declarations, code`return ${result};`];
      });
    case "self":
      return body.self();
    case "seat":
      return node.which === "me" ? body.seat() : code`${body.seat()}.${identifier(node.which)}`;
    case "inPlay":
      return code`${body.seat()}.deck.boxes.includes(${node.box})`;
    case "input":
      return inputOf(body, node);
    case "field":
      return layout.read(value(node.card), node.field);
    case "has":
      if (node.field.type.kind === "text") return code`(${layout.read(value(node.card), node.field)} !== ABSENT)`;
      return code`${value(node.card)}.fields.${layout.flags.get(node.field)!}`;
    case "status":
      return statusOf(file, value(node.card), node.status);
    case "struck":
      return code`((${body.self()}.struck & ${file.struckBit(node.word)}) !== 0)`;
    case "carries":
      if (node.part === "bonus") return code`(${body.self()}.printed.bonusFrom.serial === ${node.card})`;
      return code`(${body.self()}.printed.penaltyFrom.serial === ${node.card} && !${statusOf(file, body.self(), "cleared")})`;
    case "arithmetic":
      return arithmetic(body, node);
    case "compare":
      return comparison(body, node, false);
    case "not":
      return node.operand.kind === "compare" && node.operand.operator === "==="
        ? comparison(body, node.operand, true)
        : code`!${value(node.operand)}`;
    case "and":
    case "or":
      return junction(body, node);
    case "if":
      return choice(body, node);
    case "table": {
      if (!node.items.every((item) => item.kind === "literal")) return value(tableAsChoice(node));
      const items = file.list(
        node.items.map((item) => item.value),
        node.type,
      );
      return code`${items}[clamp(${value(node.index)}, ${node.items.length - 1})]!`;
    }
    case "options":
      return bestOption(body, node);
    case "reduce":
      return reduction(body, node);
    case "includes":
      return membership(body, node);
    case "matching":
      return matching(body, node);
    default:
      throw new Error(`A list cannot be used as one value: ${node.kind}`);
  }
}

/** Declares a `let`'s variable, and writes what reads it. */
export function bindValue<Result>(
  body: Body,
  node: NodeOf<"let">,
  write: () => Result,
): { declarations: Code[]; result: Result } {
  const { variable } = node;
  body.layout.ranges.bind(variable, node.value);
  if (!mentions(node.body, variable)) {
    const declarations = body.layout.ranges.mayFail(node.value) ? [code`void ${valueOf(body, node.value)};`] : [];
    return { declarations, result: write() };
  }
  const name = body.localFor(variable.type);
  const declarations = [code`const ${name}: ${typeCode(variable.type)} = ${valueOf(body, node.value)};`];
  return { declarations, result: body.binding(variable, name, write) };
}

/** A call of the named function that makes this test. */
export function testOf(body: Body, test: Expression): Code {
  if (test.kind === "literal" || test.kind === "variable" || test.kind === "reduce") return valueOf(body, test);
  return body.file.call(body, predicateName(test), test, (inner) => predicateBody(inner, test));
}

export const predicateName = (test: Expression): string =>
  test.kind === "literal" ? (test.value ? "isAny" : "isNone") : `is${describe(test) || "Match"}`;

export function predicateBody(body: Body, test: Expression): Code[] {
  body.branchless = true;
  return [code`return ${valueOf(body, test)};`];
}

export function zoneOf(body: Body, seat: Code, zone: string): Code {
  if (zone === HAND) return code`${seat}.hand`;
  return code`${seat}.zones[${body.file.constant(`${upperCase(zone, "ZONE")}_ZONE`, code`${body.layout.zones.indexOf(zone)}`)}]!`;
}

function inputOf(body: Body, { seat, name, type }: NodeOf<"input">): Code {
  if (name === SLACK) return code`${body.seat()}.slack`;
  const index = body.layout.game.inputs.findIndex((input) => input.name === name);
  const given = code`${valueOf(body, seat)}.inputs[${body.file.constant(`${upperCase(name, "INPUT")}_INPUT`, code`${index}`)}]!`;
  return type.kind === "boolean" ? code`(${given} !== 0)` : given;
}

export function statusOf(file: OutputFile, card: Code, status: NodeOf<"status">["status"]): Code {
  switch (status) {
    case "position":
      return code`${card}.position`;
    case "blanked":
      return code`((${card}.state & (${file.stateBit("GONE")} | ${file.stateBit("BLANKED")})) !== 0)`;
    case "cleared":
      return code`((${card}.state & ${file.stateBit("CLEARED")}) !== 0)`;
    case "hasPenalty":
      return code`!(!${card}.printed.hasPenalty || ${statusOf(file, card, "blanked")})`;
  }
}

function arithmetic(body: Body, node: NodeOf<"arithmetic">): Code {
  const { ranges } = body.layout;
  const { operator } = node;
  const [left, right] = [valueOf(body, node.left), valueOf(body, node.right)];
  if (operator === "min" || operator === "max") {
    const isEager = body.branchless && isNarrow(ranges.of(node.left)) && isNarrow(ranges.of(node.right));
    return isEager
      ? code`${furtherIf(operator)}(1, ${left}, ${right})`
      : code`Math.${identifier(operator)}(${left}, ${right})`;
  }
  if (operator === "%" || operator === "div") {
    const divisor = ranges.mayBeZero(node.right) ? code`divisor(${right})` : right;
    return operator === "%" ? code`((${left} % ${divisor}) | 0)` : code`((${left} / ${divisor}) | 0)`;
  }
  const result = code`(${left} ${new Code(operator)} ${right})`;
  if (ranges.mayOverflow(node)) return code`checked${result}`;
  // `| 0` rules out -0, which would make the engine leave integers behind.
  return operator === "*" && (ranges.of(node.left).low < 0 || ranges.of(node.right).low < 0)
    ? code`(${result} | 0)`
    : result;
}

function comparison(body: Body, { operator, left, right }: NodeOf<"compare">, negated: boolean): Code {
  let [a, b] = [valueOf(body, left), valueOf(body, right)];
  if (operator !== "===") return code`(${a} ${new Code(operator)} ${b})`;
  const sign = negated ? code`!==` : code`===`;
  if (left.type.kind === "boolean") return code`(+${a} ${sign} +${b})`;
  if (mayBeAbsent(left) && mayBeAbsent(right)) return code`${negated ? code`!` : code``}isSameText(${a}, ${b})`;
  if (left.type.kind === "integer" || left.type.kind === "decimal") {
    // The type checker refuses a comparison of numbers that it believes it knows.
    const widen = (side: Expression, written: Code, other: Expression): Code => {
      const known = side.kind === "if" || body.narrowed.has(written.text);
      if (isConstant(other) || other.kind === "if" || body.narrowed.size > 0) body.narrowed.add(written.text);
      return known && side.kind !== "literal" ? code`(${written} as number)` : written;
    };
    [a, b] = [widen(left, a, right), widen(right, b, left)];
  }
  return code`(${a} ${sign} ${b})`;
}

/** The card and the type, if the node asks whether a card has one type. */
export function typeTest(body: Body, node: Expression): { card: Expression; type: string } | undefined {
  if (node.kind !== "includes" || node.list.kind !== "field" || !body.layout.isMask(node.list.field)) return undefined;
  return node.value.kind === "literal" ? { card: node.list.card, type: String(node.value.value) } : undefined;
}

/** The operands, with all the tests of one card's types as one test of a mask. */
function operandsOf(body: Body, { kind, operands }: NodeOf<"and" | "or">): Code[] {
  const parts: (Code | { card: Code; types: string[] })[] = [];
  const mayReorder = !operands.some((operand) => body.layout.ranges.mayFail(operand));
  for (const operand of operands) {
    const asked = kind === "or" ? operand : operand.kind === "not" ? operand.operand : undefined;
    const test = asked && mayReorder ? typeTest(body, asked) : undefined;
    if (!test) {
      parts.push(valueOf(body, operand));
      continue;
    }
    const card = valueOf(body, test.card);
    const group = parts.find((part) => "card" in part && part.card.text === card.text);
    if (group && "card" in group) group.types.push(test.type);
    else parts.push({ card, types: [test.type] });
  }
  const sign = kind === "or" ? code`!==` : code`===`;
  return parts.map((part) =>
    "card" in part ? code`((${part.card}.types & ${body.file.mask(part.types)}) ${sign} 0)` : part,
  );
}

function junction(body: Body, node: NodeOf<"and" | "or">): Code {
  const { parts, isEager } = eagerly(body, node, () => operandsOf(body, node));
  if (parts.length === 1) return parts[0]!;
  if (isEager) return code`(${bitsOf(parts, node.kind === "and" ? " & " : " | ")} !== 0)`;
  return code`(${join(parts, node.kind === "and" ? " && " : " || ")})`;
}

function choice(body: Body, node: NodeOf<"if">): Code {
  const test = valueOf(body, node.test);
  const { parts, isEager } = eagerly(body, node, () =>
    [node.ifTrue, node.ifFalse].map((branch) => valueOf(body, branch)),
  );
  if (isEager && node.type.kind === "integer") return code`${chooser(body.file)}(${test}, ${join(parts, ", ")})`;
  return code`(${test} ? ${parts[0]!} : ${parts[1]!})`;
}

function bestOption(body: Body, node: NodeOf<"options">): Code {
  return body.file.call(body, `${node.take === "max" ? "best" : "worst"}Option`, node, (inner) => {
    const { start, offer, end } = extremeOf(inner, node.take, body.layout.ranges.of(node));
    const offers = node.options.map(({ holds, value }) => {
      const gates = holds.kind === "literal" ? [] : [valueOf(inner, holds)];
      const { parts, isEager } = eagerly(inner, value, () => valueOf(inner, value));
      return offer(parts, gates, isEager);
    });
    return [start, ...offers, end];
  });
}
