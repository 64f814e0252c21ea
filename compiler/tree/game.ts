// A checked game: what lowering produces, and all that the later stages read.
import type { Path } from "../diagnostics/diagnostic.js";
import type { GameFile } from "../schema/index.js";
import type { Expression, Field, Filter, Value } from "./expression.js";

export interface Game {
  /** The file that it was made from, with its mods applied. */
  readonly file: GameFile;
  readonly title: string;
  readonly manifest: Readonly<Partial<Record<"id" | "version" | "description" | "author", string | undefined>>>;
  readonly maxCards: number | null;
  readonly players: { readonly min: number; readonly max: number };
  /** With `orderInput`, this is only its default. */
  readonly order: Order;
  readonly orderInput?: string;
  readonly boxes: readonly string[];
  /** Every printing, in file order: a card that a later box replaces appears twice. */
  readonly cards: readonly Card[];
  /** Printed types in order of first appearance, then those that only `modify` gives. */
  readonly types: readonly string[];
  /** `id`, `points`, `unique` and `types`, then every other field that a rule could read. */
  readonly fields: readonly Field[];
  /** Every `valueToIgnore`. */
  readonly struckWords: readonly string[];
  readonly zones: readonly Zone[];
  readonly slots: readonly Slot[];
  readonly grid?: Grid;
  readonly rounds?: { readonly max: number; readonly until?: Expression; readonly source?: string };
  /** As written, for comments: every use of one is inlined. */
  readonly defs: readonly { readonly name: string; readonly source: string }[];
  /** Seat and table inputs. Inputs `per` card are on each card that may lie in the hand. */
  readonly inputs: readonly SeatInput[];
  readonly rules: readonly { readonly name: string; readonly lines: readonly Line[] }[];
  /** One that is `onScores` is judged after the game rules. */
  readonly requires: readonly (NamedTest & { readonly onScores: boolean })[];
  readonly wins: readonly NamedTest[];
  readonly tieBreaks: readonly (Line & { readonly order: Order })[];
  readonly translations: Readonly<Record<"cards" | "others", ReadonlyMap<string, ReadonlyMap<string, string>>>>;
  readonly layouts: Layouts;
}

export interface NamedTest {
  readonly name: string;
  readonly test: Expression;
  readonly source?: string;
}

export type Order = "highest" | "lowest";

export interface Zone {
  readonly name: string;
  readonly scoring: boolean;
  readonly shared: boolean;
  readonly maxCards: number | null;
}

/** Which cards have it, and which it takes, is on each card. */
export interface Slot {
  readonly name: string;
  readonly min: number;
  readonly max: number | null;
  readonly loose: boolean;
}

/** It has both `columns` and `rows`, or is open. */
export interface Grid {
  readonly shape: "square" | "hex";
  readonly columns?: number;
  readonly rows?: number;
}

/** A boolean has `min` 0 and `max` 1. A text has `options`, and both bounds 0. */
export interface Input {
  readonly name: string;
  readonly type: "integer" | "boolean" | "text";
  readonly min: number;
  readonly max: number;
  readonly options?: readonly string[];
  /** The only values of an integer, where it has options. */
  readonly numbers?: readonly number[];
  readonly default?: number | boolean | string;
}

export interface CardInput extends Input {
  readonly field: Field;
  /** It is the game's, and is asked for only in the hand. */
  readonly ofEveryCard?: boolean;
  /** It is asked for only where a rule reads it. */
  readonly whenRead?: boolean;
}

export interface SeatInput extends Input {
  readonly per: "seat" | "table" | "game";
  readonly fromSeats: boolean;
  readonly fromRound: boolean;
}

export interface Card {
  /** Its place in `Game.cards`. */
  readonly index: number;
  readonly id: string;
  /** Its place in `Game.boxes`. */
  readonly box: number;
  readonly points: number;
  readonly types: readonly string[];
  readonly unique: boolean;
  readonly copies: number | null;
  /** Every list where it may lie: `HAND` and zones, with the defaults applied. */
  readonly zones: readonly string[];
  /** The slots that it has, as declared, and those that take it. */
  readonly slots: readonly string[];
  readonly fits: readonly string[];
  /** The printed value of each field that it has, the four built-in ones included. */
  readonly values: ReadonlyMap<Field, Value>;
  /** As written, for apps. */
  readonly metadata: Readonly<Record<string, unknown>>;
  readonly inputs: readonly CardInput[];
  /** The names of the inputs for which it prints no value that a player could give. */
  readonly closedInputs: readonly string[];
  readonly counts: readonly Count[];
  readonly choices: readonly Choice[];
  readonly copy?: Copy;
  readonly convert?: { readonly filter: Filter; readonly numberOfTypes: number };
  readonly modify: readonly ModifyRule[];
  readonly clears: readonly ClearRule[];
  readonly protects: readonly ProtectRule[];
  readonly blanks: readonly BlankRule[];
  readonly whenBlanked: readonly Field[];
  readonly bonus: readonly Line[];
  /** Negative bonus entries are here. Tests for struck words are already guarded by `struck` nodes. */
  readonly penalty: readonly Line[];
}

