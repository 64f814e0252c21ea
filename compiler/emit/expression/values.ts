// An expression of the tree as an expression of TypeScript. Anything that needs statements becomes a function.
import { CHANGING_CARDS, CHANGING_IDS } from "../../analyse/bounds.js";
import { keepsRounds } from "../../analyse/expressions.js";
import { mayReadOtherSeats } from "../../facts/reads.js";
import type * as Tree from "../../tree/expression.js";
import type { Expression, NodeOf, Variable } from "../../tree/expression.js";
import { isConstant, OPPOSITES } from "../../tree/patterns.js";
import { shapeOf } from "../../tree/shape.js";
import { call, Code, code, join, property, pure } from "../code.js";
import { inputNumber, maskOf, ruleProperty, scalarOf, serialOf, struckBit } from "../constants.js";
import { VERBS } from "../describe.js";
import { hasField, readField } from "../fields.js";
import { pascalCase } from "../names.js";
import { GAME_CARD, NO_CARD, PROBES, typeCode } from "../output.js";
import { rt } from "../runtime.js";
import { type Scope, SEAT, signature } from "../scope.js";
import { laneReader, measureName } from "../tallies.js";
import { arrayAtHand, build, constantList, isArray, isBrief, itemAt } from "./arrays.js";
import { accumulation, firstIndex, firstItem, mostMatched } from "./in-turn.js";
import { bitwise, histogram, lookup, union } from "./masks.js";
import { itself, placeValue, realCard, sideTo } from "./places.js";
import { bestOption, firstFound, isLength, lengthOf, matching, reduction } from "./reductions.js";
import { packed, sorted } from "./searches.js";
import { block, withValue } from "./statements.js";

/** For a node that takes statements: the name of a function for them, and how to write them. */
function asStatements(scope: Scope, node: Expression): readonly [string, (scope: Scope) => Code[]] | undefined {
  const named = (verb: string, ...nodes: Expression[]): string =>
    scope.nameFor(verb, nodes, verb === "has" ? "any" : verb);
  if (node.kind === "let")
    return [
      asStatements(scope, node.body)?.[0] ?? named("value", node),
      (inner) => withValue(inner, node, () => returning(inner, node.body)),
    ];
  if (node.kind === "reduce" && !isLength(scope, node))
    return [named(VERBS[node.operator], node.list), (inner) => reduction(inner, node)];
  if (node.kind === "firstFound") return [named("has", node.list), (inner) => firstFound(inner, node)];
  if (node.kind === "firstItem") return [named("first", node.list), (inner) => firstItem(inner, node)];
  if (node.kind === "accumulate") return [named("reduce", node.list), (inner) => accumulation(inner, node)];
  if (node.kind === "findIndex") return [named("indexIn", node.list), (inner) => firstIndex(inner, node)];
  if (node.kind === "mostMatched") return [named("matching", node.body), (inner) => mostMatched(inner, node)];
  if (node.kind === "union") return [named("setOf", node.list), (inner) => union(inner, node)];
  if (node.kind === "histogram") return [named("sumsBy", node.key), (inner) => histogram(inner, node)];
  if (node.kind === "options")
    return [`${node.take === "max" ? "best" : "worst"}Option`, (inner) => bestOption(inner, node)];
  if (node.kind === "matching" || node.kind === "countEach")
    return [named(node.kind === "matching" ? "hasEach" : node.kind, ...node.tests), (inner) => matching(inner, node)];
  if (node.kind === "pack" || node.kind === "packing")
    return [named(node.kind, node.list), (inner) => packed(inner, node)];
  if (node.kind === "sortBy") return [scope.nameFor("sortedBy", [node.body], "sorted"), (inner) => sorted(inner, node)];
  const isMade = node.type.kind === "list" && !isArray(scope, node) && !isBrief(scope, node);
  return isMade ? [named("list", node), (inner) => build(inner, node)] : undefined;
}

export const returning = (scope: Scope, node: Expression): Code[] =>
  asStatements(scope, node)?.[1](scope) ?? [code`return ${valueOf(scope, node)};`];

