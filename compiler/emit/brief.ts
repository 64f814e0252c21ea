// Short forms for `explain`, where the size of the code matters more than its speed.
import { isMe } from "../analyse/expressions.js";
import { type Expression, HAND } from "../tree/expression.js";
import { someNode } from "../tree/walk.js";
import { type Code, code, join } from "./code.js";
import { isCheap } from "./expression.js";
import type { Body } from "./file.js";
import { predicateOf } from "./functions.js";

function isPlainFilter(body: Body, list: Expression): list is Expression & { kind: "filter" } {
  if (list.kind !== "filter" || list.list.kind !== "cards" || !isCheap(body, list.body)) return false;
  const readsOuterVariable = someNode(list.body, (node) => node.kind === "variable" && node.variable !== list.variable);
  return list.list.zone === HAND && isMe(list.list.seat) && list.list.unblanked && !readsOuterVariable;
}

/** The list as an array, if it is only the cards in the hand that pass a predicate, or several such lists. */
export function briefly(body: Body, list: Expression): Code | undefined {
  const parts = list.kind === "concat" ? list.lists : [list];
  if (!body.file.isBrief || !parts.every((part) => isPlainFilter(body, part))) return undefined;
  const arrays = parts.map(({ variable, body: test }) => {
    const self = someNode(test, (node) => ["self", "struck", "carries"].includes(node.kind)) ? [body.self()] : [];
    return code`inHand(${join([body.seat(), predicateOf(body.file, { variable, test }), ...self], ", ")})`;
  });
  body.loops++;
  return arrays.length > 1
    ? code`[${join(
        arrays.map((array) => code`...${array}`),
        ", ",
      )}]`
    : arrays[0];
}
