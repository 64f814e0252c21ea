// The members of lists. Every item is evaluated, so that a refusal cannot depend on the order of the cards.
import { canAllDiffer, connected, mostBySwapping, mostThatDiffer, subsets } from "./matching.js";
import { present, refuse, same, sum, type Card, type Place, type Value } from "./state.js";

/** An argument of a member: an arrow function with its number of parameters, or a value as a function of none. */
export interface Argument {
  arity: number;
  call: (...values: Value[]) => Value;
}

export function callOnList(name: string, list: Value[], given: Argument[]): Value {
  const apply = (item: Value) => (given[0] ? given[0].call(item) : item);
  const holds = (a: Value, b: Value) => given[0]?.call(a, b) === true;
  const values = () => given.map(({ call }) => call());
  const numbers = () => list.map(apply) as number[];
  const passing = () => given.map(({ call }) => [...list.keys()].filter((i) => call(list[i])));
  switch (name) {
    case "concat":
      return list.concat(...(values() as Value[][]));
    case "distinct":
      return distinct(list);
    case "hasEach":
      return canAllDiffer(passing());
    case "countEach":
      return mostThatDiffer(passing());
    case "count":
      return list.filter(apply).length;
    case "some":
      return list.map(apply).some(Boolean);
    case "every":
      return list.map(apply).every(Boolean);
    case "filter":
      return list.filter(apply);
    case "map":
      return present(list.map(apply));
    case "flatMap":
      return list.flatMap((item) => apply(item) as Value[]);
    case "sum":
      return sum(numbers());
    case "min":
    case "max":
      return list.length === 0 ? 0 : numbers().reduce((a, b) => Math[name](a, b));
    case "at":
      return list.at(values()[0] as number);
    case "find":
      return list.filter(apply)[0];
    case "indexOf": {
      const [sought] = values();
      return list.findIndex((item) => same(item, sought));
    }
    case "reverse":
      return list.toReversed();
    case "reduce":
      return list.reduce((soFar, item) => given[0]?.call(soFar, item), given[1]?.call());
    case "matching":
      return (list.length > 6 ? mostBySwapping : mostThatDiffer)(list.map(apply) as Value[][]);
    case "slice":
      return list.slice(...(values() as number[]));
    case "sortBy": {
      const keys = numbers();
      return [...list.keys()].sort((a, b) => (keys[a] ?? 0) - (keys[b] ?? 0)).map((i) => list[i]);
    }
    case "groups": {
      if (given[0]?.arity === 2) return connected(list, holds);
      const keys = list.map(apply);
      return distinct(keys).map((key) => list.filter((_, i) => same(keys[i], key)));
    }
    case "subsets":
      return subsets(list, ...(values() as [number, number]));
    case "paths":
      return paths(list, holds);
    case "pack":
      return pack(list as Card[][], numbers());
    default:
      throw new Error(`No method ${name}.`);
  }
}

export const distinct = (list: Value[]): Value[] =>
  list.filter((item, i) => list.findIndex((other) => same(item, other)) === i);

function paths(list: Value[], grows: (path: Value[], next: Value) => boolean): Value[][] {
  const found: Value[][] = [];
  const visit = (indexes: number[]) => {
    const path = indexes.map((i) => list[i]);
    if (found.push(path) > 1_000_000) refuse("too-many-steps", "There are more than 1,000,000 paths.");
    for (const [i, next] of list.entries()) if (!indexes.includes(i) && grows(path, next)) visit([...indexes, i]);
  };
  for (const i of list.keys()) visit([i]);
  return found;
}

interface Parcel {
  places: Place[];
  worth: number;
}

function pack(lists: Card[][], worths: number[]): number {
  const parcels = lists
    .map((cards, i) => ({ places: cards.map((card) => card.place), worth: worths[i] ?? 0 }))
    .filter(({ worth }) => worth > 0);
  const overlap = (a: Parcel, b: Parcel) => a.places.some((place) => b.places.includes(place));
  return sum(connected(parcels, overlap).map(packOverlapping));
}

function packOverlapping(parcels: Parcel[]): number {
  if (parcels.length === 1) return parcels[0]?.worth ?? 0;
  const all = [...new Set(parcels.flatMap(({ places }) => places))];
  if (all.length > 24) refuse("too-many-steps", "More than 24 cards lie in lists that overlap.");
  const known = new Map<string, number>();
  // The first card that is free is either left over or packed in one of its lists.
  const bestOf = (free: Place[]): number => {
    const [first, ...others] = free;
    if (!first) return 0;
    const key = free.map((place) => all.indexOf(place)).join();
    const best =
      known.get(key) ??
      parcels
        .filter(({ places }) => places.includes(first) && places.every((place) => free.includes(place)))
        .map(({ places, worth }) => worth + bestOf(others.filter((place) => !places.includes(place))))
        .reduce((a, b) => Math.max(a, b), bestOf(others));
    known.set(key, best);
    return best;
  };
  return bestOf(all);
}
