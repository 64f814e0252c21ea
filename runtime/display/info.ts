// What a generated module says of its game and cards, for building an interface.
import type { CountOptions, InputOptions, Names } from "../api.js";

export type View = "selectedCards" | "dialogCards";
export type Theme = "light" | "dark";

export interface GameInfo<N extends Names = Names> {
  /** As written. `gameTitle` translates it. */
  readonly title: string;
  readonly manifest: Readonly<Partial<Record<"id" | "version" | "description" | "author", string>>>;
  /** The game's number on BoardGameGeek. */
  readonly bggId?: number;
  /** A hash of the rules, which tells one version of a game from another. */
  readonly fingerprint: string;
  readonly boxes: readonly N["box"][];
  readonly zones: readonly {
    readonly name: N["zone"];
    readonly scoring: boolean;
    readonly shared: boolean;
    readonly maxCards: number | null;
  }[];
  /** A card that a `loose` slot takes may also lie by itself. */
  readonly slots: readonly {
    readonly name: N["slot"];
    readonly min: number;
    readonly max: number | null;
    readonly loose: boolean;
  }[];
  /** An open grid has neither `columns` nor `rows`. */
  readonly grid: {
    readonly shape: "square" | "hex";
    readonly columns?: number;
    readonly rows?: number;
    /** The CSS colour of each empty cell, by row. */
    readonly colors?: readonly (readonly string[])[];
    /** Rules read the cells of earlier rounds' cards, so those are still on the board. */
    readonly lasting?: true;
  } | null;
  /** With `openEnded`, the game file gives neither `until` nor `max`, so the players say when to stop. */
  readonly rounds: { readonly max: number; readonly openEnded?: true } | null;
  /** Seat, table and game inputs. Those given with each card are in `CardInfo.inputs`. */
  readonly inputs: readonly (InputOptions<N> & {
    readonly per: "seat" | "table" | "game";
    readonly fromSeats: boolean;
    readonly fromRound: boolean;
  })[];
  readonly players: { readonly min: number; readonly max: number };
  /** Which total wins. With `orderInput`, that input says so, and this is its default if it has one. */
  readonly order: "highest" | "lowest";
  readonly orderInput?: N["input"];
  readonly maxCards: number | null;
  /** These names, like those of boxes, zones, inputs and types, are keys for `translate`. */
  readonly rules: readonly N["rule"][];
  readonly requires: readonly N["requirement"][];
  /** Only in a game that has any. */
  readonly wins?: readonly N["win"][];
  readonly tieBreaks: readonly { readonly order: "highest" | "lowest"; readonly text?: N["text"] }[];
  /** Every language tag that some text has. */
  readonly languages: readonly string[];
  /** Whether the same cards in another order can score differently. */
  readonly cardOrderCounts: boolean;
  /** What the game's own rules read, whatever the hand. With `table`, no lone hand can be scored. */
  readonly needs: Needs<N>;
  /** For laying out a sheet to write on: the rules and requirements that read a seat's inputs, if any do. */
  readonly readers?: {
    readonly rules: readonly RuleReader<N>[];
    readonly requires: readonly InputReader<N, N["requirement"]>[];
  };
}

export interface InputReader<N extends Names = Names, Name = string> {
  readonly name: Name;
  readonly inputs: readonly N["input"][];
  /** Whether it also reads cards, and other seats. */
  readonly cards?: true;
  readonly seats?: true;
}

export interface RuleReader<N extends Names = Names> extends InputReader<N, N["rule"]> {
  /** Those of its inputs that some rule compares with another, as a bid is with the tricks won. */
  readonly compared?: readonly N["input"][];
  /** Those of its line's `values` that are points: what it adds up, and sums of other rules. */
  readonly subtotals?: readonly { readonly name: N["text"]; readonly inputs: readonly N["input"][] }[];
}

/** What a hand must give: zones that do not score, and inputs without a default. `table` is for reading other seats. */
export interface Needs<N extends Names = Names> {
  readonly zones: readonly N["zone"][];
  readonly inputs: readonly N["input"][];
  readonly table: boolean;
  /** It reads a seat's `position`, so a lone hand scores as the first seat would. */
  readonly position?: true;
}

