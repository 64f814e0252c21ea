// `card.printed` gives fields that all copies of a card share. Kept in a list or chosen by a test, it no longer says
// which card it came from, so a rule that asks that is refused.
import { leafType } from "../../tree/build.js";
import type { Expression } from "../../tree/expression.js";
import { once } from "../../tree/once.js";
import { isAtHand } from "../../tree/patterns.js";
import { children, someNode } from "../../tree/walk.js";

const holdsCards = ({ type }: Expression): boolean => leafType(type).kind === "card";

export const mayHoldPrint: (node: Expression) => boolean = once((node: Expression): boolean => {
  if (!holdsCards(node) || node.kind === "place" || node.kind === "field") return false;
  if (node.kind === "printed") return true;
  if (node.kind === "variable") return (node.variable.values ?? [node.variable.from ?? []].flat()).some(mayHoldPrint);
  if (node.kind === "map" || node.kind === "flatMap" || node.kind === "let") return mayHoldPrint(node.body);
  return ("list" in node ? [node.list] : children(node)).some(mayHoldPrint);
});

/** The card behind `printed`, where that is in plain sight. */
function behind(node: Expression): Expression {
  const [value, another] = (node.kind === "variable" && node.variable.values) || [];
  if (value && !another && isAtHand(value)) return behind(value);
  return node.kind === "printed" ? behind(node.card) : node;
}

/** The parts of which the node asks which card they are, or where they lie. */
function identified(node: Expression): readonly Expression[] {
  if (node.kind === "compare" || node.kind === "sideTo" || node.kind === "place") return children(node).map(behind);
  if (node.kind === "status") return node.status === "position" ? [behind(node.card)] : [];
  if (node.kind === "groups") return [node.body];
  if (node.kind === "includes") return [node.list, behind(node.value)];
  return node.kind === "distinct" || node.kind === "pack" ? [node.list] : [];
}

export const asksWhichPrint = (root: Expression): boolean =>
  someNode(root, ({ kind }) => kind === "printed") && someNode(root, (node) => identified(node).some(mayHoldPrint));
