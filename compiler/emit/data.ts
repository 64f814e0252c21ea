// data.ts of a generated module: what apps show. It holds only literals and functions, so that bundlers drop it from
// an app that only scores.
import { gameNeeds, matchesAsPrinted, needsOf } from "../analyse/index.js";
import { cardOrderCounts, choiceKeys } from "../analyse/order.js";
import type { Card, ColorLayer, Game, Input, LayoutPart, View } from "../tree/game.js";
import { Code, code, identifier, json, list, object } from "./code.js";
import type { Declaration, Member, OutputModule } from "./module.js";

const NAME: LayoutPart = { type: "text", value: "%name%", style: "title", label: false };
const TYPES: LayoutPart = { type: "text", value: "%type%", style: "nano", label: true };
const GAP: LayoutPart = { type: "space", label: false };
const CHANGES = (["copied", "converted"] as const).map((type) => ({ type, style: "nano", label: false }));

const DEFAULT_VIEWS = {
  selectedCards: { title: [NAME], subtitle: [TYPES, GAP, ...CHANGES] },
  dialogCards: { title: [NAME], subtitle: [TYPES] },
};
const DEFAULT_SPACE = 8;
const DEFAULT_BORDER = 1;

const inputData = ({ name, type, min, max, default: fallback }: Input) => ({ name, type, min, max, default: fallback });

function needsData({ zones, inputs, table }: ReturnType<typeof gameNeeds>) {
  return { zones: [...zones], inputs: [...inputs], table };
}

function gameData(game: Game): Code {
  const { title, manifest, boxes, zones, players, order, maxCards, translations } = game;
  const texts = [...translations.cards.values(), ...translations.others.values()];
  return json({
    title,
    manifest,
    boxes,
    zones: zones.map(({ name, scoring, shared }) => ({ name, scoring, shared })),
    inputs: game.inputs.map((input) => ({ ...inputData(input), per: input.per, fromSeats: input.fromSeats })),
    players,
    order,
    maxCards,
    rules: game.rules.map(({ name }) => name),
    requires: game.requires.map(({ name }) => name),
    tieBreaks: game.tieBreaks.map(({ order, text }) => ({ order, text })),
    languages: [...new Set(texts.flatMap((versions) => [...versions.keys()]))],
    cardOrderCounts: cardOrderCounts(game),
    needs: needsData(gameNeeds(game)),
  });
}

/** Each key of `CardInfo` but the id and the box. */
const CARD_KEYS: Readonly<Record<string, (card: Card, game: Game) => unknown>> = {
  points: (card) => card.points,
  types: (card) => card.types,
  metadata: (card) => card.metadata,
  unique: (card) => card.unique,
  copies: (card) => card.copies,
  zones: (card) => card.zones,
  choices: choiceKeys,
  inputs: (card) => card.inputs.map(inputData),
  counts: (card) => card.counts.map(({ field, max }) => ({ name: field.name, max })),
  needs: (card, game) => needsData(needsOf(game, card)),
};

function commonest(values: readonly Code[]): Code | undefined {
  const tally = new Map<string, number>();
  for (const { text } of values) tally.set(text, (tally.get(text) ?? 0) + 1);
  const [first] = [...tally].sort(([, a], [, b]) => b - a);
  return first && new Code(first[0]);
}

/** In each layer, the first option that matches, numbered across all layers. */
function paintsOf(game: Game, card: Card): number[] {
  let offset = 0;
  return game.layouts.colors.flatMap(({ options }) => {
    const found = options.findIndex(({ filter }) => matchesAsPrinted(filter, card));
    offset += options.length;
    return found < 0 ? [] : offset - options.length + found;
  });
}

/** The commonest value of each key is written once. */
function deckData(game: Game): Code {
  const blank = { points: 0, types: [], metadata: {}, unique: false, copies: null, needs: needsData(gameNeeds(game)) };
  const fallbacks = new Map<string, unknown>(Object.entries(blank));
  const columns = Object.entries(CARD_KEYS).map(([name, valueOf]) => {
    const values = game.cards.map((card) => json(valueOf(card, game)));
    return { name, values, usual: commonest(values) ?? json(fallbacks.has(name) ? fallbacks.get(name) : []) };
  });
  const printings = game.cards.map((card, i) => {
    const colors = paintsOf(game, card);
    return object([
      ["id", card.id],
      ["box", game.boxes[card.box]],
      ...columns.map(
        ({ name, values, usual }) => [name, values[i]?.text === usual.text ? undefined : values[i]] as const,
      ),
      ["colors", colors.length > 0 ? list(colors) : undefined],
    ]);
  });
  return object([
    ["boxes", list(game.boxes)],
    ["defaults", object(columns.map(({ name, usual }) => [name, usual]))],
    ["printings", list(printings)],
  ]);
}

function textsData(texts: Game["translations"]["cards"]): Code {
  const entries = [...texts].map(([name, versions]) => list([name, object(versions)]));
  return code`/* @__PURE__ */ new Map<string, Record<string, string>>(${list(entries)})`;
}