/** One printing of a card. */
export interface CardInfo<N extends Names = Names> {
  readonly id: N["card"];
  readonly box: N["box"];
  readonly points: number;
  readonly types: readonly N["type"][];
  readonly metadata: N["metadata"];
  readonly unique: boolean;
  readonly copies: number | null;
  /** Every list where it may lie. `"cards"` is the hand itself. */
  readonly zones: readonly ("cards" | N["zone"])[];
  /** The slots that it has, and those that take it. */
  readonly slots: readonly N["slot"][];
  readonly fits: readonly N["slot"][];
  /** The keys of its entry that are choices: `copy`, `convert`, `clear`, `protect` and its named ones. */
  readonly choices: readonly ("copy" | "convert" | "clear" | "protect" | N["choice"])[];
  /** With `when`, an input is needed only in a hand whose rules read it, as `options` tells. */
  readonly inputs: readonly (InputOptions<N> & { readonly when?: "read" })[];
  readonly counts: readonly CountOptions<N>[];
  readonly needs: Needs<N>;
  /** The boxes with which a requirement forbids it in every hand, if there are any. */
  readonly barredBy?: readonly N["box"][];
  /**
   * For an input with `when`, if the game's rules only ever test it for being some text: the texts that this card's rules
   * look for. `null` is the card's own value. Cards that can have no text that is sought score the same with any.
   */
  readonly seeks?: { readonly [Name in N["input"]]?: readonly (string | null)[] };
  /** For searches: no requirement can tell two cards of one class apart. `null` where their order may count. */
  readonly requirementClass: number | null;
}

export interface PartsOptions<N extends Names = Names> {
  /** The default is `selectedCards`. */
  readonly view?: View;
  readonly language?: string;
  readonly boxes?: readonly N["box"][];
  /** What `%type%` shows, if not the printed types. */
  readonly types?: readonly N["type"][];
  /** The card that it copies. Without it, `copied` parts are left out. */
  readonly copied?: N["card"] | undefined;
  /** The new types, and the card that gets them if that is another. Without it, `converted` parts are left out. */
  readonly converted?: { readonly card?: N["card"]; readonly types: readonly N["type"][] } | undefined;
}

/** `text` is plain text, never markup. `style` is the game file's word for it, such as `title` or `nano`. */
export type CardPart =
  | { readonly type: "space"; readonly width: number }
  | {
      readonly type: "text" | "copied" | "converted";
      readonly text: string;
      readonly style: string | undefined;
      readonly label: boolean;
    };

export type CardParts = Readonly<Record<"title" | "subtitle", readonly CardPart[]>>;

export interface ColorOptions<N extends Names = Names> {
  /** The default is `selectedCards`. */
  readonly view?: View;
  /** The default is `light`. */
  readonly theme?: Theme;
  readonly boxes?: readonly N["box"][];
}

/** Colours are CSS, `#rrggbbaa`. Both lists are in the order of their layers: paint the later over the earlier. */
export interface CardColors {
  readonly backgrounds: readonly string[];
  readonly borders: readonly {
    readonly color: string;
    readonly width: number;
    readonly side: "left" | "right" | "top" | "bottom" | "all";
  }[];
}

/** The describing half of a generated module. As in a hand, `boxes` defaults to the first box. */
export interface Display {
  readonly game: GameInfo;
  /** One printing for each id in these boxes, in the order in which the file first names them. */
  cardsInPlay(boxes?: readonly string[]): readonly CardInfo[];
  /** The printing that is in play, or the first one if none is. */
  cardInfo(id: string, boxes?: readonly string[]): CardInfo;
  /** The cards in play that may lie by themselves in `cards`, or in this slot or zone. */
  idsFor(place: string, boxes?: readonly string[]): readonly string[];
  /** Texts fall back from `pt-BR` to `pt`, to `pt-PT`, to `en`, to any language present, to the id. */
  cardName(id: string, language?: string): string;
  /** Any text but a card's name. It falls back in the same way, and last to the key. */
  translate(key: string, language?: string): string;
  gameTitle(language?: string): string;
  cardParts(id: string, options?: PartsOptions): CardParts;
  cardColors(id: string, options?: ColorOptions): CardColors;
}
