// A card's title and subtitle, as its game lays them out.
import type { VNode } from "preact";
import type { CardInfo, CardPart, CardParts, View } from "../../runtime/display.js";
import { gameText, type Pad } from "./context.js";
import { paint } from "./paint.js";

export function styleOf({ game, deck, theme }: Pad, id: string, view: View): Record<string, string> {
  return paint(game.cardColors(id, { view, theme, boxes: deck.boxes }), theme);
}

/** The first printed type, by which cards are sorted in the dialog and summed in the chart. */
export function groupOf(pad: Pad, { types }: CardInfo): string {
  return types[0] === undefined ? "" : gameText(pad, types[0]);
}

export function textOf(parts: readonly CardPart[]): string {
  return parts.map((part) => (part.type === "space" ? " " : part.text)).join("");
}

function Part({ part }: { part: CardPart }): VNode {
  if (part.type === "space") return <span class="space" style={{ width: `${part.width}px` }} />;
  return (
    <span class={part.label ? "label" : undefined} data-style={part.style} data-part={part.type}>
      {part.text}
    </span>
  );
}

export function Face({ parts }: { parts: CardParts }): VNode {
  const line = (name: keyof CardParts): VNode | false =>
    parts[name].length > 0 && (
      <span class={name}>
        {parts[name].map((part) => (
          <Part part={part} />
        ))}
      </span>
    );
  return (
    <span class="face">
      {line("title")}
      {line("subtitle")}
    </span>
  );
}
