// The one typed tree that catalog keys and written expressions both lower to. Nodes are immutable and may be shared.
import type { Problem } from "../diagnostics/diagnostic.js";

/** Where something is written: a value in the game file, or a part of an expression. */
export type Written = Pick<Problem, "path" | "span">;

/** A text or a card may be absent, and then has the same type as any other. */
export type Type =
  | { readonly kind: "integer" | "decimal" | "boolean" | "card" | "seat" }
  /** `values` is every text that the expression can yield. */
  | { readonly kind: "text"; readonly values: ReadonlySet<string> }
  /** Lists nest up to 3 deep. */
  | { readonly kind: "list"; readonly of: Type };

export type Scalar = number | boolean | string;
export type Value = Scalar | readonly string[] | readonly number[];

/** Something that a card has. One object for each field of a game, so fields compare by identity. */
export interface Field {
  /** `id`, `points`, `unique`, `types`, a metadata key, an input or choice, or the key of a count. */
  readonly name: string;
  /** Counts have names of their own. A `pick` is a choice of a card: its type is a list of cards. */
  readonly kind: "builtin" | "custom" | "count" | "pick";
  readonly type: Type;
}

/** A parameter of a lambda or def, compared by identity. What is known of it follows from where its value comes from. */
export interface Variable {
  readonly name: string;
  readonly type: Type;
  /** It has the value of one of these, or is an item of `from`. A rule's candidate card has neither. */
  readonly values?: readonly Expression[];
  readonly from?: Expression;
  /** Its value is worked out where it is first read. */
  readonly isLazy?: boolean;
  /** For a `const`: its value as written. */
  readonly source?: string;
  /** A pass made it, so its name is only a stand-by for one that says what its value is. */
  readonly isMade?: boolean;
}

/** One use of a def. An argument that is a function is undefined. */
export interface DefUse {
  readonly name: string;
  readonly args: readonly (Expression | undefined)[];
  /** A `const` that was put in the place of its name is a def of its own, with this text. */
  readonly source?: string;
}

/** The name of the hand's own list, where a zone's name may stand. */
export const HAND = "cards";

/** Defs are written out where they are used. `def` and `passedAs` say where they were, and change no value. */
export type Expression = OnePerKind<Node | StandIn | MachineNode> & {
  readonly type: Type;
  readonly def?: DefUse;
  /** The parameters that this value was given for, outermost first. */
  readonly passedAs?: readonly { readonly use: DefUse; readonly name: string }[];
  /** The defs and `const`s that it is the value of: for a trace all, and else integers whose name has a text. */
  readonly shownAs?: readonly ShownName[];
  /** On an `and`, an `or`, an `if`, a `min` or a `max` that cannot fail: its code has no branch. */
  readonly isBranchless?: boolean;
  /** On an `if` or `options` whose branches the author wrote: where each is. */
  readonly branches?: readonly Written[];
};

export interface ShownName {
  readonly name: string;
  /** In a trace: how many defs it is read inside. */
  readonly depth?: number;
}

type OnePerKind<Some> = Some extends { kind: infer Of } ? (Of extends unknown ? Some & { kind: Of } : never) : never;

