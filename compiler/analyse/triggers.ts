// Which cards can make each card's lines pay. Most lines pay nothing in most hands, and one test of bits skips them.
import { ALWAYS } from "../../runtime/triggers.js";
import { compare, literal, not, ZERO } from "../tree/build.js";
import { type Expression, type Filter, HAND, type NodeOf, type Variable } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { children } from "../tree/walk.js";
import { evaluate } from "./evaluate.js";
import { hasBlanking, isMe, leavesOutSelf, matchesOnlySelf } from "./expressions.js";
import type { Ranges } from "./ranges.js";
import { type CardSet, CardSets, factsOf, handCards, isSaid, membersOf, only } from "./sets.js";

/** Cards whose lines share a bit, and all the cards that can set any of those lines off. */
export interface Trigger {
  readonly bit: number;
  readonly owners: readonly Card[];
  readonly feeders: ReadonlySet<Card>;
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

  private matches(filter: Filter, self?: Card): CardSet {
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

const BITS = Array.from({ length: 30 }, (_, bit) => bit).filter((bit) => 1 << bit !== ALWAYS);

/**
 * The trigger of each card's lines. A card that is not here has none, or lines that must always run. When the bits
 * run out, cards with much the same feeders share one.
 */
export function scoringTriggers(game: Game, ranges: Ranges): Map<Card, Trigger> {
  const search = new FeederSearch(game);
  const groups = new Map<CardSet, { owners: Card[]; feeders: Card[] }>();
  for (const card of game.cards) {
    const lines = [...card.bonus, ...card.penalty].map((line) => line.value);
    const set = either(lines.map((line) => (ranges.mayFail(line) ? undefined : search.of(line, card))));
    if (lines.length === 0 || set === undefined || set === handCards(game)) continue;
    if (!groups.has(set)) groups.set(set, { owners: [], feeders: membersOf(game, set) });
    groups.get(set)!.owners.push(card);
  }

  const triggers: { bit: number; owners: Card[]; feeders: Set<Card> }[] = [];
  for (const group of [...groups.values()].sort((a, b) => b.feeders.length - a.feeders.length)) {
    const bit = BITS[triggers.length];
    if (bit !== undefined) triggers.push({ bit, owners: [], feeders: new Set() });
    // The cost is the number of pairs of an owner and a card that would set it off for nothing.
    const costs = triggers.map(({ owners, feeders }) => {
      const common = group.feeders.reduce((count, card) => count + Number(feeders.has(card)), 0);
      return group.owners.length * (feeders.size - common) + owners.length * (group.feeders.length - common);
    });
    const trigger = triggers[costs.indexOf(Math.min(...costs))]!;
    for (const card of group.feeders) trigger.feeders.add(card);
    trigger.owners.push(...group.owners);
  }
  return new Map(triggers.flatMap((trigger) => trigger.owners.map((owner) => [owner, trigger] as const)));
}
