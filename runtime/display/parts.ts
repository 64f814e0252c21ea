// What a card's title and subtitle show.
import type { CardInfo, CardPart, CardParts, PartsOptions, View } from "./info.js";
import { textIn, type Texts } from "./texts.js";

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

export function layOutCard(
  card: CardInfo,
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
