// All that the passes work on, and the few ways in which they walk it.
import { mapReason, type Reason, type Reasons } from "../analyse/reasons.js";
import type { Limits, RuleFacts, SearchFacts } from "../analyse/search.js";
import type { Storage } from "../analyse/storage.js";
import type { FactsOf } from "../facts/index.js";
import type { Expression, Lane, Word } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { type Change, mapRoots, type Root } from "../tree/roots.js";
import { inPlaceOf, isLambda, mapChildren } from "../tree/walk.js";

export interface RuleBit {
  readonly bit: number;
  readonly verb: "clears" | "strikes" | "blanks" | "blankedWith" | "blankedWithout";
  /** The first card with this rule. */
  readonly owner: Card;
  /** Whether the rule matches `self`. */
  readonly test: Expression;
  /** On a blank rule that changes when the first word is struck: which of its two forms this is. */
  readonly whenStruck?: boolean;
}

export interface LineBit {
  readonly word: number;
  readonly bit: number;
  /** The lines run only if the hand holds one of the cards with these indexes. Undefined if they always run. */
  readonly needed: ReadonlySet<number> | undefined;
}

/** A word, with the zones that are added up besides the hand, and whether each card notes the sum of those before it. */
export interface Tally {
  readonly word: Word;
  readonly lanes: readonly Lane[];
  readonly zones: ReadonlySet<string>;
  readonly isRunning: boolean;
  /** Whether only cards of later boxes read it, so that it is not added up in a game with the first box alone. */
  readonly isOfLaterBoxes: boolean;
}

export interface Program {
  readonly game: Game;
  readonly reasons: Reasons;
  readonly search: SearchFacts;
  readonly tallies: readonly Tally[];
  /** The values that each card holds ready. They speak of `MEASURED`. */
  readonly measures: readonly Expression[];
  readonly ruleBits: readonly RuleBit[];
  /** These three are by the index of the card. Rules and lines that have no bits are called. */
  readonly clearBits: ReadonlyMap<number, readonly RuleBit[]>;
  readonly blankBits: ReadonlyMap<number, readonly RuleBit[]>;
  readonly lineBits: ReadonlyMap<number, LineBit>;
}

/** What no pass changes. `written` is the game as its author wrote it. */
export interface Context {
  readonly written: Game;
  readonly facts: FactsOf;
  readonly storage: Storage;
}

export type Pass = (program: Program, context: Context) => Program;

export function mapProgram(program: Program, change: Change): Program {
  const { game, reasons, search } = program;
  const forOthers = (onlyFor: "explain" | "search", card?: Card) => (value: Expression) =>
    change({ value, phase: "scored", card, onlyFor });
  const measuring = (value: Expression): Expression => change({ value, phase: "early", onlyFor: "measuring" });
  const reason = (one: Reason, card?: Card): Reason => mapReason(one, forOthers("explain", card));
  const bounded = (facts: RuleFacts, card?: Card): RuleFacts => {
    const each = (limits?: Limits) =>
      limits && {
        most: limits.most.map(forOthers("search", card)),
        least: limits.least.map(forOthers("search", card)),
      };
    return { ...facts, bonus: each(facts.bonus), penalty: each(facts.penalty) };
  };
  const { choices } = search;
  return {
    ...program,
    game: mapRoots(game, change),
    reasons: {
      cards: reasons.cards.map(({ bonus, penalty }, i) => ({
        bonus: bonus.map((one) => reason(one, game.cards[i])),
        penalty: penalty.map((one) => reason(one, game.cards[i])),
      })),
      rules: reasons.rules.map((one) => reason(one)),
      culprits: reasons.culprits.map(
        (value, i) =>
          value && change({ value, phase: game.requires[i]!.onScores ? "scored" : "listed", onlyFor: "explain" }),
      ),
    },
    search: {
      ...search,
      choices: choices && {
        ...choices,
        cards: choices.cards.map((one, i) => bounded(one, game.cards[i])),
        rules: bounded(choices.rules),
      },
    },
    tallies: program.tallies.map((tally) => ({
      ...tally,
      lanes: tally.lanes.map((lane) => ({ ...lane, test: measuring(lane.test), value: measuring(lane.value) })),
    })),
    measures: program.measures.map(measuring),
    ruleBits: program.ruleBits.map((bit) => ({ ...bit, test: measuring(bit.test) })),
  };
}

export function rootsOf(program: Program): Root[] {
  const roots: Root[] = [];
  mapProgram(program, (root) => (roots.push(root), root.value));
  return roots;
}

/** A node's replacement, which has the same value on every hand. */
export type Rule = (node: Expression, context: Context, root: Root) => Expression | undefined;

export function bottomUp(node: Expression, change: (node: Expression) => Expression | undefined): Expression {
  const visited = mapChildren(node, (child) => bottomUp(child, change));
  return inPlaceOf(visited, change(visited) ?? visited);
}

/** For a rule that must see a node before its parts are changed. It goes on with the parts of the replacement. */
export function topDown(node: Expression, change: (node: Expression) => Expression | undefined): Expression {
  return mapChildren(inPlaceOf(node, change(node) ?? node), (child) => topDown(child, change));
}

/** Whether its function runs often. Few types and runs pass a threshold, so what is done with them does not repeat. */
export const repeats = (node: Expression): boolean =>
  isLambda(node) && node.list.kind !== "typesHeld" && node.list.kind !== "longRuns";

/** A pass whose rule also sees the nodes that may refuse a hand. It must keep each refusal. */
export const rewritingEvenFailures =
  (rule: Rule): Pass =>
  (program, context) =>
    mapProgram(program, (root) => bottomUp(root.value, (node) => rule(node, context, root)));

/** A pass whose rule sees only nodes that cannot fail, and so is free to skip, repeat and reorder their parts. */
export const rewriting = (rule: Rule): Pass =>
  rewritingEvenFailures((node, context, root) => (context.facts(node).mayFail ? undefined : rule(node, context, root)));
