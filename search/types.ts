// What a search takes and what it gives. A result is plain JSON, so that shards can be saved and merged.
import type { AnyBatchOptions, AnyHand, Scorer } from "../runtime/api.js";
import type { Display } from "../runtime/display.js";
import type { SearchKernel } from "../runtime/best/kernel.js";

export type { SearchKernel };

export type Goal = "highest" | "lowest";

/** A generated module. */
export type SearchableGame = Pick<Scorer, "best" | "cardIndex"> &
  Pick<Display, "game" | "cardsInPlay"> & {
    searchKernel(shared?: AnyBatchOptions, entries?: readonly unknown[]): SearchKernel;
  };

export interface SearchOptions {
  /** How many cards a hand has, those in `with` included. */
  readonly size: number;
  /** The default is the first box. */
  readonly boxes?: readonly string[] | undefined;
  /** Cards that every hand holds. */
  readonly with?: readonly string[] | undefined;
  /** Cards that are never added to a hand. */
  readonly without?: readonly string[] | undefined;
  /** Zones, inputs and counts by name. A count or a card's input goes to every card that has it. */
  readonly values?: Readonly<Record<string, unknown>> | undefined;
  /** Whether each hand makes its best choices (its worst, with `worst`), or none. The default is true. */
  readonly choices?: boolean | undefined;
  readonly worst?: boolean | undefined;
  /** How many hands to list. The default is 10. */
  readonly top?: number | undefined;
  /** Deal this many legal hands at random, in place of trying all. */
  readonly sample?: number | undefined;
  /** The default is 1. */
  readonly seed?: number | undefined;
  /** Where the order of cards counts, try each set of cards in one order only. */
  readonly oneOrder?: boolean | undefined;
  /** Prove the top hands and skip the exact statistics. By default, only on a large search with choices. */
  readonly topOnly?: boolean | undefined;
  /** One part of the search. `index` runs from 1 to `count`. */
  readonly shard?: { readonly index: number; readonly count: number } | undefined;
}

export interface RunOptions {
  /** The most threads to use when the game is given by its URL. The default is one for each core. */
  readonly threads?: number | undefined;
  /** Stops the search, which then gives what it has seen with `complete` false. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, all: number) => void) | undefined;
}

/** The options with their defaults filled in. Shards merge only if theirs are equal. */
export interface Query {
  readonly game: string;
  readonly size: number;
  readonly boxes: readonly string[];
  readonly with: readonly string[];
  readonly without: readonly string[];
  readonly values: Readonly<Record<string, unknown>>;
  readonly choices: boolean;
  readonly worst: boolean;
  /** Which totals come first in `top`. */
  readonly goal: Goal;
  readonly top: number;
  readonly sample: number | null;
  readonly seed: number;
  /** Whether each order of the same cards is a hand of its own. */
  readonly everyOrder: boolean;
  readonly topOnly: boolean;
}

export interface Statistics {
  /** How many legal hands were seen. */
  readonly hands: number;
  /** Each is null if there is no hand. After a `topOnly` search, so is each that it cannot know. */
  readonly min: number | null;
  readonly max: number | null;
  readonly mean: number | null;
  /** Rising, without empty bins. A bin holds `binWidth` totals from `total` up. */
  readonly histogram: readonly { readonly total: number; readonly hands: number }[] | null;
  /** 1, unless the totals span more than 16,384 values. */
  readonly binWidth: number | null;
  /** Every card that some hand holds, the strongest first. */
  readonly cards: readonly CardStatistics[] | null;
}

export interface CardStatistics {
  readonly id: string;
  /** How many hands hold it, and their mean total. */
  readonly hands: number;
  readonly mean: number;
  /** The mean of the hands that hold it, less that of the others. Null if every hand holds it. */
  readonly contribution: number | null;
}

export interface SearchResult extends Statistics {
  readonly query: Query;
  /** False if it was stopped. The figures then cover only the hands seen. */
  readonly complete: boolean;
  /** Level hands are in the order of the game file. */
  readonly top: readonly { readonly total: number; readonly hand: AnyHand }[];
  /** After a whole `topOnly` search: statistics from a sample, in place of those that it skipped. */
  readonly estimate?: Statistics;
  /** What `mergeShards` needs. */
  readonly shard?: ShardState;
}

/** A hand of `cardIndex` numbers. */
export interface Found {
  readonly total: number;
  readonly cards: readonly number[];
}

export interface ShardState {
  readonly format: 1;
  readonly index: number;
  readonly count: number;
  /** The hash of the game's rules. */
  readonly fingerprint: string;
  /** Sums are decimal text, as they may pass 2⁵³. */
  readonly sum: string;
  readonly cards: readonly {
    readonly index: number;
    readonly id: string;
    readonly hands: number;
    readonly sum: string;
  }[];
  /** The cards of each hand in `top`. */
  readonly top: readonly (readonly number[])[];
}

/** Options that this game cannot be searched with, or shards that do not belong together. */
export class SearchError extends Error {
  override name = "SearchError";
}