/** `parameters` are those of the call that the node leads to. */
export function valueOf(scope: Scope, node: Expression, parameters: readonly Variable[] = []): Code {
  const statements = asStatements(scope, node);
  if (statements) return scope.call(statements[0], node, statements[1]);
  const array = node.type.kind === "list" ? arrayAtHand(scope, node) : undefined;
  if (array) return array;
  const bits = bitsOf(scope, node.kind === "not" ? node.operand : node);
  if (bits) return node.kind === "not" ? code`(${bits} === 0)` : code`(${bits} !== 0)`;
  const { output } = scope;
  switch (node.kind) {
    case "literal":
      return scalarOf(output, node.value);
    case "variable":
      return scope.isLazy(node.variable) ? call(scope.variable(node.variable)) : scope.variable(node.variable);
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
      if (node.status === "position") return code`${scope.value(itself(node.card))}.position`;
      return call(rt.hasPenalty, scope.value(node.card));
    case "place":
      return placeValue(scope, node);
    case "filledSlots":
      return code`${realCard(scope, node.card)}.filledSlots`;
    case "sideTo":
      return sideTo(scope, node);
    case "printed":
      return code`(${scope.value(node.card)}.printed.face as ${GAME_CARD})`;
    case "total":
      return node.of.type.kind === "seat"
        ? code`${rt.checked}(${scope.value(node.of)}.total)`
        : call(
            rt.checked,
            call(
              keepsRounds(output.plan.written) ? rt.totalOfAnyCard : rt.totalOfCard,
              SEAT.name,
              scope.value(node.of),
            ),
          );
    case "finalTotal":
      return node.of.type.kind === "seat"
        ? code`${scope.value(node.of)}.total`
        : call(rt.finalTotalOf, scope.value(node.of));
    case "rule":
      return code`${scope.value(node.seat)}.${ruleProperty(output, node.name)}`;
    case "seatPosition":
      return call(rt.positionOfSeat, scope.value(node.seat));
    case "before":
      return code`${scope.value(node.seat)}.before`;
    case "carries": {
      const [from, lost] = node.part === "bonus" ? [code`bonusFrom`, rt.SILENCED] : [code`penaltyFrom`, rt.CLEARED];
      const [self, serial] = [scope.selfName, serialOf(output, output.plan.game.cards[node.card]!)];
      return code`(${self}.printed.${from}.serial === ${serial} && (${self}.state & ${lost}) === 0)`;
    }
    case "arithmetic":
      return arithmetic(scope, node);
    case "compare":
      return comparison(scope, node, false);
    case "not":
      return node.operand.kind === "compare"
        ? comparison(scope, node.operand, true)
        : code`!${scope.test(node.operand)}`;
    case "and":
    case "or":
      if (node.isBranchless) return branchless(scope, node);
      return code`(${join(
        node.operands.map((operand) => scope.test(operand)),
        node.kind === "and" ? " && " : " || ",
      )})`;
    case "if":
      if (node.isBranchless)
        return call(
          rt.picked,
          asBit(node.test, scope.test(node.test)),
          scope.value(node.ifTrue),
          scope.value(node.ifFalse),
        );
      return code`(${scope.value(node.test)} ? ${scope.value(node.ifTrue)} : ${scope.value(node.ifFalse)})`;
    case "table": {
      const index = call(rt.clamp, scope.value(node.index), node.items.length - 1);
      return code`${constantList(scope, node.items, node.type)}[${index}]!`;
    }
    case "reduce":
      return lengthOf(scope, node);
    case "includes":
      return call(rt.hasType, code`${scope.value((node.list as NodeOf<"field">).card)}.types`, scope.value(node.value));
    case "at":
      return itemAt(scope, node);
    case "tally":
      return laneReader(output, node, scope.value(node.seat));
    case "measured":
      return code`${scope.value(node.card)}.${measureName(output, node.index)}`;
    case "bitwise":
      return bitwise(scope, node);
    case "lookup":
      return lookup(scope, node);
    case "argument":
      return scope.binding(node.variable, scope.value(node.value), () =>
        valueOf(scope, node.body, [...parameters, node.variable]),
      );
    case "call":
      return scope.call(node.name, node, (inner) => returning(inner, node.value), parameters);
    case "remembered": {
      // One copy may count its steps where another does not.
      const known = output.once(
        `remembered ${node.id} ${shapeOf(node.value, node.keyed && [node.keyed.variable])}`,
        () => rememberer(scope, node),
      );
      const seat = node.seat ? scope.value(node.seat) : code`${SEAT.name}.seats[0]!`;
      return call(known, ...(node.key ? [scope.value(node.key), seat] : [seat]));
    }
    case "probe":
      return call(code`${PROBES}.hear`, node.id, ...[node.value, ...node.given].map((part) => scope.value(part)));
    case "metered":
      return code`(${call(rt.spend, node.steps)}, ${scope.value(node.value)})`;
    default:
      node.kind satisfies Lists | Statements | "hasTypes" | "struck";
      throw new Error(`Not one value: ${node.kind}`);
  }
}

type Statements =
  | Exclude<Tree.FoldKind, "reduce" | "at" | "includes">
  | "firstItem"
  | "let"
  | "options"
  | "firstFound"
  | "union"
  | "histogram";
type Lists =
  | ("seats" | "earlier" | "typesInPlay" | "cards" | "allPicked" | Tree.SelectKind | Tree.MakeKind)
  | ("typesHeld" | "longRuns" | "stretch" | "onCells" | "areas" | "walk" | "distinctBits");

/** For a test that asks whether any of some bits is set: those bits. */
function bitsOf(scope: Scope, node: Expression): Code | undefined {
  if (node.kind === "hasTypes") return code`(${scope.value(node.card)}.types & ${maskOf(scope.output, node.types)})`;
  if (node.kind === "struck") return code`(${scope.selfName}.struck & ${struckBit(scope.output, node.word)})`;
  if (node.kind !== "status" || (node.status !== "blanked" && node.status !== "cleared")) return undefined;
  const flags = node.status === "cleared" ? rt.CLEARED : code`(${rt.GONE} | ${rt.BLANKED})`;
  return code`(${scope.value(node.card)}.state & ${flags})`;
}

