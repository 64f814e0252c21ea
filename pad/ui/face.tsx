// A card's title and subtitle, as its game lays them out.
import type { VNode } from "preact";
import type { CardInfo, CardPart, CardParts, View } from "../../runtime/display.js";
import { memo } from "../model/memo.js";
import { gameText, spaced, type Pad } from "./context.js";
import { paint } from "./paint.js";

const looks = memo<Map<string, unknown>>();

/** Finding a card's printing takes long, and every redraw asks for its looks. */
function remembered<T>({ deck, theme, language }: Pad, key: string, make: () => T): T {
  const known = looks(deck, [theme, language], () => new Map());
  return (known.get(key) ?? known.set(key, make()).get(key)) as T;
}

export function styleOf(pad: Pad, id: string, view: View): Record<string, string> {
  const { game, deck, theme } = pad;
  return remembered(pad, `${view} ${id}`, () => paint(game.cardColors(id, { view, theme, boxes: deck.boxes }), theme));
}

/** A card's own colours, opaque: those of its borders, or else its background. */
export function colorsOf(pad: Pad, id: string): string[] {
  return remembered(pad, `colors ${id}`, () => {
    const { borders, backgrounds } = pad.game.cardColors(id, { theme: pad.theme, boxes: pad.deck.boxes });
    const colors = borders.length > 0 ? borders.map(({ color }) => color) : backgrounds.slice(-1);
    return [...new Set(colors.map((color) => color.slice(0, 7)))];
  });
}

/** A card's title and subtitle in the picker. */
export function dialogParts(pad: Pad, id: string): CardParts {
  const { game, deck, language } = pad;
  return remembered(pad, `parts ${id}`, () => game.cardParts(id, { view: "dialogCards", language, boxes: deck.boxes }));
}

/** For what the game gives no colour. The golden angle keeps any number of hues apart. */
export function hue(index: number): string {
  return `oklch(.74 .12 ${170 + index * 137.5})`;
}

/** The plain text of the dialog's subtitle is where a game says what a card does. */
export function ruleOf(pad: Pad, id: string): string {
  const { subtitle } = dialogParts(pad, id);
  return textOf(subtitle.filter((part) => part.type === "space" || !part.label)).trim();
}

/** The first printed type, by which cards are sorted in the dialog. */
export function groupOf(pad: Pad, { types }: CardInfo): string {
  return types[0] === undefined ? "" : gameText(pad, types[0]);
}

export function textOf(parts: readonly CardPart[]): string {
  return parts.map((part) => (part.type === "space" ? " " : spaced(part.text))).join("");
}

function Part({ part }: { part: CardPart }): VNode {
  if (part.type === "space") return <span class="space" style={{ width: `${part.width}px` }} />;
  return (
    <span class={part.label ? "label" : undefined} data-style={part.style} data-part={part.type}>
      {spaced(part.text)}
    </span>
  );
}

/** A title that is one plain text needs one element, and a picker draws dozens. */
export function Title({ parts }: { parts: CardParts }): VNode {
  const [part, more] = parts.title;
  if (more || part?.type !== "text" || part.label || part.style !== "title")
    return <Face parts={{ ...parts, subtitle: [] }} />;
  return <span class="title">{spaced(part.text)}</span>;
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
