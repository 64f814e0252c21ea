// What the dealers of these games share.
import { streamsOf } from "../../search/random.js";

export const times = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, i) => make(i));

/** `route_1`, `route_2` and so on. */
export const numbered = (name: string, count: number): string[] => times(count, (i) => `${name}_${i + 1}`);

export const FRENCH_DECK = ["clubs", "diamonds", "hearts", "spades"].flatMap((suit) => numbered(suit, 13));

export interface Chance {
  readonly below: (count: number) => number;
  readonly pick: <T>(items: readonly T[]) => T;
  readonly shuffled: <T>(items: readonly T[]) => T[];
}

/** Makes a seeded `deal` from a function that deals one hand or table. */
export function dealer<T>(dealOne: (chance: Chance) => T): (seed: number, count: number) => T[] {
  return (seed, count) => {
    const streams = streamsOf(seed);
    streams.open(0);
    const below = (limit: number): number => Math.floor(streams.next() * limit);
    const pick = <Item>(items: readonly Item[]): Item => items[below(items.length)] as Item;
    const shuffled = <Item>(items: readonly Item[]): Item[] => {
      const rest = [...items];
      return items.flatMap(() => rest.splice(below(rest.length), 1));
    };
    return times(count, () => dealOne({ below, pick, shuffled }));
  };
}
