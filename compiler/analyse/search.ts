// What `best` and a search know about the rules, so that they can skip most combinations of choices.
import { BOUNDLESS } from "../../runtime/best/bounds.js";
import { type RuleGuide, USUAL_CARDS } from "../../runtime/best/guide.js";
import type { Safety } from "../../runtime/best/kernel.js";
import { boundsOf, factsOf } from "../facts/bounds.js";
import { fold } from "../facts/fold.js";
import { factsWithin } from "../facts/index.js";
import { anyReads, readsOtherSeats } from "../facts/reads.js";
import { workOf } from "../facts/steps.js";
import { type Expression, type Field, HAND } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { matchesOnlySelf } from "../tree/patterns.js";
import { allExpressions, expressionsOf } from "../tree/roots.js";
import { seesIdleClears } from "./blanking.js";
import { boundOfLine, type Side } from "./bounds.js";
import { actsOn, choiceGuides, combinedBy, EVERY_BIT, writesOf } from "./choice-reach.js";
import { ruleExpressions } from "./expressions.js";
import { cardOrderCounts, choiceKeys } from "./order.js";
import { safetiesOf } from "./requirements.js";
import { copiesRules } from "./sets.js";
import { cardTestsOf, type CardTests } from "./card-tests.js";
import { textTestsOf, textsWithBits } from "./text-tests.js";

/** The terms of the most and the least that some lines can be worth. */
export type Limits = Readonly<Record<"most" | "least", readonly Expression[]>>;

/** Of the rules of one card, or of the game's own. */
export interface RuleFacts {
  /** Only in a game where cards copy or convert. */
  readonly cardTests: CardTests | undefined;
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
  readonly safeties: readonly Safety[];
}

/** How many cards the early or late `modify` rules that a card carries may change. */
function changesByRules(card: Card, isLate: boolean, mayCopySome: boolean): number {
  const rules = card.modify.filter(({ late }) => late === isLate);
  const changesPoints = rules.some((rule) =>
    rule.changes.some(({ field }) => field.kind === "builtin" && field.name === "points"),
  );
  const isFree = changesPoints || !rules.every((rule) => matchesOnlySelf(rule.filter));
  return isFree || (mayCopySome && card.copy?.takes.bonus) ? BOUNDLESS : Math.min(rules.length, 1);
}

const valuesOf = (lines: readonly { readonly value: Expression }[]): Expression[] => lines.map(({ value }) => value);

const tableExpressions = ({ tieBreaks, wins, rounds }: Game): Expression[] => [
  ...valuesOf(tieBreaks),
  ...wins.map(({ test }) => test),
  ...(rounds?.until ? [rounds.until] : []),
];

/** A card that may copy rules from outside the hand may see anything. */
const SEES_ALL = { namedTexts: EVERY_BIT, readsOtherSeats: true, actsOn: EVERY_BIT, combines: [EVERY_BIT] };

