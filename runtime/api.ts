// What every generated module exports, in loose types. A module's own types narrow these to its game.

/** A card in `cards`: the id under which it is listed, or its index when several share that id. */
export type CardName<Id extends string = string> = Id | number;

/** A card with what the player says about it. Inputs and named choices are further keys. */
export interface AnyEntry {
  readonly id: string;
  readonly copy?: CardName | null;
  readonly convert?: { readonly card: CardName; readonly types: readonly string[] } | null;
  readonly clear?: readonly CardName[] | null;
  readonly protect?: readonly CardName[] | null;
  readonly counts?: Readonly<Record<string, number>>;
  readonly [inputOrChoice: string]: unknown;
}

/** Zones and inputs are further keys. */
export interface AnyFullHand {
  readonly boxes?: readonly string[];
  readonly cards: readonly (string | AnyEntry)[];
  readonly [zoneOrInput: string]: unknown;
}

export type AnyHand = AnyFullHand | readonly (string | AnyEntry)[];

/** A seat is a hand with an optional `name` and `team`. Boxes, shared zones and table inputs are the table's keys. */
export interface AnyTable {
  readonly boxes?: readonly string[];
  readonly seats: readonly AnyHand[];
  readonly [zoneOrInput: string]: unknown;
}

/** Where a card lies. `zone` is `"cards"` for the hand itself, and `seat` is 0 for a lone hand. */
export interface CardPlace<Id extends string = string> {
  readonly seat: number;
  readonly zone: string;
  readonly index: number;
  /** The id under which it is listed. */
  readonly id: Id;
}

export interface ScoreLine<Id extends string = string> {
  readonly kind: "bonus" | "penalty";
  /** 0 for a penalty that was cleared and a rule that did not pay. */
  readonly points: number;
  /** The rule in the expression language, on one line. */
  readonly rule: string;
  /** The key of its description in the game's texts, if it has one. */
  readonly text?: string;
  /** The cards that made it pay. */
  readonly causes: readonly CardPlace<Id>[];
}

export interface CardExplanation<Id extends string = string> extends CardPlace<Id> {
  /** `points` and every line together, or 0 if it is blanked. */
  readonly total: number;
  /** Base points and types after every change and before blanking. */
  readonly points: number;
  readonly types: readonly string[];
  /** Empty if it is blanked. */
  readonly lines: readonly ScoreLine<Id>[];
  readonly blanked: boolean;
  /** The cards that blanked it. It names itself when its own rule did, beside any card that set that rule off. */
  readonly blankedBy: readonly CardPlace<Id>[];
  /** Who cleared it, or struck a word from it. Empty unless it has a penalty. */
  readonly clearedBy: readonly CardPlace<Id>[];
  readonly struck: readonly { readonly word: string; readonly by: CardPlace<Id> }[];
  readonly protectedBy: readonly CardPlace<Id>[];
  /** The id of the card that it copies. */
  readonly copied?: Id;
  readonly convertedBy: readonly CardPlace<Id>[];
  readonly modifiedBy: readonly CardPlace<Id>[];
}

export interface Explanation<Id extends string = string> {
  readonly total: number;
  /** The hand in order, then each scoring zone. */
  readonly cards: readonly CardExplanation<Id>[];
  readonly rules: readonly {
    readonly name: string;
    readonly points: number;
    readonly causes: readonly CardPlace<Id>[];
  }[];
  /** The names of the requirements that the hand breaks. */
  readonly broken: readonly string[];
}

export interface InputOptions {
  readonly name: string;
  readonly type: "integer" | "boolean";
  readonly min: number;
  readonly max: number;
  readonly default?: number | boolean;
}

/** What may be said about one card, given the rest of the hand. A key is there only if the card has that choice. */
export interface CardOptions<Id extends string = string> {
  /** Each value can be put in the hand as it is: an id, or an index where an id would be ambiguous. */
  readonly copy?: { readonly from: "hand" | "all"; readonly cards: readonly CardName<Id>[] };
  readonly convert?: {
    readonly cards: readonly CardName<Id>[];
    readonly types: readonly string[];
    readonly numberOfTypes: number;
  };
  readonly clear?: { readonly cards: readonly CardName<Id>[]; readonly max: number };
  readonly protect?: { readonly cards: readonly CardName<Id>[]; readonly max: number };
  /** With `from: "hand"` the values are card names. */
  readonly choices: readonly {
    readonly name: string;
    readonly from: "options" | "types" | "hand";
    readonly values: readonly (string | number)[];
  }[];
  readonly inputs: readonly InputOptions[];
  /** `max` is where the points stop; a higher count is legal. */
  readonly counts: readonly { readonly name: string; readonly max: number | null }[];
}

/** A card in `cards`, or one in a scoring zone. */
export type CardLocator<Id extends string = string> = CardName<Id> | { readonly zone: string; readonly index: number };

export interface BestOptions {
  /** Which total to look for. The default is the one that wins the game. */
  readonly goal?: "highest" | "lowest";
}

export interface Best<Hand = AnyHand> {
  readonly total: number;
  /** The hand in the form in which it came, with each open choice made, or `null` where declining is best. */
  readonly hand: Hand;
}

export interface Standing {
  readonly name?: string;
  readonly team?: string;
  readonly total: number;
  /** From 1. Level sides share a rank, and a seat in a team has the team's. */
  readonly rank: number;
  readonly tieBreaks: readonly number[];
}

export interface Standings<Seat extends Standing = Standing> {
  /** In seat order. */
  readonly totals: readonly number[];
  readonly seats: readonly Seat[];
  readonly teams: readonly (Standing & { readonly team: string; readonly seats: readonly number[] })[];
  /** The indexes of the seats of rank 1. */
  readonly winners: readonly number[];
  /** Whether more than one side has rank 1. */
  readonly draw: boolean;
}

export type TableExplanation<Id extends string = string> = Standings<Standing & Explanation<Id>>;

/** The boxes, inputs and zones that every hand of a batch shares. */
export interface AnyBatchOptions {
  readonly boxes?: readonly string[];
  readonly [zoneOrInput: string]: unknown;
}

/** The scoring half of a generated module. */
export interface Scorer {
  score(hand: AnyHand): number;
  explain(hand: AnyHand): Explanation;
  /** Missing counts, inputs and zones, and illegal choices, do not stop it: it serves hands that are half entered. */
  options(hand: AnyHand, card: CardLocator): CardOptions;
  best(hand: AnyHand, options?: BestOptions): Best;
  scoreTable(table: AnyTable): Standings;
  explainTable(table: AnyTable): TableExplanation;
  /** The best choices of one seat, with the other seats as they are. `hand` is that seat. */
  bestSeat(table: AnyTable, seat: number, options?: BestOptions): Best;
  cardIndex(id: string): number;
  scoreBatch(hands: Uint16Array, size: number, totals: Int32Array, options?: AnyBatchOptions): void;
}