/** One line of a score. `text` is a key of `translations.others`. */
export interface Line {
  readonly value: Expression;
  readonly text?: string | undefined;
  /** The expression as written. A catalog key has none. */
  readonly source?: string | undefined;
  /** Where it is written. */
  readonly path?: Path;
}

/** A `countOtherItems` key. `max` is where its points stop; the cap itself is in the line. */
export interface Count {
  readonly field: Field;
  readonly max: number | null;
}

export type Choice = {
  /** With `count`, a field of texts or integers is a list. A choice of cards is always a `pick`. */
  readonly field: Field;
  readonly required: boolean;
  /** It is made after blanking. */
  readonly late: boolean;
  readonly count?: { readonly min: number; readonly max: number };
} & (
  | { readonly from: "expression"; readonly options: Expression }
  | { readonly from: "options"; readonly options: readonly string[] | readonly number[] }
  | { readonly from: "types" }
  | { readonly from: "hand"; readonly filter: Filter }
);

export interface Copy {
  readonly from: "hand" | "all" | "neighbours";
  readonly takes: Readonly<Record<"id" | "types" | "points" | "bonus" | "penalty", boolean>>;
  readonly filter: Filter;
}

export interface ModifyRule {
  /** It runs after blanking. */
  readonly late: boolean;
  readonly filter: Filter;
  /** In the order to apply them. A value may read the filter's variable, and is a list for a list field. */
  readonly changes: readonly {
    readonly operation: "set" | "add" | "remove";
    readonly field: Field;
    readonly value: Expression;
    /** Two contested `set`s of one card's field must agree. */
    readonly contested: boolean;
    /** Whether the value is a list of one item, which changes nothing if that is absent. */
    readonly skipsEmpty: boolean;
  }[];
}

/** `picks` is how many cards the player may pick, or null for every match. `word` makes it a strike. */
export interface ClearRule {
  readonly filter: Filter;
  readonly picks: number | null;
  readonly word?: string;
  /** It removes the bonus and the late rules as well as the penalty. */
  readonly rules?: true;
}

export interface ProtectRule {
  readonly filter: Filter;
  readonly picks: number | null;
  readonly from: "all" | "others";
}

export interface BlankRule {
  readonly strategy: "otherCards" | "myselfWith" | "myselfAtLeast";
  readonly first: boolean;
  /** It runs after the late changes. */
  readonly late: boolean;
  readonly filter: Filter;
  /** Only on a `myselfAtLeast` rule that striking can void: true when it is void. */
  readonly voided?: Expression | undefined;
}

export type View = "selectedCards" | "dialogCards";

export interface Layouts {
  /** A view that the file leaves out is missing here too. */
  readonly views: Readonly<Partial<Record<View, Readonly<Record<"title" | "subtitle", readonly LayoutPart[]>>>>>;
  readonly colors: readonly ColorLayer[];
  /** The colours of a bounded grid's empty cells, by row, in the form of `argb`. */
  readonly cells?: readonly (readonly string[])[];
}

export interface LayoutPart {
  readonly type: "text" | "space" | "copied" | "converted";
  readonly value?: string | number;
  readonly style?: string;
  readonly label: boolean;
}

export interface ColorLayer {
  readonly type: "border" | "background";
  readonly views: readonly View[];
  readonly themes: readonly ("light" | "dark")[];
  readonly options: readonly {
    /** Reads printed fields only. */
    readonly filter: Filter;
    /** Eight lower-case hexadecimal digits, alpha first. */
    readonly argb: string;
    readonly borderWidth?: number;
    readonly borderSide?: "left" | "right" | "top" | "bottom";
  }[];
}
