// The types of `position` and `moves`. A module narrows them to its game.
import type { AnyEntry, AnyHand, AnyRounds, AnyTable, Explanation, Names } from "../api.js";
import type { TanteoError } from "../error.js";

/** A list of cards of the seat. `"cards"` is the hand itself. */
export interface InZone<N extends Names = Names> {
  readonly zone: "cards" | N["zone"];
}

/** A slot of a card in `cards`, which is named by its index or by its cell. */
export interface InSlot<N extends Names = Names> {
  readonly host: number | N["cell"];
  readonly slot: N["slot"];
}

/** Where a card goes. A cell may be given here, or as the `at` of the card's entry. */
export type Place<N extends Names = Names> =
  | N["cell"]
  | ([N["slot"]] extends [never] ? never : InSlot<N>)
  | ([N["zone"]] extends [never] ? ([N["cell"]] extends [never] ? InZone<N> : never) : InZone<N>);

/** A hand, a table or rounds, of which one seat is edited. Each result is that of a fresh call on `toJSON()`. */
export interface Position<
  N extends Names = Names,
  Item = string | AnyEntry,
  Inputs = Readonly<Record<string, unknown>>,
  Whole = unknown,
> {
  /** Gives the card's index in its list. */
  add(card: Item, place?: Place<N>): number;
  /** The new card keeps the cell or slot, and what is attached. */
  replace(index: number, card: Item, place?: InZone<N>): void;
  /** Takes what is attached too. */
  remove(index: number, place?: InZone<N>): void;
  /** Adds, replaces or removes, as an edit from `moves` says. */
  apply(edit: Edit<N, Item>): void;
  /** Sets an input of the seat or of the table. */
  set<Name extends keyof Inputs>(input: Name, value: Inputs[Name]): void;
  /** Takes back the last edit, if there is one. */
  undo(): void;
  /** This seat's, over all rounds. */
  total(): number;
  totals(): number[];
  tieBreaks(): number[];
  /** The requirements that this seat breaks. */
  broken(): N["requirement"][];
  /** This seat's, in the last round. */
  explain(): Explanation<N>;
  /** Where the card may go. `add` takes each. */
  places(card: Item): Place<N>[];
  toJSON(): Whole;
  /** A position of its own, with the same edits to undo. */
  clone(): Position<N, Item, Inputs, Whole>;
}

/** It adds `card`, or puts it in the place of the card with the index `replaces`. Without `card`, that card goes. */
export type Edit<N extends Names = Names, Item = string | AnyEntry> =
  | { readonly card: Item; readonly place?: Place<N>; readonly replaces?: number }
  | { readonly card?: undefined; readonly place?: InZone<N>; readonly replaces: number };

export interface MovesOptions<N extends Names = Names, Item = string | AnyEntry> {
  /** The index of the seat that moves. The default is 0. */
  readonly seat?: number;
  /** The cards to try. The default is all that are left, in file order. */
  readonly cards?: readonly Item[];
  /** Whether each card replaces a held one. */
  readonly swap?: boolean;
  /** The moves to rank, in place of one card each. */
  readonly candidates?: Iterable<readonly Edit<N, Item>[]>;
  /** Whether the open choices are made, before the move and after it. */
  readonly best?: boolean;
  /** The most moves to give. The default is 10. */
  readonly top?: number;
  /** How much work it may do before it gives up with `too-many-choices`. The default takes a few seconds at most. */
  readonly maxSteps?: number;
  /** If there is no move, this hears of the first that was left out: its refusal, or the requirements that it breaks. */
  onNoMove?(first: LeftOut<N, Item>): void;
}

export interface LeftOut<N extends Names = Names, Item = string | AnyEntry> {
  readonly edits: readonly Edit<N, Item>[];
  readonly error?: TanteoError;
  readonly broken: readonly N["requirement"][];
}

export interface RankedMove<N extends Names = Names, Item = string | AnyEntry> {
  readonly edits: readonly Edit<N, Item>[];
  /** The seat's total after the move, and that less its present total. */
  readonly total: number;
  readonly gain: number;
  /** Every seat's. */
  readonly totals: readonly number[];
}

/** The part of a generated module that is for bots and hints. */
export interface Mover {
  position(input: AnyHand | AnyTable | AnyRounds, seat?: number): Position;
  moves(input: AnyHand | AnyTable | AnyRounds, options?: MovesOptions): RankedMove[];
}
