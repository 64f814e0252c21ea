// Bits that stand for clear and blank rules: for each, the exact test of one card that says whether the rule matches.
import {
  CLEAR_BITS,
  MYSELF_AT_LEAST_BITS,
  MYSELF_WITH_BITS,
  OTHER_CARDS_BITS,
  STRIKE_BITS,
} from "../../runtime/model/bits.js";
import { and, carries, FALSE, isLiteral, literal, not, or, SELF, status, TRUE } from "../tree/build.js";
import type { Expression, Filter, Variable } from "../tree/expression.js";
import type { BlankRule, Card, Game } from "../tree/game.js";
import { children } from "../tree/walk.js";
import { allExpressions, isSelfTest, nodesOf, substitute } from "./expressions.js";
import { fold } from "./fold.js";
import type { Ranges } from "./ranges.js";
import { shapeOf } from "./reads.js";
import { isMeasurable, matchingCards } from "./sets.js";

const POOLS = {
  clears: CLEAR_BITS,
  strikes: STRIKE_BITS,
  blanks: OTHER_CARDS_BITS,
  blankedWith: MYSELF_WITH_BITS,
  blankedWithout: MYSELF_AT_LEAST_BITS,
};

interface Wish {
  readonly verb: keyof typeof POOLS;
  /** About `self`. Undefined if the rule reads more than the card's own fields. */
  readonly test: Expression | undefined;
  /** On a blank rule that changes when the first word is struck: which of its two forms this is. */
  readonly whenStruck?: boolean;
}

export interface RuleBit extends Wish {
  readonly bit: number;
  /** The first card with this rule. */
  readonly owner: Card;
  readonly test: Expression;
}

/** A card gets bits for all its rules of a phase, or for none, and then those rules are called. */
export interface RuleBits {
  readonly all: readonly RuleBit[];
  readonly ofClears: ReadonlyMap<Card, readonly RuleBit[]>;
  readonly ofBlanks: ReadonlyMap<Card, readonly RuleBit[]>;
  /** Whether every blank rule holds unless it is cleared, so that there is nothing to settle. */
  readonly blanksOutright: boolean;
}

const bitsIn = (mask: number): number[] =>
  Array.from({ length: 30 }, (_, bit) => bit).filter((bit) => (mask >> bit) & 1);

/** Whether a rule could tell that a card with no penalty has been cleared. */
export function seesIdleClears(game: Game): boolean {
  const statusOf = (node: Expression, status: string): Variable | undefined => {
    const read = node.kind === "not" && status === "cleared" ? node.operand : node;
    return read.kind === "status" && read.status === status && read.card.kind === "variable"
      ? read.card.variable
      : undefined;
  };
  const sees = (node: Expression): boolean => {
    if (node.kind === "status" && node.status === "cleared") return true;
    if (node.kind !== "and") return children(node).some(sees);
    const guarded = new Set(node.operands.flatMap((operand) => statusOf(operand, "hasPenalty") ?? []));
    return node.operands.some((operand) => !guarded.has(statusOf(operand, "cleared")!) && sees(operand));
  };
  return allExpressions(game).some(sees);
}

/** The filter as a test of `self`, with `struck` the only word that is. `isCarrier` tells the rule's own card. */
function exactTest(
  game: Game,
  { test, variable }: Filter,
  ranges: Ranges,
  isCarrier: Expression | undefined,
  struck?: string,
): Expression | undefined {
  const known = (self: Expression | undefined): Expression =>
    fold(test, ranges, (node) =>
      node.kind === "struck" ? literal(node.word === struck) : isSelfTest(node, variable) ? self : undefined,
    );
  const [own, others] = [known(isCarrier && TRUE), known(isCarrier && FALSE)];
  if (ranges.mayFail(test) || ![own, others].every((form) => isMeasurable(game, form, variable))) return undefined;
  const differs = isCarrier && shapeOf(own) !== shapeOf(others);
  return substitute(differs ? or([and([isCarrier, own]), and([not(isCarrier), others])]) : own, variable, SELF);
}

const anyOf = (tests: readonly (Expression | undefined)[]): Expression | undefined =>
  tests.every((test) => test !== undefined) ? or(tests) : undefined;

function clearWishes(game: Game, card: Card, ranges: Ranges, idleClears: boolean): Wish[] {
  const rules = card.clears.filter(({ picks }) => picks === null);
  if (rules.some((rule) => rule.rules || (rule.word !== undefined && rule.word !== game.struckWords[0])))
    return [{ verb: "clears", test: undefined }];
  return (["clears", "strikes"] as const).flatMap((verb) => {
    const ofVerb = rules.filter(({ word }) => (word === undefined) === (verb === "clears"));
    const test = anyOf(ofVerb.map((rule) => exactTest(game, rule.filter, ranges, undefined)));
    const matters = verb === "clears" && idleClears ? TRUE : status(SELF, "hasPenalty");
    return ofVerb.length === 0 ? [] : { verb, test: test && and([matters, test]) };
  });
}

