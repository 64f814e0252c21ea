// The half of a generated module that describes its game: cards, texts and looks. Scoring needs none of it.
import type { InputOptions } from "./api.js";
import { TanteoError } from "./error.js";

export type View = "selectedCards" | "dialogCards";
export type Theme = "light" | "dark";

export interface GameInfo<Box extends string = string> {
  /** As written. `gameTitle` translates it. */
  readonly title: string;
  readonly manifest: Readonly<Partial<Record<"id" | "version" | "description" | "author", string>>>;
  readonly boxes: readonly Box[];
  readonly zones: readonly { readonly name: string; readonly scoring: boolean; readonly shared: boolean }[];
  /** Seat and table inputs. Those given with each card are in `CardInfo.inputs`. */
  readonly inputs: readonly (InputOptions & { readonly per: "seat" | "table"; readonly fromSeats: boolean })[];
  readonly players: { readonly min: number; readonly max: number };
  /** Which total wins. */
  readonly order: "highest" | "lowest";
  readonly maxCards: number | null;
  /** These names, like those of boxes, zones, inputs and types, are keys for `translate`. */
  readonly rules: readonly string[];
  readonly requires: readonly string[];
  readonly tieBreaks: readonly { readonly order: "highest" | "lowest"; readonly text?: string }[];
  /** Every language tag that some text has. */
  readonly languages: readonly string[];
  /** Whether the same cards in another order can score differently. */
  readonly cardOrderCounts: boolean;
  /** What the game's own rules read, whatever the hand. With `table`, no lone hand can be scored. */
  readonly needs: Needs;
}

/** What a hand must give: zones that do not score, and inputs without a default. `table` is for reading other seats. */
export interface Needs {
  readonly zones: readonly string[];
  readonly inputs: readonly string[];
  readonly table: boolean;
}

/** One printing of a card. */
export interface CardInfo<
  Id extends string = string,
  Box extends string = string,
  Type extends string = string,
  Metadata extends object = Readonly<Record<string, unknown>>,
> {
  readonly id: Id;
  readonly box: Box;
  readonly points: number;
  readonly types: readonly Type[];
  readonly metadata: Metadata;
  readonly unique: boolean;
  readonly copies: number | null;
  /** Every list where it may lie. `"cards"` is the hand itself. */
  readonly zones: readonly string[];
  /** The keys of its entry that are choices: `copy`, `convert`, `clear`, `protect` and its named ones. */
  readonly choices: readonly string[];
  readonly inputs: readonly InputOptions[];
  /** `max` is where the points stop; a higher count is legal. */
  readonly counts: readonly { readonly name: string; readonly max: number | null }[];
  readonly needs: Needs;
}