function findChoiceFacts(game: Game): ChoiceFacts {
  const facts = factsOf(game);
  const retypes = game.cards.some((card) => card.convert ?? card.copy);
  const modifies = game.cards.flatMap((card) => card.modify);
  const [hasEarly, hasLate] = [false, true].map((isLate) => modifies.some(({ late }) => late === isLate));

  const limitsOf = (lines: readonly Expression[]): Limits | undefined => {
    const limit = (side: Side): Expression[] => lines.map((line) => boundOfLine(facts, fold(line, facts), side));
    return lines.length > 0 ? { most: limit(1), least: limit(-1) } : undefined;
  };

  /** Of some expressions, and the lines among them. */
  const ofAny = (roots: readonly Expression[], lines: readonly Expression[], card?: Card): RuleFacts => ({
    cardTests: retypes ? cardTestsOf(game, roots, card) : undefined,
    plain: { ...textTestsOf(game, roots, card), combines: combinedBy(game, lines), hasRuns: anyReads(roots, "runs") },
  });

  const ofCard = (card: Card): RuleFacts => {
    const roots = expressionsOf(card);
    const { takes, from } = card.copy ?? {};
    const { cardTests, plain } = ofAny(roots, valuesOf([...card.bonus, ...card.penalty]), card);
    return {
      cardTests,
      bonus: limitsOf(valuesOf(card.bonus)),
      penalty: limitsOf(valuesOf(card.penalty)),
      plain: {
        ...plain,
        readsOtherSeats: roots.some(readsOtherSeats),
        takes: takes && { ...takes, rules: copiesRules(card) },
        choices: choiceGuides(game, card),
        writes: writesOf(game, card),
        actsOn: actsOn(game, card),
        earlyChanges: changesByRules(card, false, hasEarly!),
        lateChanges: changesByRules(card, true, hasLate!),
        ...(copiesRules(card) && from !== "hand" && SEES_ALL),
      },
    };
  };

  const rules = ruleExpressions(game);
  return {
    cards: game.cards.map(ofCard),
    rules: { ...ofAny(rules, rules), bonus: limitsOf(rules) },
    table: ofAny(tableExpressions(game), []),
    texts: textsWithBits(game),
    modified: [...new Set(modifies.flatMap((rule) => rule.changes.map(({ field }) => field)))],
    idleClears: seesIdleClears(game, facts),
    seesOrder:
      anyReads(allExpressions(game), "at", "slice") ||
      game.slots.length > 0 ||
      game.grid !== undefined ||
      cardOrderCounts(game),
  };
}

export function findSearchFacts(game: Game): SearchFacts {
  const hasChoices = game.cards.some((card) => choiceKeys(card).length > 0);
  return { choices: hasChoices ? findChoiceFacts(game) : undefined, safeties: safetiesOf(game) };
}

/** The cost of rules is judged at `USUAL_CARDS` and at this many, and grows as a power of the number of cards. */
const MANY_CARDS = 64;

/** Adds what the rules of `game`, as they are emitted, cost. `best` counts that against its limit. */
export function withSteps(choices: ChoiceFacts, game: Game, written: Game): ChoiceFacts {
  const bounds = boundsOf(written);
  const longest = [HAND, ...game.zones.map(({ name }) => name)].map((zone) => bounds.cardsIn(zone));
  const many = Math.max(USUAL_CARDS + 1, Math.min(MANY_CARDS, Math.max(...longest)));
  const counters = [USUAL_CARDS, many].map((size) => {
    const shorten = ({ kind }: Expression) =>
      kind === "cards" ? size : kind === "field" || kind === "place" ? USUAL_CARDS : undefined;
    // Paths pay as they are walked.
    const { steps } = workOf(factsWithin({ ...bounds, seats: game.players.max, paths: size, shorten }));
    const sum = (roots: readonly Expression[]): number => roots.reduce((all, root) => all + steps(root), 0);
    return (lines: readonly Expression[], tests: readonly Expression[] = []) =>
      sum(lines) + size * (sum(tests) + tests.length);
  });
  const ofCards = game.cards.map((card) => {
    const tests = expressionsOf({ ...card, bonus: [], penalty: [] });
    return counters.map((count) => count(valuesOf([...card.bonus, ...card.penalty]), tests));
  });
  const ofAnyCard = counters.map((_, i) => ofCards.reduce((most, steps) => Math.max(most, steps[i]!), 0));
  const weighed = (facts: RuleFacts, [few = 0, more = 0]: readonly number[]): RuleFacts => {
    const growth = more > few && few > 0 ? Math.log(more / few) / Math.log(many / USUAL_CARDS) : 0;
    return { ...facts, plain: { ...facts.plain, steps: Math.round(few), growth: Math.round(growth * 4) / 4 } };
  };
  const costOf = (roots: readonly Expression[]): number[] => counters.map((count) => count(roots));
  // What a copy of a held card adds is known only once the hand is.
  const copiesAny = (card: Card): boolean => copiesRules(card) && card.copy!.from !== "hand";
  return {
    ...choices,
    cards: choices.cards.map((facts, i) => weighed(facts, copiesAny(game.cards[i]!) ? ofAnyCard : ofCards[i]!)),
    rules: weighed(choices.rules, costOf(ruleExpressions(game))),
    table: weighed(choices.table, costOf(tableExpressions(game))),
  };
}
