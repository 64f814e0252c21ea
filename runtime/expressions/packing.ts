// The highest sum over lists that share no card.
import { fail } from "../error.js";
import { LONG_LIST } from "../limits.js";
import type { Card } from "../model/card.js";
import { Groups } from "./groups.js";
import { packLarge } from "./large-packing.js";
import { lowestBit } from "./masks.js";
import { spend, STEPS_TO_KEEP_A_WORD } from "./work.js";

const MOST_OVERLAPPING = 24;
/** Trying every set of free cards pays for up to so many lists. Past ten cards, it gives up after so many sets. */
const SMALL_TABLE = 1024;
const MOST_SETS = 600;

/** Is told of each list of a best packing, by its mask in the cluster being packed, or by -1 if that has no other. */
type Taker = (mask: number) => void;

/** Each place in the code has one of these. It packs each cluster of cards whose lists overlap on its own. */
export class Packing<Held extends Card> {
  readonly cards: Held[] = [];
  private cardCount = 0;
  /** Of the indexes of the cards. */
  private readonly clusters = new Groups<number>();
  /** The first `size` numbers: for each list that pays its worth, its length and the index of each card. */
  readonly lists: number[] = [];
  size = 0;
  ofEmptyLists = 0;

  /** For each card, its bit in the cluster being packed, or else -1. */
  readonly bits: number[] = [];
  /** The lists of that cluster are chained by their lowest bit: a mask, a worth and the next in the chain, in turn. */
  private readonly chains = new Int32Array(MOST_OVERLAPPING);
  private readonly offers: number[] = [0, 0, 0];
  /** Sets of free cards, each with the number of its cluster above its bits, and the answer for each. */
  private readonly sets = new Int32Array(SMALL_TABLE);
  private readonly known = new Float64Array(SMALL_TABLE);
  private cluster = 0;
  private setsLeft = 0;
  private stepsPerSet = 0;

  start(): void {
    this.cardCount = this.size = this.ofEmptyLists = 0;
    this.clusters.start();
  }

  add(list: readonly Held[], worth: number): void {
    if (worth <= 0) return;
    if (list.length === 0) return void (this.ofEmptyLists += worth);
    if (this.size > LONG_LIST) spend(STEPS_TO_KEEP_A_WORD * (2 + list.length));
    const { cards, lists, clusters } = this;
    const start = this.size + 2;
    lists[this.size++] = worth;
    lists[this.size++] = list.length;
    for (let i = 0; i < list.length; i++) {
      const card = list[i]!;
      // Others use `mark` too, so it is only a guess.
      let index = card.mark >>> 0 < this.cardCount && cards[card.mark] === card ? card.mark : 0;
      for (cards[this.cardCount] = card; cards[index] !== card;) index++;
      card.mark = index;
      if (index === this.cardCount) {
        this.bits[this.cardCount++] = -1;
        clusters.add(index, 1);
      }
      lists[this.size++] = index;
      if (i > 0) clusters.join(lists[start]!, index);
    }
  }

  /** The highest sum. */
  best(used?: Taker): number {
    const { clusters, bits } = this;
    let total = this.ofEmptyLists;
    while (clusters.next()) {
      const { items } = clusters;
      for (let bit = 0; bit < items.length; bit++) bits[items[bit]!] = bit;
      total += this.packCluster(items, used);
      for (let bit = 0; bit < items.length; bit++) bits[items[bit]!] = -1;
    }
    return total;
  }