export interface PartsOptions<Id extends string = string, Box extends string = string> {
  /** The default is `selectedCards`. */
  readonly view?: View;
  readonly language?: string;
  readonly boxes?: readonly Box[];
  /** What `%type%` shows, if not the printed types. */
  readonly types?: readonly string[];
  /** The card that it copies. Without it, `copied` parts are left out. */
  readonly copied?: Id | undefined;
  /** The new types, and the card that gets them if that is another. Without it, `converted` parts are left out. */
  readonly converted?: { readonly card?: Id; readonly types: readonly string[] } | undefined;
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

export interface ColorOptions<Box extends string = string> {
  /** The default is `selectedCards`. */
  readonly view?: View;
  /** The default is `light`. */
  readonly theme?: Theme;
  readonly boxes?: readonly Box[];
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
  /** Texts fall back from `pt-BR` to `pt`, to `en`, to any language present, to the id. */
  cardName(id: string, language?: string): string;
  /** Any text but a card's name. It falls back in the same way, and last to the key. */
  translate(key: string, language?: string): string;
  gameTitle(language?: string): string;
  cardParts(id: string, options?: PartsOptions): CardParts;
  cardColors(id: string, options?: ColorOptions): CardColors;
}

// What a generated data.ts holds, and the helpers to which it hands that.

/** Key, then language tag. */
export type Texts = ReadonlyMap<string, Readonly<Record<string, string>>>;

/** A card without the values that most cards share. `colors` are its indexes in the game's list of paints. */
export type Printing<Card extends CardInfo<string, string, string, object> = CardInfo> = Partial<Card> &
  Pick<Card, "id" | "box"> & { readonly colors?: readonly number[] };

export interface Deck<Card extends CardInfo<string, string, string, object> = CardInfo> {
  readonly boxes: readonly Card["box"][];
  readonly defaults: Omit<Card, "id" | "box">;
  readonly printings: readonly Printing<Card>[];
}

export interface Paint {
  readonly views: readonly View[];
  readonly themes: readonly Theme[];
  readonly color: string;
  /** Without it, the paint is a background. */
  readonly border?: Omit<CardColors["borders"][number], "color">;
}

export type PartTemplate =
  | { readonly type: "space"; readonly width: number }
  | { readonly type: "copied" | "converted"; readonly style?: string; readonly label?: boolean }
  | {
      readonly type: "text";
      /** Plain text at even indexes, and placeholders between. */
      readonly pieces: readonly string[];
      readonly style?: string;
      readonly label?: boolean;
    };

export type ViewTemplates = Readonly<Record<View, Readonly<Record<"title" | "subtitle", readonly PartTemplate[]>>>>;

type AnyCard = CardInfo<string, string, string, object>;

/** `original` is the text as the game file has it outside `translations`, which is better than a third language. */
export function textIn(texts: Texts, key: string, language = "en", original?: string): string {
  const byLanguage = texts.get(key) ?? {};
  if (Object.hasOwn(byLanguage, language)) return byLanguage[language] as string;
  const versions = Object.entries(byLanguage);
  const subtags = language.toLowerCase().split(/[-_]/);
  const wanted = subtags.map((_, dropped) => subtags.slice(0, subtags.length - dropped).join("-"));
  for (const tag of [...wanted, "en"]) {
    const found = versions.find(([present]) => present.toLowerCase().replaceAll("_", "-") === tag);
    if (found) return found[1];
  }
  return original ?? versions[0]?.[1] ?? key;
}

function printingsInPlay<Card extends AnyCard>(
  deck: Deck<Card>,
  printings: readonly Printing<Card>[],
  boxes: readonly string[] = deck.boxes.slice(0, 1),
): Printing<Card>[] {
  for (const box of boxes) {
    if (deck.boxes.includes(box)) continue;
    throw new TanteoError("unknown-box", `There is no box ${JSON.stringify(box)}. Use ${deck.boxes.join(", ")}.`, box);
  }
  const latest = new Map<string, Printing<Card> | undefined>();
  for (const card of printings) latest.set(card.id, boxes.includes(card.box) ? card : latest.get(card.id));
  return [...latest.values()].filter((card) => card !== undefined);
}

const printingsById = /* @__PURE__ */ new WeakMap<object, Map<string, unknown[]>>();

function printingOf<Card extends AnyCard>(deck: Deck<Card>, id: string, boxes?: readonly string[]): Printing<Card> {
  let byId = printingsById.get(deck) as Map<string, Printing<Card>[]> | undefined;
  if (!byId) {
    printingsById.set(deck, (byId = new Map<string, Printing<Card>[]>()));
    for (const card of deck.printings) byId.set(card.id, [...(byId.get(card.id) ?? []), card]);
  }
  const printings = byId.get(id) ?? [];
  const card = printingsInPlay(deck, printings, boxes)[0] ?? printings[0];
  if (!card) throw new TanteoError("unknown-card", `There is no card ${JSON.stringify(id)}.`, id);
  return card;
}

function withDefaults<Card extends AnyCard>(deck: Deck<Card>, { colors: _, ...own }: Printing<Card>): Card {
  return Object.assign({}, deck.defaults, own) as AnyCard as Card;
}

export function deckCards<Card extends AnyCard>(deck: Deck<Card>, boxes?: readonly string[]): Card[] {
  return printingsInPlay(deck, deck.printings, boxes).map((card) => withDefaults(deck, card));
}

export function deckCard<Card extends AnyCard>(deck: Deck<Card>, id: string, boxes?: readonly string[]): Card {
  return withDefaults(deck, printingOf(deck, id, boxes));
}

export function paintCard<Card extends AnyCard>(
  deck: Deck<Card>,
  paints: readonly Paint[],
  id: string,
  { view = "selectedCards", theme = "light", boxes }: ColorOptions = {},
): CardColors {
  const shown = (printingOf(deck, id, boxes).colors ?? [])
    .flatMap((index) => paints[index] ?? [])
    .filter(({ views, themes }) => views.includes(view) && themes.includes(theme));
  return {
    backgrounds: shown.flatMap(({ color, border }) => (border ? [] : color)),
    borders: shown.flatMap(({ color, border }) => (border ? { color, ...border } : [])),
  };
}

export function layOutCard(
  card: AnyCard,
  templates: ViewTemplates,
  names: Texts,
  others: Texts,
  { view = "selectedCards", language, types = card.types, copied, converted }: PartsOptions = {},
): CardParts {
  const nameOf = (id: string): string => textIn(names, id, language);
  const wordsOf = (value: unknown): string =>
    [value]
      .flat()
      .flatMap((item) => (["string", "number", "boolean"].includes(typeof item) ? String(item) : []))
      .map((word) => textIn(others, word, language))
      .join(", ");
  const fields = new Map<string, unknown>([...Object.entries(card.metadata), ["type", types], ["types", types]]);
  const valueOf = (placeholder: string): string => {
    if (placeholder === "name") return nameOf(card.id);
    return placeholder === "points" ? String(card.points) : wordsOf(fields.get(placeholder));
  };

  function textOf(part: PartTemplate & { type: "text" | "copied" | "converted" }): string {
    if (part.type === "text") {
      const pieces = part.pieces.map((piece, i) => (i % 2 ? valueOf(piece) : piece));
      // "(%number%)" on a card without a number is nothing, not a pair of brackets.
      return pieces.length === 1 || pieces.some((piece, i) => i % 2 && piece) ? pieces.join("") : "";
    }
    if (part.type === "copied") return copied === undefined ? "" : nameOf(copied);
    return (converted?.card === undefined ? "" : `${nameOf(converted.card)} → `) + wordsOf(converted?.types);
  }

  function line(parts: readonly PartTemplate[]): CardPart[] {
    const shown = parts.flatMap((part): CardPart | [] => {
      if (part.type === "space") return part;
      const text = textOf(part);
      return text ? { type: part.type, text, style: part.style, label: part.label ?? false } : [];
    });
    while (shown.at(-1)?.type === "space") shown.pop();
    while (shown[0]?.type === "space" && parts[0]?.type !== "space") shown.shift();
    return shown;
  }

  return { title: line(templates[view].title), subtitle: line(templates[view].subtitle) };
}
