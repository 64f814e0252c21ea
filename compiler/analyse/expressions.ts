// The expressions of a game, and questions about it that several analyses share.
import { anyReads, reads } from "../facts/reads.js";
import { mayBeOfEarlierRound } from "../facts/rounds.js";
import type { Expression } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { once } from "../tree/once.js";
import { allExpressions, expressionsOf } from "../tree/roots.js";
import { nodesOf } from "../tree/walk.js";

export const ruleExpressions = (game: Game): Expression[] =>
  game.rules.flatMap((rule) => rule.lines.map((line) => line.value));

export const keepsRounds = once((game: Game): boolean => anyReads(allExpressions(game), "earlier"));

/** Whether some rule asks in which cell a card of an earlier round lies. */
export const readsEarlierCells = (game: Game): boolean =>
  keepsRounds(game) &&
  nodesOf(allExpressions(game), "place").some(
    ({ member, card }) => ["x", "y"].includes(member) && mayBeOfEarlierRound(card),
  );

/** The game rules whose points something reads, and which a seat therefore keeps. */
export const keptRules = once((game: Game): ReadonlySet<string> => {
  const readers = allExpressions(game).filter((root) => reads(root, "rule"));
  return new Set(nodesOf(readers, "rule").map(({ name }) => name));
});

/**
 * For each game rule, whether every seat must get this far before any runs it. So it is for one that reads a total or
 * a rule. A position may skip the rules before the first such, so one that is kept cannot be among them.
 */
export function stageStarts(game: Game): boolean[] {
  let isFirstStage = true;
  return game.rules.map(({ name, lines }) => {
    const starts = lines.some(({ value }) => reads(value, "total")) || (isFirstStage && keptRules(game).has(name));
    isFirstStage &&= !starts;
    return starts;
  });
}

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
