// Which cards no requirement can tell apart. A search then judges each mix of classes once, and not each hand.
import { factsOf } from "../facts/bounds.js";
import { type CardFacts, evaluate } from "../facts/evaluate.js";
import { reads, variablesOf } from "../facts/reads.js";
import type { Expression, Variable } from "../tree/expression.js";
import type { Game } from "../tree/game.js";
import { once } from "../tree/once.js";
import { children } from "../tree/walk.js";
import { isSaid, knownOf } from "./sets.js";

/** More questions than this would part the cards too finely to be of use. */
const MAX_QUESTIONS = 200;

const seesOrder = (test: Expression): boolean =>
  reads(test, "position", "at", "slice", "sideTo", "host", "slot", "attached", "neighbours", "x", "y");

/** The one card that a value is about, if it reads no other variable. */
function subjectOf(node: Expression): Variable | undefined {
  if (node.type.kind === "list" || node.type.kind === "card" || node.type.kind === "seat") return undefined;
  const [only, another] = variablesOf(node);
  return only?.type.kind === "card" && another === undefined ? only : undefined;
}

/** A number for each of `game.cards`. Undefined if more than the mix of classes can decide whether a hand is legal. */
export const requirementClasses = once((game: Game): number[] | undefined => {
  const { cards, requires } = game;
  if (requires.some(({ test, onScores }) => onScores || seesOrder(test) || factsOf(game)(test).mayFail))
    return undefined;
  const facts = cards.map((card) => knownOf(card, (field) => isSaid(card, field)));
  /** Each card's answer to each question that a requirement asks. */
  const answers: unknown[][] = [];
  let questions = 0;

  function ask(node: Expression): void {
    if (questions > MAX_QUESTIONS) return;
    const subject = subjectOf(node);
    if (subject) questions++;
    const known = subject && facts.map((card) => evaluate(node, new Map([[subject, card]])));
    if (known?.every((answer) => answer !== undefined)) return void answers.push(known);
    if (node.kind === "field" || node.kind === "has" || node.kind === "status") {
      questions++;
      const valueOn = (card: CardFacts) => (node.kind === "status" ? undefined : card.field(node.field));
      answers.push(facts.map((card, index) => (valueOn(card) === undefined ? { index } : valueOn(card))));
    }
    children(node).forEach(ask);
  }
  for (const { test } of requires) ask(test);
  if (questions > MAX_QUESTIONS) return undefined;

  const classes = new Map<string, number>();
  return cards.map((_, index) => {
    const key = JSON.stringify(answers.map((each) => each[index]));
    if (!classes.has(key)) classes.set(key, classes.size);
    return classes.get(key) ?? 0;
  });
});
