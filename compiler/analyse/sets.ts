// Which cards a filter can match, as sets with one bit for each printing.
import { type Expression, type Field, type Filter, HAND, type Scalar, type Variable } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { printExpression } from "../tree/print.js";
import { type CardFacts, evaluate, missingValue } from "./evaluate.js";
import { isVariable, literalTest, matchesOnlySelf, mentions } from "./expressions.js";
import { once } from "./once.js";

export type CardSet = bigint;

export const only = (card: Card): CardSet => 1n << BigInt(card.index);

export function setOf(game: Game, test: (card: Card) => boolean): CardSet {
  return BigInt(
    `0b0${game.cards
      .map((card) => (test(card) ? "1" : "0"))
      .reverse()
      .join("")}`,
  );
}

export function membersOf(game: Game, set: CardSet): Card[] {
  const bits = set.toString(2);
  const members: Card[] = [];
  for (let at = bits.lastIndexOf("1"); at >= 0; at = at > 0 ? bits.lastIndexOf("1", at - 1) : -1) {
    members.push(game.cards[bits.length - 1 - at]!);
  }
  return members;
}

export const hasPenalty = (card: Card): boolean => card.penalty.length > 0 || card.blanks.length > 0;

/** The card as printed, but for the fields that may have changed. */
export function factsOf(card: Card, changes: (field: Field) => boolean, status: CardFacts["status"] = {}): CardFacts {
  return { field: (field) => (changes(field) ? undefined : (card.values.get(field) ?? null)), status };
}

/** Whether a hand says what this field is. */
export function isSaid(card: Card, field: Field): boolean {
  if (field.kind === "count" || field.kind === "pick") return true;
  return card.inputs.some((input) => input.field === field) || card.choices.some((choice) => choice.field === field);
}

interface Verdict {
  readonly may: CardSet;
  readonly must: CardSet;
}

export class CardSets {
  readonly all: CardSet;
  private readonly game: Game;
  private readonly facts: readonly CardFacts[];
  private readonly byText = new Map<string, Verdict>();
  private readonly byValue = once((field: Field) => this.indexField(field));

  constructor(game: Game, facts: (card: Card) => CardFacts) {
    this.game = game;
    this.facts = game.cards.map(facts);
    this.all = setOf(game, () => true);
  }

  may({ test, variable }: Filter): CardSet {
    return this.judge(test, variable).may;
  }

  private judge(test: Expression, variable: Variable): Verdict {
    if (test.kind === "not") {
      const { may, must } = this.judge(test.operand, variable);
      return { may: this.all ^ must, must: this.all ^ may };
    }
    if (test.kind === "and" || test.kind === "or") {
      const join = (a: CardSet, b: CardSet): CardSet => (test.kind === "and" ? a & b : a | b);
      const verdicts = test.operands.map((operand) => this.judge(operand, variable));
      return verdicts.reduce((a, b) => ({ may: join(a.may, b.may), must: join(a.must, b.must) }));
    }
    if (!mentions(test, variable)) {
      const value = evaluate(test);
      return { may: value === false ? 0n : this.all, must: value === true ? this.all : 0n };
    }
    const { subject, literal } = literalTest(test) ?? {};
    if (literal && subject?.kind === "field" && isVariable(subject.card, variable)) {
      const { holders, unknown } = this.byValue(subject.field);
      const must = holders.get(literal.value) ?? 0n;
      return { may: must | unknown, must };
    }
    return this.judgeEachCard(test, variable);
  }

  private judgeEachCard(test: Expression, variable: Variable): Verdict {
    // Only a comparison with a number is common enough to keep, and simple enough for its text to say everything.
    const plain = test.kind === "compare" && test.left.kind === "field" && test.left.field.kind !== "count";
    const text =
      plain && test.right.kind === "literal" && test.left.card.kind === "variable" ? printExpression(test) : "";
    const kept = this.byText.get(text);
    if (kept) return kept;
    const results = this.facts.map((facts) => evaluate(test, new Map([[variable, facts]])));
    const verdict = {
      may: setOf(this.game, (card) => results[card.index] !== false),
      must: setOf(this.game, (card) => results[card.index] === true),
    };
    if (text) this.byText.set(text, verdict);
    return verdict;
  }

  /** The cards that hold each value, so that a test costs one look-up however large the game. */
  private indexField(field: Field): { holders: Map<Scalar | null, CardSet>; unknown: CardSet } {
    const holders = new Map<Scalar | null, CardSet>();
    let unknown = 0n;
    for (const card of this.game.cards) {
      const value = this.facts[card.index]!.field(field);
      if (value === undefined) unknown |= only(card);
      else
        for (const item of [value ?? missingValue(field.type)].flat())
          holders.set(item, (holders.get(item) ?? 0n) | only(card));
    }
    return { holders, unknown };
  }
}

const printedFacts = (card: Card): CardFacts => factsOf(card, () => false, { hasPenalty: hasPenalty(card) });

export const matchesAsPrinted = (_game: Game, { test, variable }: Filter, card: Card): boolean =>
  evaluate(test, new Map([[variable, printedFacts(card)]])) === true;

export const handCards = once((game: Game) => setOf(game, (card) => card.zones.includes(HAND)));

const isCopied = ({ copy }: Card, { kind, name }: Field): boolean =>
  kind === "builtin" && name !== "unique" && copy?.takes[name as "id" | "points" | "types"] === true;

const asPrinted = once((game: Game) => new CardSets(game, printedFacts));

const whileCopying = once(
  (game: Game) =>
    new CardSets(game, (card) =>
      factsOf(
        card,
        (field) => isSaid(card, field) || isCopied(card, field) || (copiesRules(card) && field.kind !== "builtin"),
      ),
    ),
);

export const copiesRules = ({ copy }: Card): boolean => copy !== undefined && (copy.takes.bonus || copy.takes.penalty);

/** For a card, whether a field may differ from the printed one through anything but a conversion. */
export const changesOf = once((game: Game): ((card: Card) => (field: Field) => boolean) => {
  const fieldsChanged = (rules: Card["modify"]): Set<Field> =>
    new Set(rules.flatMap((rule) => rule.changes.map((change) => change.field)));
  const byOthers = fieldsChanged(
    game.cards.flatMap((card) => card.modify.filter((rule) => !matchesOnlySelf(rule.filter))),
  );
  const byAnyRule = fieldsChanged(game.cards.flatMap((card) => card.modify));
  return (card) => {
    const byItself = card.copy?.takes.bonus ? byAnyRule : fieldsChanged(card.modify);
    return (field) =>
      isSaid(card, field) ||
      isCopied(card, field) ||
      byOthers.has(field) ||
      byItself.has(field) ||
      (field.kind !== "builtin" && copiesRules(card));
  };
});

const afterChanges = once((game: Game) => {
  const converts = game.cards.some((card) => card.convert);
  return new CardSets(game, (card) => {
    const changes = changesOf(game)(card);
    return factsOf(card, (field) => changes(field) || (converts && field.kind === "builtin" && field.name === "types"));
  });
});

/** The cards in a hand that may match, once any choice has changed them. */
export function matchingCards(game: Game, filter: Filter): Card[] {
  return membersOf(game, afterChanges(game).may(filter) & handCards(game));
}

export function copyTargets(game: Game, { copy }: Card): Card[] {
  if (!copy) return [];
  return membersOf(game, (copy.from === "all" ? asPrinted : whileCopying)(game).may(copy.filter) & handCards(game));
}
