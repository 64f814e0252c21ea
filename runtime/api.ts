// What every generated module takes and gives. A module narrows these types to its game through `Names`.
import type { Accepted, ErrorCode } from "./error.js";

/** The names that one game uses. A generated module has unions of literals in place of these loose types. */
export interface Names {
  readonly card: string;
  readonly box: string;
  readonly type: string;
  /** `"cards"`, the hand itself, is not among them. */
  readonly zone: string;
  readonly slot: string;
  /** `never` without a grid. */
  readonly cell: Cell;
  readonly rule: string;
  readonly requirement: string;
  readonly win: string;
  readonly input: string;
  readonly choice: string;
  readonly count: string;
  /** What a text input, or a choice from `options`, may be. */
  readonly option: string | number;
  /** A word that may be struck from a penalty. */
  readonly word: string;
  /** A key for `translate`. */
  readonly text: string;
  readonly field: string;
  readonly fields: Readonly<Record<string, FieldValue | undefined>>;
  readonly metadata: Readonly<Record<string, unknown>>;
}

export type FieldValue = number | boolean | string | readonly string[] | readonly number[];

/** A cell of a grid. */
export type Cell = readonly [x: number, y: number];

/** A card in `cards`: the id under which it is listed, or its index when several share that id. */
export type CardName<Id extends string = string> = Id | number;

/** A card with what the player says about it. Inputs, named choices and slots are further keys. */
export interface AnyEntry {
  readonly id: string;
  readonly at?: Cell;
  readonly copy?: CardName | null;
  readonly convert?: { readonly card: CardName; readonly types: readonly string[] } | null;
  readonly clear?: readonly CardName[] | null;
  readonly protect?: readonly CardName[] | null;
  readonly counts?: Readonly<Record<string, number>>;
  readonly [inputOrChoice: string]: unknown;
}

/** `null` is a gap in a grid. */
export type AnyCards = readonly (string | AnyEntry | null)[];

/** Zones and inputs are further keys. `cards` may be left out only in a game whose `maxCards` is 0. */
export interface AnyFullHand {
  readonly boxes?: readonly string[];
  readonly cards?: AnyCards;
  readonly [zoneOrInput: string]: unknown;
}

export type AnyHand = AnyFullHand | AnyCards;

/** A seat is a hand with an optional `name` and `team`. Boxes, shared zones and table inputs are the table's keys. */
export interface AnyTable {
  readonly boxes?: readonly string[];
  readonly seats: readonly AnyHand[];
  readonly [zoneOrInput: string]: unknown;
}

/** A table, where a seat that is `null` sits out. */
export interface AnyRound {
  readonly boxes?: readonly string[];
  readonly seats: readonly (AnyHand | null)[];
  readonly [zoneOrInput: string]: unknown;
}

export interface AnyRounds {
  readonly rounds: readonly AnyRound[];
}

/** Something wrong with a hand or a table. */
export interface Problem extends Accepted {
  /** `too-many-problems` ends a list that was cut short. */
  readonly code: ErrorCode | "broken-requirement" | "too-many-problems";
  readonly message: string;
  /** The id, key, box or requirement at fault, where there is one. */
  readonly subject?: string;
  /** Keys and indexes from the root of the input, such as `["seats", 1, "cards", 3]`. */
  readonly path: readonly (string | number)[];
  /** Where cards break a requirement: the path of each. `path` is then the first. */
  readonly paths?: readonly (readonly (string | number)[])[];
}

/** A value that can be scored, or why it cannot. The problems of one that can are its broken requirements. */
export type Parsed<Value> =
  | { readonly ok: true; readonly value: Value; readonly problems: Problem[] }
  | { readonly ok: false; readonly value?: undefined; readonly problems: Problem[] };

/** Where a card lies. `zone` is `"cards"` for the hand itself, and `seat` is 0 for a lone hand. */
export interface CardPlace<N extends Names = Names> {
  readonly seat: number;
  readonly zone: "cards" | N["zone"];
  /** In `cards`, each host is followed by the cards attached to it, and gaps do not count. */
  readonly index: number;
  /** The id under which it is listed. */
  readonly id: N["card"];
}

/** One group that a line adds up, one list of its packing, or its best path. */
export interface ScorePart<N extends Names = Names> extends Pick<LineDetails<N>, "values"> {
  readonly points: number;
  readonly causes: readonly CardPlace<N>[];
}

/** Each is left out where it would be empty. */
export interface LineDetails<N extends Names = Names> {
  /** The integer value of each def and `const` that was read, and whose name has a text. */
  readonly values?: { readonly [Name in N["text"]]?: number };
  readonly parts?: readonly ScorePart<N>[];
}

export interface RuleLine<N extends Names = Names> extends LineDetails<N> {
  readonly name: N["rule"];
  readonly points: number;
  readonly causes: readonly CardPlace<N>[];
}