type Node = Readonly<
  | { kind: "literal"; value: Scalar }
  | { kind: "variable"; variable: Variable }
  /** Never binds a literal. A list is worked out at most once, when it is first used. */
  | { kind: "let"; variable: Variable; value: Expression; body: Expression }
  | { kind: "self" }
  | { kind: "seat"; which: "me" | "left" | "right" }
  | { kind: "seats" }
  | { kind: "typesInPlay" }
  | { kind: "inPlay"; box: string }
  /** A seat's hand or zone. `unblanked` is true only for `hand` in late rules and after them, and keeps `whenBlanked` cards. */
  | { kind: "cards"; seat: Expression; zone: string; unblanked: boolean }
  /** A seat or table input. */
  | { kind: "input"; seat: Expression; name: string }
  /** A missing field reads as 0, false, an absent text or an empty list. */
  | { kind: "field"; card: Expression; field: Field }
  | { kind: "has"; card: Expression; field: Field }
  | { kind: "status"; card: Expression; status: "position" | "blanked" | "hasPenalty" | "cleared" }
  /** Where a card lies. `unblanked` is as for `hand` in the same phase. */
  | { kind: "place"; card: Expression; member: PlaceMember; unblanked: boolean }
  /** The side of the card's cell that touches the other's, or -1. */
  | { kind: "sideTo"; card: Expression; other: Expression }
  /** The card as printed, whatever has happened to it. */
  | { kind: "printed"; card: Expression }
  /** `picked.all`: the cards of a choice, blanked or not. */
  | { kind: "allPicked"; card: Expression; field: Field }
  /** What a card or a seat has scored in this round. */
  | { kind: "total"; of: Expression }
  /** `total`, of a card or a seat that is sure to be of an earlier round. */
  | { kind: "finalTotal"; of: Expression }
  /** What a game rule has scored for a seat. `isFinal` if that is sure to be of an earlier round. */
  | { kind: "rule"; seat: Expression; name: string; isFinal: boolean }
  /** What a seat scored in earlier rounds, the seat as each of them left it, and its index in `seats`. */
  | { kind: "before" | "earlier" | "seatPosition"; seat: Expression }
  /** Whether `word` is struck from the penalty of `self`. */
  | { kind: "struck"; word: string }
  /** Whether `self` now has the bonus, or the uncleared penalty, printed on the card with this index. */
  | { kind: "carries"; part: "bonus" | "penalty"; card: number }
  /** Negation is `0 - x`. */
  | { kind: "arithmetic"; operator: "+" | "-" | "*" | "%" | "div" | "min" | "max"; left: Expression; right: Expression }
  /** `!==` is `not` of `===`. */
  | { kind: "compare"; operator: "===" | "<" | "<=" | ">" | ">="; left: Expression; right: Expression }
  | { kind: "not"; operand: Expression }
  | { kind: "and" | "or"; operands: readonly Expression[] }
  | { kind: "if"; test: Expression; ifTrue: Expression; ifFalse: Expression }
  | { kind: "table"; index: Expression; items: readonly Expression[] }
  /** The highest or lowest value among those whose tests hold, or 0. */
  | { kind: "options"; take: "max" | "min"; tests: readonly Expression[]; values: readonly Expression[] }
  | { kind: "list"; items: readonly Expression[] }
  | { kind: "concat"; lists: readonly Expression[] }
  | { kind: "range"; from: Expression; to: Expression }
  | { kind: "runs" | "distinct" | "reverse"; list: Expression }
  | { kind: "filter" | "map" | "flatMap"; list: Expression; variable: Variable; body: Expression }
  /** The body is a group's key, an item's rank, or the worth of a list of cards. `packing` is the lists of a best `pack`. */
  | { kind: "groups" | "sortBy" | "pack" | "packing"; list: Expression; variable: Variable; body: Expression }
  /** `linked` is `groups` with a test of two items. In `paths`, `variable` is the path and `other` the next item. */
  | {
      kind: "linked" | "paths";
      list: Expression;
      variable: Variable;
      other: Variable;
      body: Expression;
      /** A pass may have found that the test of `linked` holds only if `other` lies at one of these from `variable`. */
      offsets?: readonly Offset[];
    }
  | { kind: "subsets"; list: Expression; min: number; max: number }
  | { kind: "at"; list: Expression; index: Expression }
  /** `to` is 2,147,483,647 where it was left out. */
  | { kind: "slice"; list: Expression; from: Expression; to: Expression }
  /** `count(f)` is `length` of a filter, `some(f)` is `any` of one, and `sum(f)` is `sum` of a map. */
  | { kind: "reduce"; operator: "length" | "any" | "sum" | "min" | "max"; list: Expression }
  /** The member `reduce`. `other` is the value so far, which `body` gives anew for each item. `start` is at hand. */
  | { kind: "accumulate"; list: Expression; variable: Variable; other: Variable; start: Expression; body: Expression }
  /** The index of the first item that passes, or -1. `indexOf` is this with a comparison. */
  | { kind: "findIndex"; list: Expression; variable: Variable; body: Expression }
  /** The member `matching`. The body is a list of the values that an item may be given, or after a pass their mask. */
  | { kind: "mostMatched"; list: Expression; variable: Variable; body: Expression }
  /** `c.is(t)` is `includes` on the `types` field. */
  | { kind: "includes"; list: Expression; value: Expression }
  /** Whether each test can be given a different item of the list, and how many can. */
  | { kind: "matching"; list: Expression; variable: Variable; tests: readonly Expression[] }
  | { kind: "countEach"; list: Expression; variable: Variable; tests: readonly Expression[] }
