// Seeded, legal hands and tables for any game. All that it knows of a game comes from the module's own exports.
import type { AnyFullHand, AnyHand, AnyRounds, AnyTable, Cell } from "../runtime/api.js";
import type { CardInfo, GameInfo } from "../runtime/display.js";
import { streamsOf } from "../search/random.js";
import type { BuiltGame, Deal } from "./games.js";

export const settings = { seed: 1 };

/** Counts and inputs stay this low, as they do in play. */
const SPREAD = 6;
const ATTEMPTS = 200;
const DRAWS = 5000;
const MOST_ROUNDS = 15;
const STEPS: readonly Cell[] = [
  [1, 0],
  [0, -1],
  [-1, 0],
  [0, 1],
];

/** A hand, seat, table or entry that is being filled. */
type Draft = Record<string, unknown>;

/** Sets a key, and says whether it may stay. */
type Put = (draft: Draft, key: string, value: unknown) => boolean;

const listAt = (draft: Draft, key: string): unknown[] => (draft[key] as unknown[] | undefined) ?? [];

export class Dealer {
  private readonly module: BuiltGame;
  private readonly deal: Deal;
  private readonly random: () => number;
  private readonly deck: readonly CardInfo[];
  private pile: CardInfo[] = [];

  constructor(module: BuiltGame, deal: Deal) {
    const streams = streamsOf(settings.seed);
    streams.open(0);
    this.module = module;
    this.deal = deal;
    this.random = streams.next;
    const copiesOf = (card: CardInfo): number => card.copies ?? (card.unique ? 1 : 10) * (deal.seats ?? 1);
    this.deck = module.cardsInPlay(deal.boxes).flatMap((card) => Array.from({ length: copiesOf(card) }, () => card));
  }

  private get hasChoices(): boolean {
    return this.deck.some(({ choices }) => choices.length > 0);
  }

  /** With their best choices made. */
  finishedHands(count: number): AnyHand[] {
    return this.hands(count).map((hand) => (this.hasChoices ? this.module.best(hand).hand : hand));
  }

  /** Choices are left open. */
  hands(count: number): AnyFullHand[] {
    const deck = this.deck.filter(({ needs }) => !needs.table);
    const fromSeats = this.deal.boxes ? this.module.game.inputs.filter((input) => input.fromSeats) : [];
    const inputs = Object.fromEntries(fromSeats.map(({ name }) => [name, this.deal.seats ?? 2]));
    return Array.from({ length: count }, () => this.legal(deck, () => ({ ...inputs })));
  }

  /** Each seat has made its best choices. */
  tables(count: number): AnyTable[] {
    const length = this.deal.seats ?? 2;
    return Array.from({ length: count }, () => {
      const open = this.legal(this.deck, () => ({ seats: Array.from({ length }, () => ({ cards: [] })) })) as AnyTable;
      if (!this.hasChoices) return open;
      return open.seats.reduce((table: AnyTable, _, seat) => this.module.bestSeat(table, seat).table, open);
    });
  }

  /** Whole games, each played until it is over, or has gone on as long as a real one. */
  rounds(count: number): AnyRounds[] {
    return Array.from({ length: count }, () => {
      const rounds = this.tables(1);
      while (rounds.length < MOST_ROUNDS && !this.module.scoreTable({ rounds }).over) rounds.push(...this.tables(1));
      return { rounds };
    });
  }

