// What `best` and a search know about the rules, so that they can skip most combinations of choices.
import { INTEGER, input, ME } from "../tree/build.js";
import type { Expression } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { Bounder, type Side } from "./bounds.js";
import { matchesOnlySelf, ruleExpressions } from "./expressions.js";
import { fold } from "./fold.js";
import { choiceKeys } from "./order.js";
import { type Ranges, SLACK } from "./ranges.js";
import { requirementFacts } from "./requirements.js";
import type { Root } from "./roots.js";
import { seesIdleClears } from "./rule-bits.js";
import { copiesRules, mayModify } from "./sets.js";
import { cardSight, type Sight, sightOf } from "./sight.js";

/** The terms of the most and the least that some lines can be worth. */
export type Limits = Readonly<Record<"most" | "least", readonly Expression[]>>;

export interface CardBounds {
  readonly bonus: Limits | undefined;
  readonly penalty: Limits | undefined;
  readonly copiesFreely: boolean;
  readonly modifiesFreely: boolean;
}

export interface SearchFacts {
  /** Only in a game where `best` merges options. */
  readonly sights: { readonly cards: readonly Sight[]; readonly rules: Sight } | undefined;
  readonly idleClears: boolean;
  /** Only in a game with choices. */
  readonly bounds: { readonly cards: readonly CardBounds[]; readonly rules: Limits | undefined } | undefined;
  readonly safeties: ReturnType<typeof requirementFacts>;
}

function modifiesFreely(game: Game, card: Card): boolean {
  if (!mayModify(game, card)) return false;
  const changesPoints = card.modify.some((rule) =>
    rule.changes.some(({ field }) => field.kind === "builtin" && field.name === "points"),
  );
  return changesPoints || copiesRules(card) || !card.modify.every((rule) => matchesOnlySelf(rule.filter));
}

export function findSearchFacts(game: Game, ranges: Ranges, prepare: (root: Root) => Expression): SearchFacts {
  const limitsOf = (lines: readonly Expression[], card?: Card): Limits | undefined => {
    const limit = (side: Side): Expression[] => {
      const bounder = new Bounder(ranges, input(ME, SLACK, INTEGER));
      const bounds = lines.map((line) => bounder.ofLine(fold(line, ranges), side));
      return bounds.map((value) => prepare({ value, phase: "early", card, onlyFor: "search" }));
    };
    return lines.length > 0 ? { most: limit(1), least: limit(-1) } : undefined;
  };
  const boundsOf = (card: Card): CardBounds => ({
    bonus: limitsOf(
      card.bonus.map(({ value }) => value),
      card,
    ),
    penalty: limitsOf(
      card.penalty.map(({ value }) => value),
      card,
    ),
    copiesFreely: card.copy?.takes.points === true || copiesRules(card),
    modifiesFreely: modifiesFreely(game, card),
  });
  const merges = game.cards.some((card) => card.convert || (card.copy && card.copy.from !== "hand"));
  const hasChoices = game.cards.some((card) => choiceKeys(card).length > 0);
  return {
    sights: merges
      ? { cards: game.cards.map((card) => cardSight(game, card)), rules: sightOf(game, ruleExpressions(game)) }
      : undefined,
    idleClears: seesIdleClears(game),
    bounds: hasChoices ? { cards: game.cards.map(boundsOf), rules: limitsOf(ruleExpressions(game)) } : undefined,
    safeties: requirementFacts(game),
  };
}
