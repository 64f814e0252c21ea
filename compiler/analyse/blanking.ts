// What a game's clear, protect and blank rules let the runtime leave out.
import type { FactsOf } from "../facts/index.js";
import type { Expression, Variable } from "../tree/expression.js";
import type { BlankRule, Card, Game, ProtectRule } from "../tree/game.js";
import { once } from "../tree/once.js";
import { allExpressions } from "../tree/roots.js";
import { children } from "../tree/walk.js";
import { matchingCards } from "./sets.js";

/** Whether a rule could tell that a card with no penalty has been cleared. */
export function seesIdleClears(game: Game, facts: FactsOf): boolean {
  const statusOf = (node: Expression, status: string): Variable | undefined => {
    const read = node.kind === "not" && status === "cleared" ? node.operand : node;
    return read.kind === "status" && read.status === status && read.card.kind === "variable"
      ? read.card.variable
      : undefined;
  };
  const sees = (node: Expression): boolean => {
    if (node.kind === "status" && node.status === "cleared") return true;
    if (node.kind !== "and" || facts(node).mayFail) return children(node).some(sees);
    const guarded = new Set(node.operands.flatMap((operand) => statusOf(operand, "hasPenalty") ?? []));
    return node.operands.some((operand) => !guarded.has(statusOf(operand, "cleared")!) && sees(operand));
  };
  return allExpressions(game).some(sees);
}

/** Whether every blank rule holds unless it is cleared, so that there is nothing to settle. */
export function blanksOutright(game: Game): boolean {
  const isPlain = ({ strategy, first, late, filter }: BlankRule): boolean =>
    strategy === "otherCards" &&
    !first &&
    !late &&
    matchingCards(game, filter).every((card) => card.blanks.length === 0);
  const isSpecial = ({ protects, whenBlanked, copy }: Card): boolean =>
    protects.length > 0 || whenBlanked.length > 0 || copy?.takes.penalty === true;
  return game.struckWords.length === 0 && game.cards.every((card) => !isSpecial(card) && card.blanks.every(isPlain));
}

const blanksLate = once((game: Game) => game.cards.some((card) => card.blanks.some(({ late }) => late)));

/**
 * Protection waits until a card is threatened. It runs with the clears if its filter may refuse the hand, or if late
 * rules blank, since by then the cards have changed.
 */
export const protectsEarly = (game: Game, facts: FactsOf, { filter, picks }: ProtectRule): boolean =>
  picks === null && (blanksLate(game) || facts(filter.test).mayFail);