function inputOf(scope: Scope, { seat, name, type }: NodeOf<"input">): Code {
  if (name === CHANGING_CARDS) return code`${rt.changing}.cards`;
  if (name === CHANGING_IDS) return code`${rt.changing}.ids`;
  const given = code`${scope.value(seat)}.inputs[${inputNumber(scope.output, name)}]!`;
  return type.kind === "boolean" ? code`(${given} !== 0)` : given;
}

function rememberer(scope: Scope, { value, keyed, seat }: NodeOf<"remembered">): Code {
  const inner = scope.inner(value, { isBrief: false });
  const members = keyed ? [{ name: inner.variable(keyed.variable), type: code`number` }, SEAT] : [SEAT];
  const body = inner.whole(returning(inner, value.kind === "call" ? value.value : value));
  const parameters = signature(body, ...members).map(({ name, type }) => code`${name}: ${type}`);
  const work = join(block(code`(${join(parameters, ", ")}): ${typeCode(value.type)} =>`, body), "\n");
  const rest = seat && !mayReadOtherSeats(value) ? [work, true] : [work];
  const made = keyed ? call(rt.oncePerKey, keyed.low, keyed.high, ...rest) : call(rt.oncePerSeat, ...rest);
  const { name, doc } = inner.titleOf(
    value,
    `known${pascalCase(asStatements(inner, value)?.[0] ?? scope.nameFor("", [value]))}`,
  );
  return scope.output.declareConstant(name, pure(made), undefined, doc);
}

function arithmetic(scope: Scope, node: NodeOf<"arithmetic">): Code {
  const { operator } = node;
  const { needsCheck } = scope.facts(node);
  const [left, right] = [scope.value(node.left), scope.value(node.right)];
  if (node.isBranchless) return call(operator === "min" ? rt.lesser : rt.greater, left, right);
  if (operator === "min" || operator === "max") return code`Math.${property(operator)}(${left}, ${right})`;
  const divides = operator === "%" || operator === "div";
  const result = code`(${left} ${new Code(operator === "div" ? "/" : operator)} ${divides && needsCheck ? call(rt.divisor, right) : right})`;
  if (needsCheck && !divides) return code`${rt.checked}${result}`;
  // `| 0` also rules out -0, which would make the engine leave integers behind.
  const mayBeMinusZero =
    (operator === "*" || operator === "%") && (scope.facts(node.left).low < 0 || scope.facts(node.right).low < 0);
  return mayBeMinusZero || operator === "div" ? code`(${result} | 0)` : result;
}

/** A boolean as 1 or 0. On one that is stored, a bare `+` would be a call into the engine. */
const asBit = ({ kind }: Expression, value: Code): Code =>
  kind === "field" || kind === "measured" ? code`+((${value} as boolean) === true)` : code`+${value}`;

function branchless(scope: Scope, { kind, operands }: NodeOf<"and" | "or">): Code {
  const bits = operands.map((operand) => asBit(operand, scope.test(operand)));
  return code`((${join(bits, kind === "and" ? " & " : " | ")}) !== 0)`;
}

function comparison(scope: Scope, { operator, left, right }: NodeOf<"compare">, negated: boolean): Code {
  const isOfCards = left.type.kind === "card";
  const sideOf = (side: Expression): Code =>
    !isOfCards ? scope.value(side) : scope.setting.seesLooks ? realCard(scope, side) : scope.value(itself(side));
  let [a, b] = [sideOf(left), sideOf(right)];
  if (operator !== "===") return code`(${a} ${new Code(negated ? OPPOSITES[operator] : operator)} ${b})`;
  const sign = negated ? code`!==` : code`===`;
  if (left.type.kind === "boolean" && right.kind === "literal") return code`((${a} as boolean) ${sign} ${b})`;
  if (left.type.kind === "boolean") return code`(${asBit(left, a)} ${sign} ${asBit(right, b)})`;
  if (scope.facts(left).mayBeAbsent && scope.facts(right).mayBeAbsent) {
    const same = isOfCards ? call(rt.isSameCard, a, b, NO_CARD) : call(rt.isSameText, a, b);
    return negated ? code`!${same}` : same;
  }
  if (left.type.kind === "integer" || left.type.kind === "decimal") {
    // The type checker refuses a comparison of numbers that it believes it knows.
    const widen = (side: Expression, written: Code, other: Expression): Code => {
      const known = side.kind === "if" || scope.narrowed.has(written.text);
      if (isConstant(other) || other.kind === "if" || scope.narrowed.size > 0) scope.narrowed.add(written.text);
      return (side.kind === "literal" ? other.kind === "literal" : known) ? code`(${written} as number)` : written;
    };
    [a, b] = [widen(left, a, right), widen(right, b, left)];
  }
  return code`(${a} ${sign} ${b})`;
}
