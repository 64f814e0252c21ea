// The one typed tree that catalog keys and written expressions both lower to. Nodes are immutable and may be shared.

export type Type =
  | { readonly kind: "integer" | "decimal" | "boolean" | "card" | "seat" }
  /** `values` is every text that the expression can yield. */
  | { readonly kind: "text"; readonly values: ReadonlySet<string> }
  /** Items are never lists. */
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

export type Expression = Node & { readonly type: Type };

type Node = Readonly<
  | { kind: "literal"; value: Scalar }
  | { kind: "variable"; variable: Variable }
  /** Never binds a list or a literal: those are substituted. */
  | { kind: "let"; variable: Variable; value: Expression; body: Expression }
  | { kind: "self" }
  | { kind: "seat"; which: "me" | "left" | "right" }
  | { kind: "seats" }
  | { kind: "typesInPlay" }
  | { kind: "inPlay"; box: string }
  /** A seat's hand or zone. `unblanked` is true only for `hand` in the bonus phase, and keeps `whenBlanked` cards. */
  | { kind: "cards"; seat: Expression; zone: string; unblanked: boolean }
  /** A seat or table input. */
  | { kind: "input"; seat: Expression; name: string }
  /** A missing field reads as 0, false, an absent text or an empty list. */
  | { kind: "field"; card: Expression; field: Field }
  | { kind: "has"; card: Expression; field: Field }
  | { kind: "status"; card: Expression; status: "position" | "blanked" | "hasPenalty" | "cleared" }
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
  /** `count(f)` is `length` of a filter, `some(f)` is `any` of one, and `sum(f)` is `sum` of a map. */
  | { kind: "reduce"; operator: "length" | "any" | "sum" | "min" | "max"; list: Expression }
  /** `c.is(t)` is `includes` on the `types` field. */
  | { kind: "includes"; list: Expression; value: Expression }
  /** Whether each test can be given a different item of the list. */
  | { kind: "matching"; list: Expression; variable: Variable; tests: readonly Expression[] }
>;

export type NodeOf<Kind extends Expression["kind"]> = Expression & { readonly kind: Kind };

/** A test of one candidate card. `affectCards` is already part of it, as a comparison with `self`. */
export interface Filter {
  readonly variable: Variable;
  readonly test: Expression;
}
