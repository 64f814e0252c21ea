// The highest sum over lists that share no card.
import { fail } from "../error.js";
import type { Card } from "../model/card.js";
import { groupsOfRoots, joinRoots } from "./groups.js";

const MOST_OVERLAPPING = 24;

/** The lists of one cluster of cards that overlap, by their lowest card: a mask and a worth in turn. */
type Offers = number[][];

export class Packing<Held extends Card> {
  private readonly cards: Held[] = [];
  private readonly roots: number[] = [];
  /** For each list that pays: its worth, its length and the index of each card. */
  private readonly lists: number[] = [];
  private ofEmptyLists = 0;

  add(list: readonly Held[], worth: number): void {
    if (worth <= 0) return;
    if (list.length === 0) return void (this.ofEmptyLists += worth);
    const { cards, roots, lists } = this;
    const start = lists.push(worth, list.length);
    for (const card of list) {
      let index = cards.indexOf(card);
      if (index < 0) roots.push((index = cards.push(card) - 1));
      lists.push(index);
      joinRoots(roots, lists[start]!, index);
    }
  }

  /** The highest sum. `used` gets the cards of one packing that reaches it. */
  best(used?: Held[]): number {
    const { cards, lists } = this;
    const clusters = groupsOfRoots(cards, this.roots);
    const offers = clusters.map((cluster) => cluster.map((card, bit): number[] => ((card.mark = bit), [])));
    for (let at = 0; at < lists.length; at += 2 + lists[at + 1]!) {
      const cluster = offers[this.roots[lists[at + 2]!]!]!;
      let mask = 0;
      if (cluster.length <= MOST_OVERLAPPING)
        for (let i = 0; i < lists[at + 1]!; i++) mask |= 1 << cards[lists[at + 2 + i]!]!.mark;
      cluster[mask && 31 - Math.clz32(mask & -mask)]!.push(mask, lists[at]!);
    }
    // A large cluster is easy only if it is one list alone.
    if (offers.some((cluster) => cluster.length > MOST_OVERLAPPING && cluster[0]!.length > 2))
      fail("too-many-steps", `A rule has to split more than ${MOST_OVERLAPPING} cards that overlap on this hand.`);
    let total = this.ofEmptyLists;
    clusters.forEach((cluster, i) => (total += packCluster(cluster, offers[i]!, used)));
    return total;
  }
}

const smallTable = /* @__PURE__ */ new Float64Array(256);

function packCluster<Held>(cards: readonly Held[], offers: Offers, used: Held[] | undefined): number {
  if (cards.length === 1 || cards.length > MOST_OVERLAPPING) {
    used?.push(...cards);
    return offers[0]!.reduce((most, worth, i) => (i % 2 ? Math.max(most, worth) : most), 0);
  }
  const size = 1 << cards.length;
  const known = size <= smallTable.length ? smallTable.fill(0, 0, size) : new Float64Array(size);
  const total = bestWithin(size - 1, offers, known);
  for (let free = size - 1; used && free;) {
    const own = offers[31 - Math.clz32(free & -free)]!;
    const reaches = (mask: number, i: number): boolean =>
      i % 2 === 0 &&
      (mask & ~free) === 0 &&
      own[i + 1]! + bestWithin(free & ~mask, offers, known) === bestWithin(free, offers, known);
    const taken = own.find(reaches) ?? 0;
    used.push(...cards.filter((_, bit) => (taken >> bit) & 1));
    free &= ~taken & (free - 1);
  }
  return total;
}

/** The lowest free card is left over, or starts a list. `known` holds each answer plus one. */
function bestWithin(free: number, offers: Offers, known: Float64Array): number {
  if (free === 0) return 0;
  if (known[free]) return known[free]! - 1;
  const own = offers[31 - Math.clz32(free & -free)]!;
  let most = bestWithin(free & (free - 1), offers, known);
  for (let i = 0; i < own.length; i += 2)
    if ((own[i]! & ~free) === 0) most = Math.max(most, own[i + 1]! + bestWithin(free & ~own[i]!, offers, known));
  known[free] = most + 1;
  return most;
}
