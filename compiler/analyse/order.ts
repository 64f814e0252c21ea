// Whether putting the same cards in another order can change a score.
import { HAND, type Expression } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { children, expressionsOf, someNode } from "../tree/walk.js";
import { ruleExpressions } from "./expressions.js";

const isPosition = (node: Expression): boolean => node.kind === "status" && node.status === "position";

/** The keys of a card's entry that are choices. */
export function choiceKeys(card: Card): string[] {
  const offered = {
    copy: card.copy,
    convert: card.convert,
    clear: card.clears.some(({ picks }) => picks !== null),
    protect: card.protects.some(({ picks }) => picks !== null),
  };
  const builtIn = Object.entries(offered).flatMap(([name, has]) => (has ? name : []));
  return [...builtIn, ...card.choices.map(({ field }) => field.name)];
}

/** Whether this is `hand.filter(c => c.id === <its own id> && c.position < self.position)`, or much the same. */
function ranksAmongTwins(node: Expression, { id }: Card): boolean {
  if (node.kind !== "filter" || node.body.kind !== "and") return false;
  const { list, variable, body } = node;
  if (list.kind !== "cards" || list.zone !== HAND || list.seat.kind !== "seat" || list.seat.which !== "me")
    return false;

  const isItem = (card: Expression): boolean => card.kind === "variable" && card.variable === variable;
  const isTwinTest = (test: Expression): boolean =>
    test.kind === "compare" &&
    test.operator === "===" &&
    children(test).some((side) => side.kind === "literal" && side.value === id) &&
    children(test).some((side) => side.kind === "field" && side.field.name === "id" && isItem(side.card));
  const isRankTest = (test: Expression): boolean =>
    test.kind === "compare" &&
    children(test).every((side) => isPosition(side) && children(side).every((of) => of.kind === "self" || isItem(of)));
  return (
    body.operands.some(isTwinTest) && body.operands.every((test) => isRankTest(test) || !someNode(test, isPosition))
  );
}

/** A rule that only ranks a card among identical twins decides which twin is paid, and leaves the total alone. */
export function cardOrderCounts(game: Game): boolean {
  const ofGame = [
    ...ruleExpressions(game),
    ...game.requires.map(({ test }) => test),
    ...game.tieBreaks.map(({ value }) => value),
  ];
  if (ofGame.some((root) => someNode(root, isPosition))) return true;

  const hasChoices = game.cards.some((card) => choiceKeys(card).length > 0);
  return game.cards.some((card) => {
    const twinsAreAlike =
      !hasChoices && card.inputs.length + card.counts.length === 0 && card.zones.every((zone) => zone === HAND);
    const lines = new Set(twinsAreAlike ? [...card.bonus, ...card.penalty].map(({ value }) => value) : []);
    const dependsOnOrder = (node: Expression): boolean =>
      isPosition(node) || (!ranksAmongTwins(node, card) && children(node).some(dependsOnOrder));
    return expressionsOf(card).some((root) => (lines.has(root) ? dependsOnOrder(root) : someNode(root, isPosition)));
  });
}