  /** Deals blindly at first. If that is not legal, it deals again and takes back each step that adds a problem. */
  private legal(deck: readonly CardInfo[], start: () => Draft): Draft {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const root: Draft = { ...(this.deal.boxes && { boxes: this.deal.boxes }), ...start() };
      const seats = (root.seats as Draft[] | undefined) ?? [Object.assign(root, { cards: [] })];
      let problems = attempt > 0 ? this.faultsOf(root) : 0;
      const put: Put = (draft, key, value) => {
        const before = draft[key];
        draft[key] = value;
        const now = attempt > 0 ? this.faultsOf(root) : 0;
        if (now > problems) draft[key] = before;
        else problems = now;
        return now === problems;
      };
      this.pile = [...deck];
      if (this.fill(root, seats, put) && this.faultsOf(root) === 0) return root;
    }
    throw new Error(`No legal deal was found for ${JSON.stringify(this.deal)}.`);
  }

  /** Broken requirements may yet be mended. So may a missing value: a required choice, or a zone that is not dealt. */
  private faultsOf(root: Draft): number {
    const passed = ["missing-value", ...(this.deal.isLax ? ["broken-requirement"] : [])];
    const problems = this.module.validate(root).filter(({ code }) => !passed.includes(code));
    return problems.every(({ code }) => code === "broken-requirement") ? problems.length : Infinity;
  }

  private fill(root: Draft, seats: readonly Draft[], put: Put): boolean {
    const { size, zones = {}, inputs = [] } = this.deal;
    const { game } = this.module;
    for (const input of game.inputs.filter(({ name, per }) =>
      inputs === "all" ? per === "seat" : inputs.includes(name),
    ))
      for (const seat of seats) put(seat, input.name, this.valueOf(input));
    return (
      seats.every((seat) => this.draw(seat, "cards", size, put)) &&
      game.zones.every(({ name, shared }) =>
        (shared ? [root] : seats).every((owner) => this.draw(owner, name, zones[name] ?? 0, put)),
      )
    );
  }

  private draw(owner: Draft, zone: string, count: number, put: Put): boolean {
    const held: CardInfo[] = [];
    for (let draws = 0; held.length < count && draws < DRAWS; draws++) {
      const first = zone === "cards" && draws === 0 ? this.deal.first : undefined;
      const index = first ? this.pile.findIndex(({ id }) => id === first) : this.below(this.pile.length);
      const card = this.pile[index];
      if (!card?.zones.includes(zone) || (card.unique && held.includes(card))) continue;
      if (this.place(card, owner, zone, put)) held.push(...this.pile.splice(index, 1));
    }
    return held.length === count;
  }

  /** In a slot of a card that lies there already, if it fits one, and on a grid beside such a card. */
  private place(card: CardInfo, owner: Draft, zone: string, put: Put): boolean {
    const entry = this.entryOf(card);
    const lying = listAt(owner, zone);
    const index = this.below(lying.length);
    const other = (typeof lying[index] === "string" ? { id: lying[index] } : lying[index]) as Draft | undefined;
    const slot = zone === "cards" ? this.pick(card.fits) : undefined;
    if (zone === "cards" && slot === undefined && this.module.game.grid) {
      const [[x, y], [dx, dy]] = other
        ? [other.at as Cell, this.pick(STEPS) as Cell]
        : [[0, 0] as const, [0, 0] as const];
      entry.at = [x + dx, y + dy];
    }
    const written = Object.keys(entry).length > 1 ? entry : card.id;
    if (slot === undefined) return put(owner, zone, [...lying, written]);
    return !!other && put(owner, zone, lying.with(index, { ...other, [slot]: [...listAt(other, slot), written] }));
  }

  private entryOf({ id, inputs, counts }: CardInfo): Draft {
    const entry: Draft = { id };
    for (const input of inputs) entry[input.name] = this.valueOf(input);
    if (counts.length > 0) entry.counts = Object.fromEntries(counts.map(({ name }) => [name, this.below(SPREAD + 1)]));
    return entry;
  }

  private valueOf(input: CardInfo["inputs"][number] | GameInfo["inputs"][number]): unknown {
    if (input.type === "text") return this.pick(input.options);
    if (input.options) return this.pick(input.options);
    const value = input.min + this.below(Math.min(input.max - input.min, SPREAD) + 1);
    return input.type === "boolean" ? value === 1 : value;
  }

  private below(count: number): number {
    return Math.floor(this.random() * count);
  }

  private pick<T>(items: readonly T[]): T | undefined {
    return items[this.below(items.length)];
  }
}

/** Seven base cards of Fantasy Realms as bare ids: the hands on which the headline figures are taken. */
export function baseHands(module: BuiltGame, count: number): string[][] {
  return new Dealer(module, { size: 7 }).hands(count).map(({ cards }) => cards as string[]);
}
