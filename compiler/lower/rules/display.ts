// Translations and layouts.
import type { Path } from "../../diagnostics/index.js";
import { plural } from "../../diagnostics/text.js";
import type { ColorLayerFile, PartFile } from "../../schema/index.js";
import type { ColorLayer, Game, LayoutPart, Layouts } from "../../tree/game.js";
import type { Context } from "../context.js";
import { keyAt } from "../problems.js";
import { lowerFilter } from "./filters.js";

export const VIEWS = ["selectedCards", "dialogCards"] as const;

export function lowerTranslations({ file }: Context): Game["translations"] {
  const section = (key: "cards" | "others"): Game["translations"]["cards"] =>
    new Map(
      Object.entries(file.translations?.[key] ?? {}).map(([name, texts]) => [name, new Map(Object.entries(texts))]),
    );
  return { cards: section("cards"), others: section("others") };
}

export function lowerLayouts(context: Context): Layouts {
  const { layouts = {} } = context.file;
  const views = VIEWS.flatMap((name) => {
    const view = layouts[name];
    const line = (key: "title" | "subtitle"): LayoutPart[] =>
      (view?.[key] ?? []).map((part, index) => lowerPart(part, ["layouts", name, key, index], context));
    return view ? [[name, { title: line("title"), subtitle: line("subtitle") }] as const] : [];
  });
  const colors = (layouts.colors ?? []).map((layer, index) => lowerLayer(layer, ["layouts", "colors", index], context));
  const cells = lowerCells(context);
  return { views: Object.fromEntries(views), colors, ...(cells && { cells }) };
}

const argbOf = (color: string): string => color.replace("#", "").toLowerCase().padStart(8, "f");

function lowerCells({ file: { grid }, problems }: Context): Layouts["cells"] {
  if (!grid?.colors) return undefined;
  const { colors, columns, rows } = grid;
  const path = ["grid", "colors"];
  if (columns === undefined && rows === undefined) {
    const suggestion = "Give it `columns` and `rows`, or remove `colors`.";
    return problems.report(keyAt(path), "conflicting-keys", "An open grid has no `colors`.", { suggestion });
  }
  if (rows !== undefined && colors.length !== rows) {
    const message = `The grid has ${plural(rows, "row")}, and \`colors\` has ${colors.length}.`;
    return problems.report(keyAt(path), "invalid-bounds", message);
  }
  for (const [y, { length }] of colors.entries()) {
    if (columns === undefined || length === columns) continue;
    const message = `The grid has ${plural(columns, "column")}, and this row has ${plural(length, "colour")}.`;
    problems.report([...path, y], "invalid-bounds", message, { group: "colors" });
  }
  return colors.map((row) => row.map(argbOf));
}

function lowerPart(part: PartFile, path: Path, { problems }: Context): LayoutPart {
  const { type, value, label = false } = part;
  if (type === "text" && value === undefined) {
    problems.report(path, "incomplete-rule", "A `text` part needs a `value`, such as `%name%`.");
  }
  if (type !== "space" || typeof value !== "string") return { ...part, label };
  if (!/^\d+(\.\d+)?$/.test(value.trim())) {
    problems.report([...path, "value"], "wrong-kind", "The `value` of a `space` is its width, a number.");
  }
  return { ...part, value: Number(value), label };
}

function lowerLayer(layer: ColorLayerFile, path: Path, context: Context): ColorLayer {
  const { lightTheme, ligthTheme, darkTheme = true } = layer;
  if (ligthTheme !== undefined) {
    const at = keyAt([...path, "ligthTheme"]);
    if (lightTheme === !ligthTheme) {
      const message = "`ligthTheme` and `lightTheme` disagree.";
      context.problems.report(at, "conflicting-keys", message, { suggestion: "Remove `ligthTheme`." });
    } else {
      const message = "`ligthTheme` is read as `lightTheme`.";
      context.problems.report(at, "catalog-spelling", message, { suggestion: 'Did you mean "lightTheme"?', group: "" });
    }
  }
  const shown = { light: lightTheme ?? ligthTheme ?? true, dark: darkTheme };
  return {
    type: layer.type,
    views: VIEWS.filter((view) => layer[view] ?? true),
    themes: (["light", "dark"] as const).filter((theme) => shown[theme]),
    options: layer.options.map((option, index) => ({
      filter: lowerFilter(option, "all", [...path, "options", index], { phase: "printed" }, context),
      argb: argbOf(option.color),
      ...(option.borderWidth === undefined ? {} : { borderWidth: option.borderWidth }),
      ...(option.borderSide && { borderSide: option.borderSide }),
    })),
  };
}