function paintData({ type, views, themes, options }: ColorLayer): unknown[] {
  return options.map(({ argb, borderWidth = DEFAULT_BORDER, borderSide = "all" }) => ({
    views,
    themes,
    color: `#${argb.slice(2)}${argb.slice(0, 2)}`,
    border: type === "border" ? { width: borderWidth, side: borderSide } : undefined,
  }));
}

/** Plain text and placeholders in turn. A percent sign that opens no placeholder is text. */
function piecesOf(text: string, placeholders: ReadonlySet<string>): string[] {
  const [first = "", ...rest] = text.split("%");
  const pieces: string[] = [];
  let plain = first;
  for (let i = 0; i < rest.length; i++) {
    const piece = rest[i] ?? "";
    if (i + 1 < rest.length && placeholders.has(piece)) {
      pieces.push(plain, piece);
      plain = rest[++i] ?? "";
    } else plain += `%${piece}`;
  }
  return [...pieces, plain];
}

function viewsData(game: Game): Code {
  const metadataKeys = game.cards.flatMap(({ metadata }) => Object.keys(metadata));
  const placeholders = new Set(["name", "type", "types", "points", ...metadataKeys]);
  const partData = ({ type, value, style, label }: LayoutPart): unknown => {
    if (type === "space") return { type, width: Number.isFinite(Number(value)) ? Number(value) : DEFAULT_SPACE };
    const pieces = type === "text" ? piecesOf(String(value ?? ""), placeholders) : undefined;
    return { type, pieces, style, label: label || undefined };
  };
  const viewData = (view: View): unknown => {
    const { title, subtitle } = game.layouts.views[view] ?? DEFAULT_VIEWS[view];
    return { title: title.map(partData), subtitle: subtitle.map(partData) };
  };
  return json({ selectedCards: viewData("selectedCards"), dialogCards: viewData("dialogCards") });
}

function helpers(): Declaration[] {
  const id: Member = { name: code`id`, type: code`CardId` };
  const boxes: Member = { name: code`boxes`, type: code`readonly BoxId[]`, optional: true };
  const language: Member = { name: code`language`, type: code`string`, optional: true };
  const options = (type: Code): Member => ({ name: code`options`, type, optional: true });
  const helper = (name: string, doc: string, parameters: Member[], returns: Code, value: Code): Declaration => {
    const body = [code`return ${value};`];
    return { kind: "function", name: identifier(name), exported: true, doc, parameters, returns, body };
  };
  return [
    helper(
      "cardsInPlay",
      "One printing for each id in these boxes. The default is the first box.",
      [boxes],
      code`CardData[]`,
      code`deckCards(deck, boxes)`,
    ),
    helper(
      "cardInfo",
      "The printing that is in play with these boxes, or the first one if none is.",
      [id, boxes],
      code`CardData`,
      code`deckCard(deck, id, boxes)`,
    ),
    helper(
      "cardName",
      "A card's name. It falls back from pt-BR to pt, to en, to any language present, to the id.",
      [id, language],
      code`string`,
      code`textIn(cardNames, id, language)`,
    ),
    helper(
      "translate",
      "The text of a type, box, zone, input, rule or any other key, with the fallback of `cardName`.",
      [{ name: code`key`, type: code`string` }, language],
      code`string`,
      code`textIn(otherTexts, key, language)`,
    ),
    helper(
      "gameTitle",
      "The title in this language, or as the game file gives it.",
      [language],
      code`string`,
      code`textIn(otherTexts, "game", language, game.title)`,
    ),
    helper(
      "cardParts",
      "What a card's title and subtitle show.",
      [id, options(code`PartsOptions<CardId, BoxId>`)],
      code`CardParts`,
      code`layOutCard(deckCard(deck, id, options?.boxes), views, cardNames, otherTexts, options)`,
    ),
    helper(
      "cardColors",
      "A card's backgrounds and borders in one view and theme, as CSS colours.",
      [id, options(code`ColorOptions<BoxId>`)],
      code`CardColors`,
      code`paintCard(deck, paints, id, options)`,
    ),
  ];
}

export function dataModule(game: Game, runtimeImport: string): OutputModule {
  const constant = (name: Code, type: Code, value: Code): Declaration => ({ kind: "const", name, type, value });
  return {
    path: "data.ts",
    summary: `The cards, texts and looks of ${game.title}. Scoring uses none of this.`,
    imports: [
      {
        from: runtimeImport,
        values: ["deckCard", "deckCards", "layOutCard", "paintCard", "textIn"],
        types: [
          "CardColors",
          "CardParts",
          "ColorOptions",
          "Deck",
          "GameInfo",
          "Paint",
          "PartsOptions",
          "Texts",
          "ViewTemplates",
        ],
      },
      { from: "./types.js", types: ["BoxId", "CardData", "CardId"] },
    ],
    declarations: [
      { ...constant(code`game`, code`GameInfo<BoxId>`, gameData(game)), exported: true },
      constant(code`deck`, code`Deck<CardData>`, deckData(game)),
      constant(code`cardNames`, code`Texts`, textsData(game.translations.cards)),
      constant(code`otherTexts`, code`Texts`, textsData(game.translations.others)),
      constant(code`paints`, code`readonly Paint[]`, json(game.layouts.colors.flatMap(paintData))),
      constant(code`views`, code`ViewTemplates`, viewsData(game)),
      ...helpers(),
    ],
  };
}
