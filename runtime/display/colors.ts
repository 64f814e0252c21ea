// A card's backgrounds and borders.
import { cardRowOf, type CardTable } from "./cards.js";
import type { CardColors, ColorOptions, Theme, View } from "./info.js";

export interface Paint {
  readonly views: readonly View[];
  readonly themes: readonly Theme[];
  readonly color: string;
  /** Without it, the paint is a background. */
  readonly border?: Omit<CardColors["borders"][number], "color">;
}

export function paintCard(
  table: CardTable,
  paints: readonly Paint[],
  id: string,
  { view = "selectedCards", theme = "light", boxes }: ColorOptions = {},
): CardColors {
  const shown = (cardRowOf(table, id, boxes).colors ?? [])
    .flatMap((index) => paints[index] ?? [])
    .filter(({ views, themes }) => views.includes(view) && themes.includes(theme));
  return {
    backgrounds: shown.flatMap(({ color, border }) => (border ? [] : color)),
    borders: shown.flatMap(({ color, border }) => (border ? { color, ...border } : [])),
  };
}
