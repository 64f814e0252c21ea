// Bits that stand for clear and blank rules: for each, the exact test of one card that says whether the rule matches.
import { WORD_BITS } from "../../runtime/limits.js";
import {
  CLEAR_BITS,
  MYSELF_AT_LEAST_BITS,
  MYSELF_WITH_BITS,
  OTHER_CARDS_BITS,
  STRIKE_BITS,
} from "../../runtime/model/bits.js";
import { seesIdleClears } from "../analyse/blanking.js";
import { isMeasurable } from "../analyse/sets.js";
import { factsOf } from "../facts/bounds.js";
import { fold } from "../facts/fold.js";
import { and, carries, FALSE, isLiteral, literal, not, or, SELF, status, TRUE } from "../tree/build.js";
import type { Expression, Filter } from "../tree/expression.js";
import type { BlankRule, Card, Game } from "../tree/game.js";
import { isSelfTest } from "../tree/patterns.js";
import { shapeOf } from "../tree/shape.js";
import { nodesOf, substitute } from "../tree/walk.js";
import type { Pass, RuleBit } from "./program.js";

const POOLS = {
  clears: CLEAR_BITS,
  strikes: STRIKE_BITS,
  blanks: OTHER_CARDS_BITS,
  blankedWith: MYSELF_WITH_BITS,
  blankedWithout: MYSELF_AT_LEAST_BITS,
};

/** Its test is undefined if the rule reads more than the card's own fields. */
type Wish = Pick<RuleBit, "verb" | "whenStruck"> & { readonly test: Expression | undefined };

const bitsIn = (mask: number): number[] =>
  Array.from({ length: WORD_BITS }, (_, bit) => bit).filter((bit) => (mask >> bit) & 1);

/** The filter as a test of `self`, with `struck` the only word that is. `isCarrier` tells the rule's own card. */
function exactTest(
  game: Game,
  { test, variable }: Filter,
  isCarrier: Expression | undefined,
  struck?: string,
): Expression | undefined {
  const known = (self: Expression | undefined): Expression =>
    fold(test, factsOf(game), (node) =>
      node.kind === "struck" ? literal(node.word === struck) : isSelfTest(node, variable) ? self : undefined,
    );
  const [own, others] = [known(isCarrier && TRUE), known(isCarrier && FALSE)];
  if (![own, others].every((form) => isMeasurable(game, form, variable))) return undefined;
  const differs = isCarrier && shapeOf(own) !== shapeOf(others);
  return substitute(differs ? or([and([isCarrier, own]), and([not(isCarrier), others])]) : own, variable, SELF);
}

const anyOf = (tests: readonly (Expression | undefined)[]): Expression | undefined =>
  tests.every((test) => test !== undefined) ? or(tests) : undefined;

function clearWishes(game: Game, card: Card, idleClears: boolean): Wish[] {
  const rules = card.clears.filter(({ picks }) => picks === null);
  if (rules.some((rule) => rule.rules || (rule.word !== undefined && rule.word !== game.struckWords[0])))
    return [{ verb: "clears", test: undefined }];
  return (["clears", "strikes"] as const).flatMap((verb) => {
    const ofVerb = rules.filter(({ word }) => (word === undefined) === (verb === "clears"));
    const test = anyOf(ofVerb.map((rule) => exactTest(game, rule.filter, undefined)));
    const matters = verb === "clears" && idleClears ? TRUE : status(SELF, "hasPenalty");
    return ofVerb.length === 0 ? [] : { verb, test: test && and([matters, test]) };
  });
}

function blankWishes(game: Game, card: Card): Wish[] {
  const blanks = card.blanks.filter(({ late }) => !late);
  // A bit's rule lapses when its card is blanked, and a `first` rule does not. Those that hit others are called instead.
  if (blanks.some((rule) => rule.first && rule.strategy !== "otherCards")) return [{ verb: "blanks", test: undefined }];
  const [word] = game.struckWords;
  const wishesFor = (verb: Wish["verb"], rules: readonly BlankRule[]): Wish[] => {
    const form = (struck: string | undefined): Wish[] => {
      const voided = rules.map(({ filter, voided }) =>
        exactTest(game, { ...filter, test: voided ?? FALSE }, undefined, struck),
      );
      if (voided.every((test) => test && isLiteral(test, true))) return [];
      const tests = rules.map((rule) => exactTest(game, rule.filter, carries("penalty", card.index), struck));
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

/** The bits go to the cards in file order, until they run out. A card gets them for all its rules of a phase, or none. */
export const giveRuleBits: Pass = (program, { written: game, facts }) => {
  const idleClears = seesIdleClears(program.game, facts);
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
  const grant = (wishesOf: (card: Card) => Wish[]): Map<number, RuleBit[]> => {
    const granted = new Map<number, RuleBit[]>();
    for (const owner of program.game.cards) {
      const wishes = wishesOf(owner);
      if (wishes.some(({ test }) => !test)) continue;
      const fresh = wishes.filter((wish) => !sameAs(owner, wish));
      if (fresh.some(({ verb }) => fresh.filter((wish) => wish.verb === verb).length > free.get(verb)!.length))
        continue;
      const bitFor = (wish: Wish): RuleBit =>
        sameAs(owner, wish) ??
        all[all.push({ ...wish, test: fold(wish.test!, facts), owner, bit: free.get(wish.verb)!.shift()! }) - 1]!;
      granted.set(owner.index, wishes.map(bitFor));
    }
    return granted;
  };
  const clearBits = grant((card) => clearWishes(game, card, idleClears));
  return { ...program, ruleBits: all, clearBits, blankBits: grant((card) => blankWishes(game, card)) };
};
