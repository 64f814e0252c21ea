// Which cards can set each rule off. Most rules do nothing in most hands, and one test of bits then skips them.
import { ALWAYS, CLEAR_TRIGGERS, DEMANDS } from "../../runtime/index.js";
import { compare, literal, not, ZERO } from "../tree/build.js";
import { type Expression, type Filter, HAND, type NodeOf, type Variable } from "../tree/expression.js";
import type { BlankRule, Card, ClearRule, Game, ProtectRule } from "../tree/game.js";
import { children } from "../tree/walk.js";
import { evaluate } from "./evaluate.js";
import { allExpressions, hasBlanking, isMe, leavesOutSelf, matchesOnlySelf, nodesOf, partOf } from "./expressions.js";
import type { Ranges } from "./ranges.js";
import { type CardSet, CardSets, factsOf, handCards, hasPenalty, isSaid, membersOf, only, setOf } from "./sets.js";

export type EarlyRule = ClearRule | ProtectRule | BlankRule;

/** Rules that share a bit, and all the cards that can set any of them off. */
export interface Trigger {
  readonly bit: number;
  /** The card of its first rule, to name it by. */
  readonly owner: Card;
  readonly cards: ReadonlySet<Card>;
}

export interface Triggers {
  /** A card that is not here has no lines, or lines that must always run. */
  readonly scoring: ReadonlyMap<Card, Trigger>;
  readonly early: ReadonlyMap<EarlyRule, Trigger>;
}

/** Undefined where no card has to be held. */
export type Feeders = CardSet | undefined;

const sizeOf = (set: CardSet): number => set.toString(2).replaceAll("0", "").length;

function either(all: readonly Feeders[]): Feeders {
  return all.reduce<Feeders>((a, b) => (a === undefined || b === undefined ? undefined : a | b), 0n);
}

/** Each of these is needed, so the rarest says most. */
function rarest(all: readonly Feeders[]): Feeders {
  return all.filter((set) => set !== undefined).sort((a, b) => sizeOf(a) - sizeOf(b))[0];
}

/** Finds cards of which the hand must hold one, as printed, for an expression to be more than 0, false or empty. */
export class FeederSearch {
  private readonly game: Game;
  private readonly sets: CardSets;
  private readonly variables = new Map<Variable, Feeders>();

  constructor(game: Game) {
    this.game = game;
    this.sets = new CardSets(game, (card) => {
      const lasts = card.whenBlanked.length > 0;
      return factsOf(card, (field) => isSaid(card, field) || (lasts && !card.whenBlanked.includes(field)));
    });
  }

  matches(filter: Filter, self?: Card): CardSet {
    const cards = this.sets.may(filter) & handCards(this.game);
    if (!self) return cards;
    if (matchesOnlySelf(filter)) return cards & only(self);
    const shared = this.game.zones.some((zone) => zone.shared && zone.scoring && self.zones.includes(zone.name));
    const hasNoTwin = self.copies === 1 || (self.unique && !shared);
    return hasNoTwin && leavesOutSelf(filter) ? cards & ~only(self) : cards;
  }

  /** Without `self`, the expression is taken to see the cards as listed. */
  of(node: Expression, self?: Card): Feeders {
    const of = (child: Expression): Feeders => this.of(child, self);
    switch (node.kind) {
      case "literal":
        return node.value === 0 || node.value === false ? 0n : undefined;
      case "variable":
        return this.variables.get(node.variable);
      case "let": {
        this.variables.set(node.variable, of(node.value));
        const feeders = of(node.body);
        this.variables.delete(node.variable);
        return feeders;
      }
      case "cards":
        return this.isHand(node, self) ? handCards(this.game) : undefined;
      case "arithmetic":
        if (node.operator === "%" || node.operator === "div") return of(node.left);
        return (node.operator === "*" ? rarest : either)([of(node.left), of(node.right)]);
      case "compare":
        if (evaluate({ ...node, left: ZERO }) === false && node.left.type.kind === "integer") return of(node.left);
        return evaluate({ ...node, right: ZERO }) === false && node.right.type.kind === "integer"
          ? of(node.right)
          : undefined;
      case "and":
        return rarest(node.operands.map(of));
      case "or":
      case "concat":
        return either(children(node).map(of));
      case "if":
        return either([rarest([of(node.test), of(node.ifTrue)]), of(node.ifFalse)]);
      case "table":
        return either([of(node.items[0]!), of(node.index)]);
      case "options":
        return either(node.options.map(({ holds, value }) => rarest([of(holds), of(value)])));
      case "reduce":
        return node.operator === "length" || node.operator === "any" ? of(node.list) : this.ofNumbers(node.list, self);
      case "filter":
        return this.passing(node.list, { variable: node.variable, test: node.body }, self);
      case "matching":
        return rarest(node.tests.map((test) => this.passing(node.list, { variable: node.variable, test }, self)));
      case "map":
      case "flatMap":
      case "distinct":
      case "runs":
      case "includes":
        return of(node.list);
      default:
        return undefined;
    }
  }