>;

/** What the passes put in place of slower nodes. `meaningOf` gives the plain node that each stands for. */
type StandIn = Readonly<
  /** A count or sum that was added up as the cards were dealt. `part` says which of the hand's cards count. */
  | { kind: "tally"; seat: Expression; zone: string; part: Part; lane: Lane }
  /** The types in play that so many cards in the hand have, and the runs of at least that length. */
  | { kind: "typesHeld"; meaning: Expression; least: number }
  | { kind: "longRuns"; list: Expression; least: number }
  /** A def as a function, and one of the values that it is called with. */
  | { kind: "call"; name: string; doc: string; value: Expression }
  | { kind: "argument"; variable: Variable; value: Expression; body: Expression }
  /** Worked out once for a seat, or for each key. `value` speaks of `me` and `keyed`. Nodes of one `id` share it. */
  | { kind: "remembered"; id: number; seat?: Expression; key?: Expression; keyed?: Keyed; value: Expression }
  /** The cards of a hand or zone from one position up to another. */
  | { kind: "stretch"; seat: Expression; zone: string; unblanked: boolean; from: Expression; to: Expression }
  /** The cards of a hand that lie at one of these offsets from a cell. */
  | { kind: "onCells"; seat: Expression; unblanked: boolean; x: Expression; y: Expression; offsets: readonly Offset[] }
  /** Groups that go from neighbour to neighbour. `body` is what is left to test, the same either way round. */
  | { kind: "areas"; list: Expression; variable: Variable; other: Variable; body: Expression; isInOrder: boolean }
  /** A value that the card holds ready. `value` speaks of `MEASURED`, and is the program's measure of this index. */
  | { kind: "measured"; card: Expression; index: number; value: Expression }
  /** `distinct` of values that lie so close together that each has a bit in one word. */
  | { kind: "distinctBits"; list: Expression }
  /** `any` and `at(0)` that stop at the first item. */
  | { kind: "firstFound" | "firstItem"; list: Expression }
  /** How many of the card's slots hold a card, in a game where none can be blanked. */
  | { kind: "filledSlots"; card: Expression }
  | { kind: "hasTypes"; card: Expression; field: Field; types: readonly string[] }
  /** Counts `steps` against the table's limit: once for a test, or for each item of a list and `pairs` for each two. */
  | { kind: "metered"; value: Expression; steps: number; pairs: number }
>;

/** What the passes make that the language cannot say. These have facts of their own. */
type MachineNode = Readonly<
  /**
   * A mask is a set of `WORD_BITS` numbers or texts, from an offset on. `bit` makes the set of one, and `below` that of
   * all under one. Both take the offset last, and leave out what has no bit. `held` is the mask that a card
   * keeps its types as.
   */
  | { kind: "bitwise"; operator: BitOperator; operands: readonly Expression[] }
  /** Hands its value and `given` to the module's listener, and gives the answer. Only `inspect/` makes one. */
  | { kind: "probe"; id: number; value: Expression; given: readonly Expression[] }
  /** The bits that are set in at least so many of a list's masks, or in an odd number of them. */
  | { kind: "union"; list: Expression; least: number | "odd" }
  /** For each of `size` keys from `low`, the sum of `body` over the items with that `key`. `lookup` gives one, or 0. */
  | {
      kind: "histogram";
      list: Expression;
      variable: Variable;
      key: Expression;
      body: Expression;
      low: number;
      size: number;
    }
  | { kind: "lookup"; list: Expression; index: Expression; low: number }
  | WalkParts
>;

export type BitOperator = "bit" | "below" | "held" | "or" | "xor" | "and" | "without" | "count" | "longestRun";