function blankWishes(game: Game, card: Card, ranges: Ranges): Wish[] {
  const blanks = card.blanks.filter(({ late }) => !late);
  // A bit's rule lapses when its card is blanked, and a `first` rule does not. Those that hit others are called instead.
  if (blanks.some((rule) => rule.first && rule.strategy !== "otherCards")) return [{ verb: "blanks", test: undefined }];
  const [word] = game.struckWords;
  const wishesFor = (verb: Wish["verb"], rules: readonly BlankRule[]): Wish[] => {
    const form = (struck: string | undefined): Wish[] => {
      const voided = rules.map(({ filter, voided }) =>
        exactTest(game, { ...filter, test: voided ?? FALSE }, ranges, undefined, struck),
      );
      if (voided.every((test) => test && isLiteral(test, true))) return [];
      const tests = rules.map((rule) => exactTest(game, rule.filter, ranges, carries("penalty", card.index), struck));
      return [{ verb, test: voided.every((test) => test && isLiteral(test, false)) ? anyOf(tests) : undefined }];
    };
    const tests = rules.flatMap((rule) => [rule.filter.test, rule.voided ?? FALSE]);
    if (!nodesOf(tests, "struck").some((node) => node.word === word)) return form(undefined);
    return [false, true].flatMap((whenStruck) =>
      form(whenStruck ? word : undefined).map((wish) => ({ ...wish, whenStruck })),
    );
  };
  const rulesOf = (strategy: BlankRule["strategy"]): BlankRule[] =>
    blanks.filter((rule) => rule.strategy === strategy && !rule.first);
  return [
    ...wishesFor("blanks", rulesOf("otherCards")),
    ...wishesFor("blankedWith", rulesOf("myselfWith")),
    ...rulesOf("myselfAtLeast").flatMap((rule) => wishesFor("blankedWithout", [rule])),
  ];
}

function blanksOutright(game: Game): boolean {
  const isPlain = ({ strategy, first, late, filter }: BlankRule): boolean =>
    strategy === "otherCards" &&
    !first &&
    !late &&
    matchingCards(game, filter).every((card) => card.blanks.length === 0);
  const isSpecial = ({ protects, whenBlanked, copy }: Card): boolean =>
    protects.length > 0 || whenBlanked.length > 0 || copy?.takes.penalty === true;
  return game.struckWords.length === 0 && game.cards.every((card) => !isSpecial(card) && card.blanks.every(isPlain));
}

/** The bits go to the cards in file order, until they run out. */
export function findRuleBits(game: Game, ranges: Ranges): RuleBits {
  const idleClears = seesIdleClears(game);
  const free = new Map(Object.entries(POOLS).map(([verb, mask]) => [verb, bitsIn(mask)]));
  const all: RuleBit[] = [];

  // Cards with the same clear rule share a bit. A blank bit must tell which card holds it, so only printings with one
  // id, which are never in play together, share one.
  const sameAs = (owner: Card, wish: Wish): RuleBit | undefined =>
    all.find(
      (other) =>
        (other.owner.id === owner.id || wish.verb === "clears" || wish.verb === "strikes") &&
        other.verb === wish.verb &&
        other.whenStruck === wish.whenStruck &&
        other.owner !== owner &&
        shapeOf(other.test) === shapeOf(wish.test!),
    );
  const grant = (wishesOf: (card: Card) => Wish[]): Map<Card, RuleBit[]> => {
    const granted = new Map<Card, RuleBit[]>();
    for (const owner of game.cards) {
      const wishes = wishesOf(owner);
      if (wishes.some(({ test }) => !test)) continue;
      const fresh = wishes.filter((wish) => !sameAs(owner, wish));
      if (fresh.some(({ verb }) => fresh.filter((wish) => wish.verb === verb).length > free.get(verb)!.length))
        continue;
      const bitFor = (wish: Wish): RuleBit =>
        sameAs(owner, wish) ??
        all[all.push({ ...wish, test: fold(wish.test!, ranges), owner, bit: free.get(wish.verb)!.shift()! }) - 1]!;
      granted.set(owner, wishes.map(bitFor));
    }
    return granted;
  };
  return {
    all,
    ofClears: grant((card) => clearWishes(game, card, ranges, idleClears)),
    ofBlanks: grant((card) => blankWishes(game, card, ranges)),
    blanksOutright: blanksOutright(game),
  };
}
