// A card's title and subtitle, as its game lays them out.
import type { VNode } from "preact";
import "../styles/cards.css";
import type { CardInfo, CardPart, CardParts, View } from "../../runtime/display.js";
import { gameText, type Pad } from "./context.js";
import { paint } from "./paint.js";

const styles = new WeakMap<object, Map<string, Record<string, string>>>();

export function styleOf({ game, deck, theme }: Pad, id: string, view: View): Record<string, string> {
  const known = styles.get(deck) ?? new Map<string, Record<string, string>>();
  const key = `${view} ${theme} ${id}`;
  const style = known.get(key) ?? paint(game.cardColors(id, { view, theme, boxes: deck.boxes }), theme);
  styles.set(deck, known.set(key, style));
  return style;
}

/** A card's own colours, opaque: those of its borders, or else its background. */
export function colorsOf({ game, deck, theme }: Pad, id: string): string[] {
  const { borders, backgrounds } = game.cardColors(id, { theme, boxes: deck.boxes });
  const colors = borders.length > 0 ? borders.map(({ color }) => color) : backgrounds.slice(-1);
  return [...new Set(colors.map((color) => color.slice(0, 7)))];
}

/** For what the game gives no colour. The golden angle keeps any number of hues apart. */
export function hue(index: number): string {
  return `oklch(.74 .12 ${170 + index * 137.5})`;
}

/** The plain text of the dialog's subtitle is where a game says what a card does. */
export function ruleOf({ game, deck, language }: Pad, id: string): string {
  const { subtitle } = game.cardParts(id, { view: "dialogCards", language, boxes: deck.boxes });
  return textOf(subtitle.filter((part) => part.type === "space" || !part.label)).trim();
}

/** The first printed type, by which cards are sorted in the dialog. */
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
