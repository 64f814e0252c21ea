// The cards that a box takes out of the game, which a game file says with a requirement.
import { evaluate } from "../facts/evaluate.js";
import { TRUE } from "../tree/build.js";
import type { Expression, NodeOf } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { conjunctsOf, isOwnHand, soughtBy } from "../tree/patterns.js";
import { nodesOf, replace } from "../tree/walk.js";
import { isSaid, knownOf } from "./sets.js";

/** The cards that `hand.every(…)` or `!hand.some(…)` forbids. */
function forbiddenBy(test: Expression): NodeOf<"filter"> | [] {
  const sought = test.kind === "not" ? soughtBy(test.operand) : undefined;
  return sought && isOwnHand(sought.list) ? sought : [];
}

/** The boxes with which this card breaks a requirement in every hand. */
export function barringBoxes(game: Game, card: Card): string[] {
  const facts = knownOf(card, (field) => isSaid(card, field));
  const bans = game.requires.flatMap(({ test, onScores }) => (onScores ? [] : conjunctsOf(test).flatMap(forbiddenBy)));
  const bars = ({ variable, body }: NodeOf<"filter">, box: string): boolean => {
    const withBox = replace(body, (node) => (node.kind === "inPlay" && node.box === box ? TRUE : undefined));
    return evaluate(withBox, new Map([[variable, facts]])) === true;
  };
  return [
    ...new Set(bans.flatMap((ban) => nodesOf([ban.body], "inPlay").flatMap(({ box }) => (bars(ban, box) ? box : [])))),
  ];
}
