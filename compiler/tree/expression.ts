// The one typed tree that catalog keys and written expressions both lower to. Nodes are immutable and may be shared.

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

/** A parameter of a lambda or def. Compared by identity; the name is only a hint for printing. */
export interface Variable {
  readonly name: string;
  readonly type: Type;
}

/** The name of the hand's own list, where a zone's name may stand. */
export const HAND = "cards";

export type Expression = Node & {
  readonly type: Type;
  /** On the root of an inlined def: its name, as a hint for naming generated code. */
  readonly def?: string;
};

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
  /** What a seat scored in earlier rounds. */
  | { kind: "before"; seat: Expression }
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
  /** The highest or lowest value among the options that hold, or 0. */
  | { kind: "options"; take: "max" | "min"; options: readonly { holds: Expression; value: Expression }[] }
  | { kind: "list"; items: readonly Expression[] }
  | { kind: "concat"; lists: readonly Expression[] }
  | { kind: "range"; from: Expression; to: Expression }
  | { kind: "runs" | "distinct"; list: Expression }
  | { kind: "filter" | "map" | "flatMap"; list: Expression; variable: Variable; body: Expression }
  /** The body is a group's key, an item's rank, or the worth of a list of cards. `packing` is the cards of a best `pack`. */
  | { kind: "groups" | "sortBy" | "pack" | "packing"; list: Expression; variable: Variable; body: Expression }
  /** `linked` is `groups` with a test of two items. In `paths`, `variable` is the path and `other` the next item. */
  | { kind: "linked" | "paths"; list: Expression; variable: Variable; other: Variable; body: Expression }
  | { kind: "subsets"; list: Expression; min: number; max: number }
  | { kind: "at"; list: Expression; index: Expression }
  /** `to` is 2,147,483,647 where it was left out. */
  | { kind: "slice"; list: Expression; from: Expression; to: Expression }
  /** `count(f)` is `length` of a filter, `some(f)` is `any` of one, and `sum(f)` is `sum` of a map. */
  | { kind: "reduce"; operator: "length" | "any" | "sum" | "min" | "max"; list: Expression }
  /** `c.is(t)` is `includes` on the `types` field. */
  | { kind: "includes"; list: Expression; value: Expression }
  /** Whether each test can be given a different item of the list, and how many can. */
  | { kind: "matching"; list: Expression; variable: Variable; tests: readonly Expression[] }
  | { kind: "countEach"; list: Expression; variable: Variable; tests: readonly Expression[] }
>;

export type PlaceMember = "host" | "slot" | "attached" | "neighbours" | "x" | "y";

export type NodeOf<Kind extends Expression["kind"]> = Expression & { readonly kind: Kind };

/** A test of one candidate card. `affectCards` is already part of it, as a comparison with `self`. */
export interface Filter {
  readonly variable: Variable;
  readonly test: Expression;
  /** The `where` as written, if it is the whole filter. */
  readonly source?: string;
}
