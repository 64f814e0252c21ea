// How long the lists of a game can be. The bound on steps and the ranges of generated code both rest on these.
import { MAX_HAND } from "../schema/limits.js";
import { END } from "./build.js";
import type { NodeOf } from "./expression.js";
import type { Grid } from "./game.js";

/** Nothing times no bound is nothing, where `*` would give NaN. */
export const times = (a: number, b: number): number => (a === 0 || b === 0 ? 0 : a * b);

/** The parts of a game that bound its hand. */
export interface Places {
  readonly maxCards?: number | null;
  readonly grid?: Grid;
  readonly slots: readonly { readonly max?: number | null }[];
}

/** The most cards that `cards` can list, that a card can have attached, and that it can have as neighbours. */
export function sizesOf({ maxCards, grid, slots }: Places): Record<"hand" | "attached" | "neighbours", number> {
  const held = slots.map(({ max }) => max ?? MAX_HAND);
  const attached = held.reduce((sum, max) => sum + max, 0);
  const cells = (grid?.columns ?? Infinity) * (grid?.rows ?? Infinity);
  const hand = Math.min(maxCards ?? MAX_HAND, cells * (1 + attached));
  const neighbours = (grid?.shape === "hex" ? 6 : 4) * held.reduce((a, b) => Math.max(a, b), 1);
  return { hand, attached: Math.min(attached, hand), neighbours: Math.min(neighbours, hand) };
}

/** How many ways there are to choose `min` to `max` of so many items. */
export function subsetCount(items: number, { min, max }: Pick<NodeOf<"subsets">, "min" | "max">): number {
  let [count, ways] = [0, 1];
  for (let size = 0; size <= Math.min(max, items); size++) {
    if (ways === Infinity) return ways;
    if (size >= min) count += ways;
    ways = Math.round((ways * (items - size)) / (size + 1));
  }
  return count;
}

/** The most items that a slice keeps of any list, judged by the ends that are written out. */
export function sliceLength({ from, to }: Pick<NodeOf<"slice">, "from" | "to">): number {
  const start = from.kind === "literal" ? Number(from.value) : undefined;
  const end = to.kind === "literal" ? Number(to.value) : END;
  if (start !== undefined && start < 0) return end < 0 ? Math.max(0, end - start) : Math.min(-start, end);
  return end < 0 || end === END ? Infinity : Math.max(0, end - (start ?? 0));
}