export interface ScoreLine<N extends Names = Names> extends LineDetails<N> {
  readonly kind: "bonus" | "penalty";
  /** 0 for a penalty that was cleared and a rule that did not pay. */
  readonly points: number;
  /** The rule in the expression language, on one line. */
  readonly rule: string;
  /** The key of its description in the game's texts, if it has one. */
  readonly text?: N["text"];
  /** The cards that made it pay. */
  readonly causes: readonly CardPlace<N>[];
  /** What a line `def >= 3 && … ? points : 0` lacks, for each def or `const` whose name has a text. */
  readonly unmet?: readonly { readonly name: N["text"]; readonly has: number; readonly needs: number }[];
}

export interface CardExplanation<N extends Names = Names> extends CardPlace<N> {
  /** `points` and every line together, or 0 if it is blanked. */
  readonly total: number;
  /** Base points and types after every change and before blanking. */
  readonly points: number;
  readonly types: readonly N["type"][];
  /** The final value of each other field that rules read or change, unless it is 0, false, empty or absent. */
  readonly fields: N["fields"];
  /** The `index` of the card that it is attached to, and the slot. */
  readonly host?: number;
  readonly slot?: N["slot"];
  readonly at?: Cell;
  /** Empty if it is blanked. */
  readonly lines: readonly ScoreLine<N>[];
  readonly blanked: boolean;
  /** The cards that blanked it. It names itself when its own rule did, beside any card that set that rule off. */
  readonly blankedBy: readonly CardPlace<N>[];
  /** Who cleared it, or struck a word from it. Empty unless it has a penalty. */
  readonly clearedBy: readonly CardPlace<N>[];
  readonly struck: readonly { readonly word: N["word"]; readonly by: CardPlace<N> }[];
  readonly protectedBy: readonly CardPlace<N>[];
  /** The id of the card that it copies. */
  readonly copied?: N["card"];
  readonly convertedBy: readonly CardPlace<N>[];
  readonly modifiedBy: readonly CardPlace<N>[];
  /** What each `modify` did to it, in order. */
  readonly changes: readonly FieldChange<N>[];
}

export interface FieldChange<N extends Names = Names> {
  readonly field: N["field"];
  /** `null` is an absent text. */
  readonly from: FieldValue | null;
  readonly to: FieldValue | null;
  readonly by: CardPlace<N>;
}

export interface Explanation<N extends Names = Names> {
  readonly total: number;
  /** The hand in order, then each scoring zone. */
  readonly cards: readonly CardExplanation<N>[];
  readonly rules: readonly RuleLine<N>[];
  /** The names of the requirements that the hand breaks. */
  readonly broken: readonly N["requirement"][];
  /** The cards that break them, for those that have cards to show. It is left out if none has. */
  readonly brokenBy?: { readonly [Name in N["requirement"]]?: readonly CardPlace<N>[] };
}

export type InputOptions<N extends Names = Names> = { readonly name: N["input"] } & (
  | {
      readonly type: "integer" | "boolean";
      /** 0 and 1 for a boolean. */
      readonly min: number;
      readonly max: number;
      /** The only values of an integer, if not all from `min` to `max` are allowed. */
      readonly options?: readonly number[];
      readonly default?: number | boolean;
    }
  | {
      readonly type: "text";
      readonly options: readonly (N["option"] & string)[];
      readonly default?: N["option"] & string;
    }
);

export interface CountOptions<N extends Names = Names> {
  readonly name: N["count"];
  /** Where the points stop; a higher count is legal. */
  readonly max: number | null;
}

export interface ChoiceOptions<N extends Names = Names> {
  readonly name: N["choice"];
  /** With `hand` the values are card names. Options worked out by an expression are `options`. */
  readonly from: "options" | "types" | "hand";
  readonly values: readonly (N["option"] | N["type"] | CardName<N["card"]>)[];
  /** Whether it must be made if it has any values. */
  readonly required: boolean;
  /** With this, the choice is a list of so many different values. Neither bound is above their number. */
  readonly count?: { readonly min: number; readonly max: number };
}

export interface SlotOptions<N extends Names = Names> {
  readonly name: N["slot"];
  readonly min: number;
  readonly max: number | null;
  /** The cards in play that may lie in it. */
  readonly cards: readonly N["card"][];
}

/** What may be said about one card, given the rest of the hand. A key is there only if the card has that choice. */
export interface CardOptions<N extends Names = Names> {
  /** Each value can be put in the hand as it is: an id, or an index where an id would be ambiguous. */
  readonly copy?: { readonly from: "hand" | "all" | "neighbours"; readonly cards: readonly CardName<N["card"]>[] };
  readonly convert?: {
    readonly cards: readonly CardName<N["card"]>[];
    readonly types: readonly N["type"][];
    readonly numberOfTypes: number;
  };
  readonly clear?: { readonly cards: readonly CardName<N["card"]>[]; readonly max: number };
  readonly protect?: { readonly cards: readonly CardName<N["card"]>[]; readonly max: number };
  readonly choices: readonly ChoiceOptions<N>[];
  /** `needed` is false for an input with a default, and for one that no rule reads in this hand. */
  readonly inputs: readonly (InputOptions<N> & { readonly needed: boolean })[];
  readonly counts: readonly CountOptions<N>[];
  readonly slots: readonly SlotOptions<N>[];
}

