// What rules can see of ids and types, so that `best` tries only choices that some held card can tell apart.
import type { Expression } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { children } from "../tree/walk.js";
import { once } from "../tree/once.js";
import { isBuiltin, isOwnHand, isVariable, literalTest, unfiltered } from "../tree/patterns.js";
import { allChanges } from "./expressions.js";
import { copiesRules } from "./sets.js";

export interface CardTests {
  readonly ids: Set<string>;
  /** Each is a question: has the card any of these types? */
  readonly types: string[][];
  comparesIds: boolean;
  anyId: boolean;
  anyType: boolean;
}

/** Once types can be taken away, having one type of a group is no longer as good as having another. */
const removesTypes = once((game: Game) =>
  allChanges(game).some(({ operation, field }) => operation === "remove" && field.name === "types"),
);

/** `card` is the one that these expressions are printed on, if any. */
export function cardTestsOf(game: Game, roots: readonly Expression[], card?: Card): CardTests {
  const tests: CardTests = { ids: new Set(), types: [], comparesIds: false, anyId: false, anyType: false };

  const lookAtGroup = (kind: "and" | "or", operands: readonly Expression[]): void => {
    const groups = new Map<unknown, string[]>();
    for (const operand of operands) {
      const asked = kind === "or" ? operand : operand.kind === "not" ? operand.operand : undefined;
      const { subject, literal } = (asked && literalTest(asked)) ?? {};
      if (literal && subject && isBuiltin(subject, "types") && subject.card.kind === "variable") {
        groups.set(subject.card.variable, [...(groups.get(subject.card.variable) ?? []), String(literal.value)]);
      } else look(operand);
    }
    tests.types.push(...groups.values());
  };

  const look = (node: Expression): void => {
    const { subject, literal } = literalTest(node) ?? {};
    if (literal && subject && (isBuiltin(subject, "id") || isBuiltin(subject, "types"))) {
      if (subject.field.name === "id") tests.ids.add(String(literal.value));
      else tests.types.push([String(literal.value)]);
      return look(subject.card);
    }
    if ((node.kind === "and" || node.kind === "or") && !removesTypes(game))
      return lookAtGroup(node.kind, node.operands);
    if (node.kind === "reduce" && node.list.kind === "distinct" && node.list.list.kind === "map") {
      const { list, variable, body } = node.list.list;
      if (isBuiltin(body, "id") && isVariable(body.card, variable) && isOwnHand(unfiltered(list))) {
        tests.comparesIds = true;
        return look(list);
      }
    }
    tests.anyId ||= isBuiltin(node, "id");
    tests.anyType ||= isBuiltin(node, "types");
    children(node).forEach(look);
  };

  // A card that may copy rules from the boxes may see anything. Its own filter sees only printed cards.
  const fromBoxes = card?.copy?.from === "hand" ? undefined : card?.copy;
  if (fromBoxes && copiesRules(card!)) return { ...tests, anyId: true, anyType: true };
  for (const root of roots) if (root !== fromBoxes?.filter.test) look(root);
  return tests;
}
