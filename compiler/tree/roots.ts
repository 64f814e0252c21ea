// The whole expressions of a game, each with the phase in which it runs.
import type { Expression, Field, Filter } from "./expression.js";
import type { Card, Choice, Game, Line } from "./game.js";
import { once } from "./once.js";
import { matchesOnlySelf } from "./patterns.js";

/**
 * `listed`: most requirements. `early`: up to blanking. `late`: late rules. `scored`: lines and all after them. In the
 * first and the last, no card changes while the expression is in use, so tallies and remembered values hold.
 */
export type Phase = "listed" | "early" | "late" | "scored";

export const isSteady = (phase: Phase): boolean => phase === "listed" || phase === "scored";

export interface Root {
  readonly value: Expression;
  readonly phase: Phase;
  /** The card that prints it. */
  readonly card?: Card | undefined;
  /** Who runs it, if not every `score`. Measuring a card works out its lanes and bits. */
  readonly onlyFor?: "tables" | "explain" | "search" | "measuring";
  /** Whether it runs for each card in the hand. */
  readonly isFilter?: boolean;
  /** In an early choice: those of its card that are made before it. */
  readonly earlierChoices?: readonly Field[];
}

export type Change = (root: Root) => Expression;

function mapCard(card: Card, change: Change): Card {
  const phaseOf = ({ late }: { late?: boolean }): Phase => (late ? "late" : "early");
  const withFilter = <Rule extends { readonly filter: Filter }>(rule: Rule, root?: Partial<Root>): Rule => {
    const test = change({
      value: rule.filter.test,
      phase: phaseOf(rule as object),
      card,
      isFilter: !matchesOnlySelf(rule.filter),
      ...root,
    });
    return { ...rule, filter: { ...rule.filter, test } };
  };
  const choice = (one: Choice, i: number): Choice => {
    const root = one.late ? {} : { earlierChoices: card.choices.slice(0, i).map(({ field }) => field) };
    if (one.from === "hand") return withFilter(one, root);
    if (one.from !== "expression") return one;
    return { ...one, options: change({ value: one.options, phase: phaseOf(one), card, ...root }) };
  };
  const line = (one: Line): Line => ({ ...one, value: change({ value: one.value, phase: "scored", card }) });
  return {
    ...card,
    choices: card.choices.map(choice),
    ...(card.copy && { copy: withFilter(card.copy) }),
    ...(card.convert && { convert: withFilter(card.convert) }),
    modify: card.modify.map((rule) => ({
      ...withFilter(rule),
      changes: rule.changes.map((one) => ({ ...one, value: change({ value: one.value, phase: phaseOf(rule), card }) })),
    })),
    clears: card.clears.map((rule) => withFilter(rule)),
    protects: card.protects.map((rule) => withFilter(rule)),
    blanks: card.blanks.map((rule) => ({
      ...withFilter(rule),
      ...(rule.voided && { voided: change({ value: rule.voided, phase: phaseOf(rule), card }) }),
    })),
    bonus: card.bonus.map(line),
    penalty: card.penalty.map(line),
  };
}

/** The same game with each expression that is run on a hand replaced. */
export function mapRoots(game: Game, change: Change): Game {
  const atTable = (value: Expression, phase: Phase): Expression => change({ value, phase, onlyFor: "tables" });
  const { rounds } = game;
  return {
    ...game,
    cards: game.cards.map((card) => mapCard(card, change)),
    rules: game.rules.map((rule) => ({
      ...rule,
      lines: rule.lines.map((line) => ({ ...line, value: change({ value: line.value, phase: "scored" }) })),
    })),
    requires: game.requires.map((one) => ({ ...one, test: atTable(one.test, one.onScores ? "scored" : "listed") })),
    wins: game.wins.map((one) => ({ ...one, test: atTable(one.test, "scored") })),
    tieBreaks: game.tieBreaks.map((one) => ({ ...one, value: atTable(one.value, "scored") })),
    ...(rounds?.until && { rounds: { ...rounds, until: atTable(rounds.until, "scored") } }),
  };
}

function found(visit: (change: Change) => unknown): Expression[] {
  const values: Expression[] = [];
  visit(({ value }) => (values.push(value), value));
  return values;
}

export const expressionsOf = (card: Card): Expression[] => found((change) => mapCard(card, change));
export const allExpressions = once((game: Game): Expression[] => found((change) => mapRoots(game, change)));
