// The expressions of a game, and questions about it that several analyses share.
import type { Expression } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { once } from "../tree/once.js";
import { expressionsOf } from "../tree/roots.js";

export const ruleExpressions = (game: Game): Expression[] =>
  game.rules.flatMap((rule) => rule.lines.map((line) => line.value));

/** What a copy of the card's bonus, or of its penalty, takes. */
export function partOf(card: Card, part: "bonus" | "penalty"): Expression[] {
  const { copy: _copy, convert: _convert, ...rules } = card;
  const others = part === "bonus" ? { blanks: [], penalty: [] } : { modify: [], clears: [], protects: [], bonus: [] };
  return expressionsOf({ ...rules, choices: [], ...others });
}

export const mayScoreInZone = (game: Game, card: Card): boolean =>
  game.zones.some((zone) => zone.scoring && card.zones.includes(zone.name));

export const hasBlanking = once((game: Game): boolean => game.cards.some((card) => card.blanks.length > 0));

/** Whether a choice, a rule or blanking can give some card other fields than it was printed with. */
export const changesCards = once((game: Game): boolean =>
  game.cards.some(
    (card) => card.copy || card.convert || card.choices.length + card.modify.length + card.whenBlanked.length > 0,
  ),
);

/** What the `modify` rules of all cards do. */
export const allChanges = once((game: Game) =>
  game.cards.flatMap((card) => card.modify.flatMap((rule) => rule.changes)),
);
