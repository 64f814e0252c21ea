// Lists as arrays, for where one is passed on, kept or read by index.
import { END, isLiteral, itemType } from "../../tree/build.js";
import { type Expression, HAND, type NodeOf, type Type } from "../../tree/expression.js";
import { isConstant, isOwnHand } from "../../tree/patterns.js";
import { call, type Code, code, join } from "../code.js";
import { absentOf, listOf } from "../constants.js";
import { readField } from "../fields.js";
import { typeCode } from "../output.js";
import { rt } from "../runtime.js";
import { type Scope, SEAT } from "../scope.js";
import { arrowOf } from "./searches.js";
import { guarded, keepEach, zoneOf } from "./statements.js";

export const ARRAYS = [
  "variable",
  "seats",
  "earlier",
  "typesInPlay",
  "at",
  "firstItem",
  "slice",
  "sortBy",
  "packing",
  "remembered",
  "histogram",
  "probe",
] as const;

/** Whether it is an array anyway, so that its length or an item costs no loop of its own. */
export function isArray(scope: Scope, list: Expression): boolean {
  if (list.kind === "cards") return list.zone !== HAND || !scope.mayBeGone;
  if (list.kind === "field" || list.kind === "allPicked")
    return list.field.kind === "pick" ? !scope.mayBeGone : !scope.output.plan.storage.isMask(list.field);
  if (list.kind === "metered") return list.pairs === 0 && isArray(scope, list.value);
  return isConstant(list) || ARRAYS.some((kind) => kind === list.kind);
}

export function constantList(scope: Scope, items: readonly Expression[], of: Type): Code {
  const values = items.map((item) => (item as NodeOf<"literal">).value);
  return listOf(scope.output, values, of, scope.topic);
}

/** The array of a list that is one anyway, where that takes no statements. */
export function arrayAtHand(scope: Scope, list: Expression): Code | undefined {
  if (!isArray(scope, list)) return briefly(scope, list);
  if (list.kind === "list") return constantList(scope, list.items, itemType(list.type));
  if (list.kind === "cards") return zoneOf(scope, list);
  if (list.kind === "field" || list.kind === "allPicked")
    return readField(scope.output, scope.value(list.card), list.field);
  if (list.kind === "seats") return code`${SEAT.name}.seats`;
  if (list.kind === "earlier") return code`${scope.value(list.seat)}.earlier`;
  if (list.kind === "typesInPlay") return code`${SEAT.name}.deck.types`;
  if (list.kind === "metered") return call(rt.paidFor, scope.value(list.value), list.steps);
  if (list.kind !== "slice") return undefined;
  const ends = isLiteral(list.to, END) ? [list.from] : [list.from, list.to];
  return call(code`${scope.value(list.list)}.slice`, ...ends.map((end) => scope.value(end)));
}

export const itemAt = (scope: Scope, { list, index, type }: NodeOf<"at">): Code =>
  list.kind === "list" && list.items.length === 0 && index.kind === "literal"
    ? absentOf(scope.output, type)
    : code`${rt.itemAt}(${scope.value(list)}, ${scope.value(index)}, ${absentOf(scope.output, type)})`;

/** Statements that make a new array of the list, and return it. */
export function build(scope: Scope, list: Expression): Code[] {
  const items = scope.local("found");
  const take = (item: Code, tests: readonly Code[]): Code[] => guarded(tests, [code`${items}.push(${item});`]);
  const loop = keepEach(scope, list, (sink) => scope.each(list, sink), { take });
  return [code`const ${items}: Array<${typeCode(itemType(list.type))}> = [];`, ...loop, code`return ${items};`];
}

const isOfHand = (list: Expression): list is NodeOf<"filter"> =>
  list.kind === "filter" && isOwnHand(list.list) && list.list.unblanked;

export const isBrief = (scope: Scope, list: Expression): boolean =>
  scope.setting.isBrief === true && (list.kind === "concat" ? list.lists : [list]).every(isOfHand);

/** The short form of a list that is only the cards in the hand that pass a test, or several such lists. */
function briefly(scope: Scope, list: Expression): Code | undefined {
  if (!isBrief(scope, list)) return undefined;
  const parts = (list.kind === "concat" ? list.lists : [list]).filter(isOfHand);
  const arrays = parts.map(({ variable, body }) => call(rt.inHand, SEAT.name, arrowOf(scope, [variable], body)));
  return arrays.length > 1
    ? code`[${join(
        arrays.map((array) => code`...${array}`),
        ", ",
      )}]`
    : arrays[0];
}