  /** For a list of numbers to hold one that is not 0. */
  private ofNumbers(list: Expression, self: Card | undefined): Feeders {
    if (list.kind !== "map") return this.of(list, self);
    const test = not(compare("===", list.body, literal(0)));
    return rarest([this.passing(list.list, { variable: list.variable, test }, self), this.of(list.body, self)]);
  }

  private passing(list: Expression, filter: Filter, self: Card | undefined): Feeders {
    const items = this.of(list, self);
    const ofHand = items !== undefined && this.isPartOfHand(list, self);
    if (!ofHand) return rarest([items, this.of(filter.test, self)]);
    const matches = this.matches(filter, self);
    return list.kind === "cards" ? matches : rarest([items, matches]);
  }

  private isPartOfHand(list: Expression, self: Card | undefined): boolean {
    return list.kind === "filter"
      ? this.isPartOfHand(list.list, self)
      : list.kind === "cards" && this.isHand(list, self);
  }

  /** `hand.all` does not count once blanking has made cards unlike their printings. */
  private isHand({ seat, zone, unblanked }: NodeOf<"cards">, self: Card | undefined): boolean {
    return zone === HAND && isMe(seat) && (unblanked || !self || !hasBlanking(this.game));
  }
}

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

/** Gives each rule one of the bits in `mask`. When they run out, rules with much the same cards share. */
function share<Rule>(
  game: Game,
  rules: readonly { rule: Rule; owner: Card; set: CardSet }[],
  mask: number,
): Map<Rule, Trigger> {
  const bits = Array.from({ length: 30 }, (_, bit) => bit).filter((bit) => (mask >> bit) & 1);
  const groups = new Map<CardSet, { owner: Card; rules: Rule[]; cards: Card[] }>();
  for (const { rule, owner, set } of rules) {
    if (!groups.has(set)) groups.set(set, { owner, rules: [], cards: membersOf(game, set) });
    groups.get(set)!.rules.push(rule);
  }
  const triggers: { bit: number; owner: Card; cards: Set<Card>; rules: number }[] = [];
  const shared = new Map<Rule, Trigger>();
  for (const group of [...groups.values()].sort((a, b) => b.cards.length - a.cards.length)) {
    const bit = bits[triggers.length];
    if (bit !== undefined) triggers.push({ bit, owner: group.owner, cards: new Set(), rules: 0 });
    // The cost is the number of pairs of a rule and a card that would set it off for nothing.
    const costs = triggers.map(({ cards, rules }) => {
      const common = group.cards.reduce((count, card) => count + Number(cards.has(card)), 0);
      return group.rules.length * (cards.size - common) + rules * (group.cards.length - common);
    });
    const trigger = triggers[costs.indexOf(Math.min(...costs))]!;
    for (const card of group.cards) trigger.cards.add(card);
    trigger.rules += group.rules.length;
    for (const rule of group.rules) shared.set(rule, trigger);
  }
  return shared;
}

export function findTriggers(game: Game, ranges: Ranges): Triggers {
  const search = new FeederSearch(game);
  const everyCard = handCards(game);
  const clearable = seesIdleClears(game) ? everyCard : setOf(game, hasPenalty);
  const strikable = new Map(game.struckWords.map((word) => [word, 0n]));
  for (const card of game.cards) {
    for (const { word } of nodesOf(partOf(card, "penalty"), "struck"))
      strikable.set(word, strikable.get(word)! | only(card));
  }

  const scoring = game.cards.flatMap((card) => {
    const lines = [...card.bonus, ...card.penalty].map((line) => line.value);
    const set = either(lines.map((line) => (ranges.mayFail(line) ? undefined : search.of(line, card))));
    return lines.length === 0 || set === undefined || set === everyCard ? [] : [{ rule: card, owner: card, set }];
  });
  const early = (rule: EarlyRule, owner: Card, among: CardSet): { rule: EarlyRule; owner: Card; set: CardSet } => {
    const always = ranges.mayFail(rule.filter.test) || ("strategy" in rule && rule.strategy === "myselfAtLeast");
    return { rule, owner, set: always ? everyCard : search.matches(rule.filter, owner) & among };
  };
  const clears = game.cards.flatMap((card) => [
    ...card.clears.flatMap((rule) =>
      rule.picks !== null ? [] : early(rule, card, rule.word === undefined ? clearable : strikable.get(rule.word)!),
    ),
    ...card.protects.flatMap((rule) => (rule.picks !== null ? [] : early(rule, card, everyCard))),
  ]);
  const blanks = game.cards.flatMap((card) => card.blanks.map((rule) => early(rule, card, everyCard)));
  return {
    scoring: share(game, scoring, ~ALWAYS),
    early: new Map([...share(game, clears, CLEAR_TRIGGERS), ...share(game, blanks, ~(CLEAR_TRIGGERS | DEMANDS))]),
  };
}
