// From a tally to a result, and from the results of shards back to one tally.
import type { AnyHand } from "../runtime/api.js";
import { addTally, emptyTally, statisticsOf, type Tally } from "./tally.js";
import { SearchError, type Found, type Query, type SearchResult, type ShardState } from "./types.js";

export interface Names {
  idOf(card: number): string;
  handOf(found: Found): AnyHand;
}

export function resultOf(query: Query, tally: Tally, names: Names, complete: boolean): SearchResult {
  const winning = query.worst === (query.goal === "highest") ? "lowest" : "highest";
  const extreme = tally.top[0]?.total ?? null;
  const [min, max] = query.goal === "highest" ? [null, extreme] : [extreme, null];
  const statistics = query.topOnly
    ? { hands: tally.hands, min, max, mean: null, histogram: null, binWidth: null, cards: null }
    : statisticsOf(tally, (card) => names.idOf(card), winning);
  const top = tally.top.map((found) => ({ total: found.total, hand: names.handOf(found) }));
  return { ...statistics, top, complete, query };
}

export function shardStateOf(tally: Tally, names: Names): Pick<ShardState, "format" | "sum" | "cards" | "top"> {
  return {
    format: 1,
    sum: String(tally.sum),
    cards: [...tally.cards]
      .sort(([a], [b]) => a - b)
      .map(([index, { hands, sum }]) => ({ index, id: names.idOf(index), hands, sum: String(sum) })),
    top: tally.top.map(({ cards }) => cards),
  };
}

type Shard = SearchResult & { readonly shard: ShardState };

const has = (value: unknown, key: string): unknown => (Object(value) as Record<string, unknown>)[key];
const isSum = (value: unknown): boolean => typeof value === "string" && /^-?\d+$/.test(value);
const isListOf = (value: unknown, test: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(test);
const hasIntegers = (value: unknown, ...keys: string[]): boolean =>
  keys.every((key) => Number.isInteger(has(value, key)));

/** Whether this is what a search with `shard` gave, as far as merging reads it. */
export function isShard(value: unknown): value is Shard {
  const [state, top, histogram] = ["shard", "top", "histogram"].map((key) => has(value, key));
  return (
    has(state, "format") === 1 &&
    hasIntegers(value, "hands") &&
    hasIntegers(has(value, "query"), "top", "size") &&
    hasIntegers(state, "index", "count") &&
    isSum(has(state, "sum")) &&
    isListOf(has(state, "cards"), (card) => hasIntegers(card, "index", "hands") && isSum(has(card, "sum"))) &&
    isListOf(has(state, "top"), (cards) => isListOf(cards, Number.isInteger)) &&
    isListOf(top, (found) => hasIntegers(found, "total") && has(found, "hand") instanceof Object) &&
    has(top, "length") === has(has(state, "top"), "length") &&
    isListOf(histogram ?? [], (bin) => hasIntegers(bin, "total", "hands"))
  );
}

function checkShards(results: readonly unknown[]): [Shard, ...Shard[]] {
  const shards = results.filter(isShard);
  const [first, ...rest] = shards;
  if (!first || shards.length < results.length) throw new SearchError("Only the results of shards can be merged.");
  const seen = new Set<number>();
  for (const { shard, query, complete } of shards) {
    const name = `Shard ${shard.index}/${shard.count}`;
    if (shard.count !== first.shard.count || JSON.stringify(query) !== JSON.stringify(first.query)) {
      throw new SearchError(`${name} is from another search than shard ${first.shard.index}/${first.shard.count}.`);
    }
    if (shard.fingerprint !== first.shard.fingerprint)
      throw new SearchError(`${name} is from another version of the game.`);
    if (!complete) throw new SearchError(`${name} was stopped before its end. Run it again.`);
    if (seen.has(shard.index)) throw new SearchError(`${name} is given twice.`);
    seen.add(shard.index);
  }
  for (let index = 1; index <= first.shard.count; index++) {
    if (!seen.has(index)) throw new SearchError(`Shard ${index}/${first.shard.count} is missing.`);
  }
  return [first, ...rest];
}

function tallyOf({ hands, min, max, histogram, top, shard }: Shard): Tally {
  return {
    hands,
    sum: BigInt(shard.sum),
    min: min ?? Infinity,
    max: max ?? -Infinity,
    histogram: new Map(histogram?.map((bin) => [bin.total, bin.hands])),
    cards: new Map(shard.cards.map((card) => [card.index, { hands: card.hands, sum: BigInt(card.sum) }])),
    top: top.map(({ total }, i) => ({ total, cards: shard.top[i] ?? [] })),
  };
}

/** Joins every shard of one search, in any order, into exactly what the whole search gives. */
export function mergeShards(results: readonly SearchResult[]): SearchResult {
  const shards = checkShards(results);
  const { query } = shards[0];
  const whole = emptyTally();
  const ids = new Map<number, string>();
  const hands = new Map<string, AnyHand>();
  for (const result of shards) {
    addTally(whole, tallyOf(result), query);
    for (const { index, id } of result.shard.cards) ids.set(index, id);
    result.top.forEach(({ hand }, i) => hands.set(String(result.shard.top[i]), hand));
  }
  const names: Names = { idOf: (card) => ids.get(card) ?? "", handOf: ({ cards }) => hands.get(String(cards)) ?? [] };
  const estimate = shards.find((result) => result.estimate)?.estimate;
  return { ...resultOf(query, whole, names, true), ...(estimate && { estimate }) };
}
