// The game's layouts and colours, with their defaults filled in.
import { matchesAsPrinted, membersOf, only } from "../../analyse/sets.js";
import { placeholdersOf } from "../../lower/checks/placeholders.js";
import { CardSets } from "../../tree/card-sets.js";
import type { ColorLayer, Game, LayoutPart, View } from "../../tree/game.js";
import { type Code, json } from "../code.js";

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

/** For each card, the first option of each layer that matches it, numbered across all layers. */
export function paintsByCard(game: Game): number[][] {
  const paints = game.cards.map((): number[] => []);
  const sets = new CardSets(game.cards.map(({ values }) => ({ field: (field) => values.get(field) ?? null })));
  let paint = 0;
  for (const { options } of game.layouts.colors) {
    let unpainted = sets.all;
    for (const { filter } of options) {
      const likely = membersOf(game, unpainted & sets.mayPass(filter.test, { candidate: filter.variable }));
      for (const card of likely.filter((one) => matchesAsPrinted(filter, one))) {
        paints[card.index]?.push(paint);
        unpainted &= ~only(card);
      }
      paint++;
    }
  }
  return paints;
}

export const cssColor = (argb: string): string => `#${argb.slice(2)}${argb.slice(0, 2)}`;

function paintData({ type, views, themes, options }: ColorLayer): unknown[] {
  return options.map(({ argb, borderWidth = DEFAULT_BORDER, borderSide = "all" }) => ({
    views,
    themes,
    color: cssColor(argb),
    border: type === "border" ? { width: borderWidth, side: borderSide } : undefined,
  }));
}

export const paintsData = (game: Game): Code => json(game.layouts.colors.flatMap(paintData));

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

export function viewsData(game: Game): Code {
  const placeholders = placeholdersOf(game);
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