  private packCluster(indexes: readonly number[], used: Taker | undefined): number {
    const { lists, bits, chains, offers } = this;
    const isPastLimit = indexes.length > MOST_OVERLAPPING;
    let end = 3;
    for (let bit = 0; bit < indexes.length && !isPastLimit; bit++) chains[bit] = 0;
    for (let at = 0; at < this.size; at += 2 + lists[at + 1]!) {
      if (bits[lists[at + 2]!]! < 0) continue;
      // A large cluster is easy only if it is one list alone.
      if (isPastLimit && end > 3)
        fail("too-many-steps", `It has to split more than ${MOST_OVERLAPPING} cards that overlap on this hand.`);
      let mask = 0;
      for (let i = 0; i < lists[at + 1]!; i++) mask |= 1 << (isPastLimit ? 0 : bits[lists[at + 2 + i]!]!);
      const lowest = lowestBit(mask);
      offers[end] = mask;
      offers[end + 1] = lists[at]!;
      offers[end + 2] = chains[lowest]!;
      chains[lowest] = end;
      end += 3;
    }
    if (end === 6) {
      used?.(-1);
      return offers[4]!;
    }
    const all = (1 << indexes.length) - 1;
    if (end > 3 * SMALL_TABLE || (used && all >= SMALL_TABLE)) return this.packByPrices(indexes, end, used);
    this.stepsPerSet = 16 + 2 * ((end / indexes.length) | 0);
    this.setsLeft = all < SMALL_TABLE ? SMALL_TABLE : MOST_SETS;
    this.cluster = (this.cluster + (1 << MOST_OVERLAPPING)) & 0x3fff_ffff;
    if (this.cluster === 0) this.sets.fill(0);
    if (used) this.listBest(indexes, used);
    const best = this.bestWithin(all);
    return this.setsLeft < 0 ? this.packByPrices(indexes, end, used) : best;
  }

  private packByPrices(indexes: readonly number[], end: number, used: Taker | undefined): number {
    const { offers } = this;
    const worths = new Map<number, number>();
    for (let at = 3; at < end; at += 3)
      worths.set(offers[at]!, Math.max(worths.get(offers[at]!) ?? 0, offers[at + 1]!));
    const distinct = Array.from(worths, ([mask, worth]) => ({ mask, worth }));
    const best = packLarge(distinct, indexes.length);
    if (used) best.masks.forEach(used);
    return best.worth;
  }

  /** The lowest free card is left over, or starts a list. */
  private bestWithin(free: number): number {
    if (free === 0) return 0;
    const { sets, known, offers } = this;
    const place = (free + 389 * (free >> 10)) & (SMALL_TABLE - 1);
    if (sets[place] === (this.cluster | free)) return known[place]!;
    if (--this.setsLeft < 0) return 0;
    spend(this.stepsPerSet);
    let most = this.bestWithin(free & (free - 1));
    for (let at = this.chains[lowestBit(free)]!; at; at = offers[at + 2]!)
      if ((offers[at]! & ~free) === 0) most = Math.max(most, offers[at + 1]! + this.bestWithin(free & ~offers[at]!));
    sets[place] = this.cluster | free;
    return (known[place] = most);
  }

  private listBest(indexes: readonly number[], used: Taker): void {
    const { offers } = this;
    for (let free = (1 << indexes.length) - 1; free;) {
      const reaches = (at: number): boolean =>
        (offers[at]! & ~free) === 0 && offers[at + 1]! + this.bestWithin(free & ~offers[at]!) === this.bestWithin(free);
      let at = this.chains[lowestBit(free)]!;
      while (at && !reaches(at)) at = offers[at + 2]!;
      const taken = offers[at]!;
      if (taken) used(taken);
      free &= ~taken & (free - 1);
    }
  }
}

/** The lists of one best packing, in the order in which they were added. */
export function packedLists<Held extends Card>(packing: Packing<Held>): Held[][] {
  const { lists, bits, cards } = packing;
  const indexesAt = (at: number): number[] => lists.slice(at + 2, at + 2 + lists[at + 1]!);
  const taken: number[] = [];
  packing.best((wanted) => {
    let best = -1;
    for (let at = 0; at < packing.size; at += 2 + lists[at + 1]!) {
      if (bits[lists[at + 2]!]! < 0 || (best >= 0 && lists[at]! <= lists[best]!)) continue;
      if (wanted < 0 || wanted === indexesAt(at).reduce((mask, index) => mask | (1 << bits[index]!), 0)) best = at;
    }
    taken.push(best);
  });
  const found = taken.sort((a, b) => a - b).map((at) => indexesAt(at).map((index) => cards[index]!));
  return packing.ofEmptyLists > 0 ? [[], ...found] : found;
}
