// What `best` and a search know about the rules, so that they can skip most combinations of choices.
import { BOUNDLESS } from "../../runtime/best/bounds.js";
import type { RuleGuide } from "../../runtime/best/guide.js";
import type { Expression, Field } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { expressionsOf } from "../tree/walk.js";
import { Bounder, type Side } from "./bounds.js";
import { actsOn, choiceGuides, combinedBy, EVERY_BIT, readsOf, writesOf } from "./choice-reach.js";
import { allExpressions, matchesOnlySelf, nodesOf, ruleExpressions } from "./expressions.js";
import { fold } from "./fold.js";
import { readsOtherSeats } from "./needs.js";
import { cardOrderCounts, choiceKeys } from "./order.js";
import type { Ranges } from "./ranges.js";
import { requirementFacts } from "./requirements.js";
import type { Root } from "./roots.js";
import { seesIdleClears } from "./rule-bits.js";
import { copiesRules } from "./sets.js";
import { cardSight, type Sight, sightOf } from "./sight.js";
import { StepCounter } from "./steps.js";
import { textSightOf, textsWithBits } from "./text-sight.js";

/** The terms of the most and the least that some lines can be worth. */
export type Limits = Readonly<Record<"most" | "least", readonly Expression[]>>;

/** Of the rules of one card, or of the game's own. */
export interface RuleFacts {
  /** Only in a game where cards copy or convert. */
  readonly sight: Sight | undefined;
  readonly bonus?: Limits | undefined;
  readonly penalty?: Limits | undefined;
  /** What the runtime takes as it is. */
  readonly plain: Partial<RuleGuide>;
}

export interface ChoiceFacts {
  readonly cards: readonly RuleFacts[];
  readonly rules: RuleFacts;
  readonly table: RuleFacts;
  readonly texts: readonly string[];
  readonly modified: readonly Field[];
  readonly idleClears: boolean;
  readonly seesOrder: boolean;
}

export interface SearchFacts {
  /** Only in a game with choices. */
  readonly choices: ChoiceFacts | undefined;
  readonly safeties: ReturnType<typeof requirementFacts>;
}

/** How many cards the early or late `modify` rules that a card carries may change. */
function slackOf(card: Card, isLate: boolean, mayCopySome: boolean): number {
  const rules = card.modify.filter(({ late }) => late === isLate);
  const changesPoints = rules.some((rule) =>
    rule.changes.some(({ field }) => field.kind === "builtin" && field.name === "points"),
  );
  const isFree = changesPoints || !rules.every((rule) => matchesOnlySelf(rule.filter));
  return isFree || (mayCopySome && card.copy?.takes.bonus) ? BOUNDLESS : Math.min(rules.length, 1);
}

const valuesOf = (lines: readonly { readonly value: Expression }[]): Expression[] => lines.map(({ value }) => value);

const hasRuns = (roots: readonly Expression[]): boolean => nodesOf(roots, "runs").length > 0;

/** A card that may copy rules from outside the hand may see anything. */
const SEES_ALL = { tells: EVERY_BIT, reads: EVERY_BIT, far: true, actsOn: EVERY_BIT, combines: [EVERY_BIT] };

function findChoiceFacts(game: Game, ranges: Ranges, prepare: (root: Root) => Expression): ChoiceFacts {
  const counter = new StepCounter(game, ranges);
  const retypes = game.cards.some((card) => card.convert ?? card.copy);
  const modifies = game.cards.flatMap((card) => card.modify);
  const [hasEarly, hasLate] = [false, true].map((isLate) => modifies.some(({ late }) => late === isLate));

  const limitsOf = (bounder: Bounder, lines: readonly Expression[], card?: Card): Limits | undefined => {
    const limit = (side: Side): Expression[] => {
      const bounds = lines.map((line) => bounder.ofLine(fold(line, ranges), side));
      return bounds.map((value) => prepare({ value, phase: "scored", card, onlyFor: "search" }));
    };
    return lines.length > 0 ? { most: limit(1), least: limit(-1) } : undefined;
  };

  const ofGame = (roots: readonly Expression[], more?: Partial<RuleGuide>): RuleFacts => ({
    sight: retypes ? sightOf(game, roots) : undefined,
    plain: { ...textSightOf(game, roots), reads: readsOf(game, roots), ...counter.of(roots), ...more },
  });

  const ofCard = (card: Card): RuleFacts => {
    const roots = expressionsOf(card);
    const { takes, from } = card.copy ?? {};
    const bounder = new Bounder(ranges);
    const [bonus, penalty] = [card.bonus, card.penalty].map((lines) => limitsOf(bounder, valuesOf(lines), card));
    return {
      sight: retypes ? cardSight(game, card) : undefined,
      bonus,
      penalty,
      plain: {
        ...textSightOf(game, roots, card),
        reads: readsOf(game, roots),
        far: roots.some(readsOtherSeats),
        takes: takes && { ...takes, rules: copiesRules(card) },
        choices: choiceGuides(game, card),
        writes: writesOf(game, card),
        actsOn: actsOn(game, card),
        combines: combinedBy(game, ranges, valuesOf([...card.bonus, ...card.penalty])),
        hasRuns: hasRuns(roots),
        needsAllCards: bounder.needsAllCards,
        earlySlack: slackOf(card, false, hasEarly!),
        lateSlack: slackOf(card, true, hasLate!),
        ...counter.ofCard(card),
        ...(copiesRules(card) && from !== "hand" && SEES_ALL),
      },
    };
  };

  const rules = ruleExpressions(game);
  const bounder = new Bounder(ranges);
  const bonus = limitsOf(bounder, rules);
  const ofRules = {
    combines: combinedBy(game, ranges, rules),
    hasRuns: hasRuns(rules),
    needsAllCards: bounder.needsAllCards,
  };
  const takesByPlace = (["at", "slice"] as const).some((kind) => nodesOf(allExpressions(game), kind).length > 0);
  return {
    cards: game.cards.map(ofCard),
    rules: { ...ofGame(rules, ofRules), bonus },
    table: ofGame([...valuesOf(game.tieBreaks), ...(game.rounds?.until ? [game.rounds.until] : [])]),
    texts: textsWithBits(game),
    modified: [...new Set(modifies.flatMap((rule) => rule.changes.map(({ field }) => field)))],
    idleClears: seesIdleClears(game),
    seesOrder: takesByPlace || game.slots.length > 0 || game.grid !== undefined || cardOrderCounts(game),
  };
}

export function findSearchFacts(game: Game, ranges: Ranges, prepare: (root: Root) => Expression): SearchFacts {
  const hasChoices = game.cards.some((card) => choiceKeys(card).length > 0);
  return { choices: hasChoices ? findChoiceFacts(game, ranges, prepare) : undefined, safeties: requirementFacts(game) };
}