/**
 * The subsets, paths or groups of `list`, each of which grows by one item at a time. It is the list of `body` for those
 * that pass `keeps`. `variable` is the subset, path or group, `length` its length, and `other` the item being added.
 */
interface WalkParts extends Record<"variable" | "other" | "length" | "last", Variable> {
  kind: "walk";
  over: "subsets" | "paths" | "groups";
  list: Expression;
  /** The sizes of subsets, and the key of groups, unless `isNear` makes them areas. Groups read only what they carry. */
  min: number;
  max: number;
  key?: Expression;
  /** Whether each size of subset has a loop of its own. */
  isNested: boolean;
  /** A path takes `other` only if it is a neighbour of `last`, if `follows` holds of these two, and if `admits` holds. */
  isNear: boolean;
  follows: Expression;
  admits: Expression;
  /** If `follows` needs a value of `last` to equal one of `other`, those two. */
  equals: readonly Expression[];
  /** Whether `admits` sees only the last two items of the path. */
  seesTwo: boolean;
  /** Values that are kept up to date. A step gives the next one, from `other` and from the values before it was added. */
  carried: readonly Variable[];
  starts: readonly Expression[];
  steps: readonly Expression[];
  /** Where this is false, nothing that begins so is wanted. */
  grows: Expression;
  keeps: Expression;
  body: Expression;
  /** What it counts against the table's limit for each subset or path, and for each item that it asks `admits` about. */
  price: number;
  priceOfTry: number;
}

// Every kind is in one of these groups. A switch that treats a whole group alike names it in its `default`, so a new
// kind is a type error there until it has been handled or put in a group.
export type Kind = Expression["kind"];
/** What reads the table, a seat or a card. */
export type ReadKind =
  | ("self" | "seat" | "seats" | "typesInPlay" | "inPlay" | "cards" | "input" | "total" | "before")
  | ("finalTotal" | "rule" | "earlier" | "seatPosition")
  | ("field" | "has" | "status" | "place" | "sideTo" | "printed" | "allPicked" | "struck" | "carries");
export type LogicKind = "compare" | "not" | "and" | "or";
export type BranchKind = "if" | "table" | "options";
/** What keeps some of the items of a list, in any order and perhaps in lists of their own. */
export type SelectKind =
  "filter" | "distinct" | "sortBy" | "reverse" | "slice" | "groups" | "linked" | "paths" | "subsets";
/** What makes a list of other items. */
export type MakeKind = "list" | "concat" | "range" | "runs" | "map" | "flatMap" | "packing";
/** What makes one value of a list. */
export type FoldKind =
  "reduce" | "at" | "includes" | "matching" | "countEach" | "pack" | "accumulate" | "findIndex" | "mostMatched";
export type StandInKind = StandIn["kind"];
export type MachineKind = MachineNode["kind"];
export type PlannedKind = StandInKind | MachineKind;

/** Which cards of a hand count: those before `self`, `self` itself and those after it. */
export type Part = Readonly<Record<"before" | "self" | "after", boolean>>;

/** One number on each card, which holds several lanes. */
export interface Word {
  /** Its lanes are added up, or else each is one bit that says whether any card passes. */
  readonly isSum: boolean;
  /** Its place among the words of its kind. */
  readonly index: number;
}

/** Some bits of a word, to which each card that passes `test` adds `value`. Both speak of `MEASURED`. */
export interface Lane {
  readonly test: Expression;
  readonly value: Expression;
  readonly word: Word;
  readonly shift: number;
  readonly width: number;
}

/** The key of a remembered value, and the numbers that it can be. */
export interface Keyed {
  readonly variable: Variable;
  readonly low: number;
  readonly high: number;
}

/** From one cell of a grid to another. */
export type Offset = readonly [dx: number, dy: number];

export type PlaceMember = "host" | "slot" | "attached" | "neighbours" | "x" | "y";

export type NodeOf<Some extends Kind> = Expression & { readonly kind: Some };
export type Walk = NodeOf<"walk">;

/** A test of one candidate card. `affectCards` is already part of it, as a comparison with `self`. */
export interface Filter {
  readonly variable: Variable;
  readonly test: Expression;
  /** The `where` as written, if it is the whole filter. */
  readonly source?: string;
}