/** A card's name in `cards`, or its place. `seat` is 0 and `zone` is `"cards"` unless they are given. */
export type CardLocator<N extends Names = Names> =
  CardName<N["card"]> | { readonly seat?: number; readonly zone?: "cards" | N["zone"]; readonly index: number };

export interface BestOptions {
  /** Which total to look for. The default is the one that wins the game. */
  readonly goal?: "highest" | "lowest";
  /** How much work it may do before it gives up with `too-many-choices`. The default takes a few seconds at most. */
  readonly maxSteps?: number;
}

export interface BestSeatOptions extends BestOptions {
  /** The index of the round to choose in. The default is the last. */
  readonly round?: number;
}

export interface Best<Hand = AnyHand> {
  readonly total: number;
  /** The hand in the form in which it came, with each open choice made, or `null` where declining is best. */
  readonly hand: Hand;
}

export interface BestSeat<Hand = AnyHand, Table = AnyTable> extends Best<Hand> {
  /** The whole table with the choices made, those on the cards of shared scoring zones included. */
  readonly table: Table;
}

/** How a seat or a team fares. */
export interface Ranked {
  readonly total: number;
  /** From 1. Level sides share a rank, and a seat in a team has the team's. */
  readonly rank: number;
  readonly tieBreaks: readonly number[];
}

/** The names of the game's `wins` that hold for a seat. Only a game that declares some has the key. */
type Wins<Name> = string extends Name
  ? { readonly wins?: readonly string[] }
  : [Name] extends [never]
    ? { readonly wins?: readonly never[] }
    : { readonly wins: readonly Name[] };

export type Standing<N extends Names = Names> = RankedSeat<N> & Wins<N["win"]>;

interface RankedSeat<N extends Names> extends Ranked {
  readonly name?: string;
  readonly team?: string;
  /** The names of the requirements that the seat breaks. */
  readonly broken: readonly N["requirement"][];
}

export interface TeamStanding extends Ranked {
  readonly team: string;
  readonly seats: readonly number[];
}

export interface Standings<N extends Names = Names> {
  /** In seat order. */
  readonly totals: readonly number[];
  readonly seats: readonly Standing<N>[];
  readonly teams: readonly TeamStanding[];
  /** The indexes of the seats of rank 1. */
  readonly winners: readonly number[];
  /** Whether more than one side has rank 1. */
  readonly draw: boolean;
}

export interface TableExplanation<N extends Names = Names> extends Standings<N> {
  readonly seats: readonly (Standing<N> & Explanation<N>)[];
}

/** The standings over all rounds so far. */
export interface RoundsStandings<N extends Names = Names> extends Standings<N> {
  readonly rounds: readonly Standings<N>[];
  /** Whether the game has ended. */
  readonly over: boolean;
}

export interface RoundsExplanation<N extends Names = Names> extends RoundsStandings<N> {
  readonly rounds: readonly TableExplanation<N>[];
}

/** The boxes, inputs and zones that every hand of a batch shares. */
export interface AnyBatchOptions {
  readonly boxes?: readonly string[];
  readonly [zoneOrInput: string]: unknown;
}

/** The scoring half of a generated module. */
export interface Scorer {
  score(hand: AnyHand): number;
  explain(hand: AnyHand): Explanation;
  /** The requirements that a hand breaks. It is scored only for those that read scores. */
  broken(hand: AnyHand): string[];
  validate(input: unknown): Problem[];
  parseHand(input: unknown): Parsed<AnyHand>;
  parseTable(input: unknown): Parsed<AnyTable | AnyRounds>;
  /** Missing counts, inputs and zones, and illegal choices, do not stop it: it serves hands that are half entered. */
  options(handOrTable: AnyHand | AnyTable | AnyRounds, card: CardLocator): CardOptions;
  best(hand: AnyHand, options?: BestOptions): Best;
  scoreTable(table: AnyTable): Standings;
  scoreTable(rounds: AnyRounds): RoundsStandings;
  explainTable(table: AnyTable): TableExplanation;
  explainTable(rounds: AnyRounds): RoundsExplanation;
  /** The best choices of one seat, with the other seats as they are. `hand` is that seat. */
  bestSeat(table: AnyTable, seat: number, options?: BestOptions): BestSeat;
  /** It chooses in one round, and `total` is that of the rounds up to it. `hand` is null if the seat sits it out. */
  bestSeat(rounds: AnyRounds, seat: number, options?: BestSeatOptions): BestSeat<AnyHand | null, AnyRounds>;
  cardIndex(id: string): number;
  scoreBatch(hands: Uint16Array, size: number, totals: Int32Array, options?: AnyBatchOptions): void;
}
