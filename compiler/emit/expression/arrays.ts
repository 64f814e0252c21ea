// Lists as arrays, for where one is passed on, kept or read by index.
import { isMe } from "../../analyse/expressions.js";
import { isConstant } from "../../analyse/fold.js";
import { reads, sourcesOf } from "../../analyse/reads.js";
import { END, isLiteral, itemType } from "../../tree/build.js";
import { type Expression, HAND, type NodeOf } from "../../tree/expression.js";
import { call, type Code, code, join, list as listCode } from "../code.js";
import { absentOf, listOf } from "../constants.js";
import { readField } from "../fields.js";
import { typeCode } from "../output.js";
import { rt } from "../runtime.js";
import { lazyVariables, type Scope, SEAT, SELF, signature } from "../scope.js";
import { predicateName } from "./loops.js";
import { packed, sorted } from "./searches.js";
import { guarded, isCheap, kept, zoneOf } from "./statements.js";

/** Whether it is an array anyway, so that its length or an item costs no loop of its own. */
export function isArray(scope: Scope, list: Expression): boolean {
  if (scope.shortcut(list)?.kind === "remembered" || isConstant(list)) return true;
  if (list.kind === "cards") return list.zone !== HAND || !scope.mayBeGone;
  if (list.kind === "field" || list.kind === "allPicked")
    return list.field.kind === "pick" ? !scope.mayBeGone : !scope.output.analysis.storage.isMask(list.field);
  return ["variable", "seats", "typesInPlay", "at", "slice", "sortBy", "packing"].includes(list.kind);
}

export function arrayOf(scope: Scope, list: Expression): Code {
  if (!isArray(scope, list))
    return briefly(scope, list) ?? scope.call(scope.nameFor("list", [list]), list, (inner) => build(inner, list));
  switch (list.kind) {
    case "list":
      return listOf(
        scope.output,
        list.items.flatMap((item) => (item.kind === "literal" ? item.value : [])),
        itemType(list.type),
      );
    case "variable":
      return lazyVariables.has(list.variable) ? call(scope.variable(list.variable)) : scope.variable(list.variable);
    case "cards":
      return zoneOf(scope, list);
    case "field":
    case "allPicked":
      return readField(scope.output, scope.value(list.card), list.field);
    case "seats":
      return code`${SEAT.name}.seats`;
    case "typesInPlay":
      return code`${SEAT.name}.deck.types`;
    case "at":
      return itemAt(scope, list);
    case "slice": {
      const ends = isLiteral(list.to, END) ? [list.from] : [list.from, list.to];
      return call(code`${scope.value(list.list)}.slice`, ...ends.map((end) => scope.value(end)));
    }
    default: {
      const node = list as NodeOf<"groups" | "sortBy" | "pack" | "packing">;
      return (node.kind === "sortBy" ? sorted : packed)(scope, node);
    }
  }
}

export const itemAt = (scope: Scope, { list, index, type }: NodeOf<"at">): Code =>
  code`${rt.itemAt}<${typeCode(type)}>(${scope.value(list)}, ${scope.value(index)}, ${absentOf(scope.output, type)})`;

/** Statements that return the list as an array. */
export function build(scope: Scope, list: Expression): Code[] {
  const array = isArray(scope, list) ? scope.value(list) : briefly(scope, list);
  if (array) return [code`return ${array};`];
  const [items, type] = [scope.local("found"), itemType(list.type)];
  const loop = scope.each(list, { take: (item, gates) => guarded(gates, [code`${items}.push(${kept(item, type)});`]) });
  return [code`const ${items}: Array<${typeCode(type)}> = [];`, ...loop, code`return ${items};`];
}

function isPlainFilter(scope: Scope, list: Expression): list is Expression & { kind: "filter" } {
  if (list.kind !== "filter" || list.list.kind !== "cards" || !isCheap(scope, list.body)) return false;
  const readsOuter = [...sourcesOf(list)].some((source) => typeof source !== "string");
  return list.list.zone === HAND && isMe(list.list.seat) && list.list.unblanked && !readsOuter;
}

/** The short form of a list that is only the cards in the hand that pass a test, or several such lists. */
export function briefly(scope: Scope, list: Expression): Code | undefined {
  const parts = list.kind === "concat" ? list.lists : [list];
  if (!scope.setting.isBrief || !parts.every((part) => isPlainFilter(scope, part))) return undefined;
  const arrays = parts.map(({ variable, body: test }) => {
    const inner = scope.inner({ branchless: true });
    const card = { name: inner.variable(variable), type: SELF.type };
    const body = [code`return ${inner.value(test)};`];
    const parameters = signature(body, card, SELF, SEAT);
    const predicate = scope.output.share({
      ...inner.titleOf(test, predicateName(scope, test)),
      parameters,
      returns: code`boolean`,
      body,
    });
    return call(rt.inHand, SEAT.name, predicate, ...(reads(test, "self") ? [SELF.name] : []));
  });
  scope.loops++;
  return arrays.length > 1
    ? listCode([
        join(
          arrays.map((array) => code`...${array}`),
          ", ",
        ),
      ])
    : arrays[0];
}
