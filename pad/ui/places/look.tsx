// How a card looks on a board.
import type { VNode } from "preact";
import type { CardInfo } from "../../../runtime/display.js";
import { sidesOf, turnInput, type Grid } from "../../model/grid.js";
import { cardName, gameText, type Pad } from "../context.js";
import { colorsOf, hue } from "../face.js";
import { paint } from "../paint.js";

export type Style = Readonly<Record<string, string>>;

/** One of a card's colours, and the words on it. */
export interface Band {
  readonly color: string;
  readonly marks: readonly string[];
}

const peersOf = ({ deck }: Pad, info: CardInfo): CardInfo[] =>
  [...deck.cards.values()].filter(({ fits }) => String(fits) === String(info.fits));

/** Tiles are things on the table, and look the same in the dark. */
function givenColors(pad: Pad, info: CardInfo): string[] {
  const light = colorsOf({ ...pad, theme: "light" }, info.id);
  const colors = light.length > 0 ? light : colorsOf(pad, info.id);
  return turnInput(pad.game.game.grid as Grid, info) ? colors : colors.slice(0, 1);
}

/** A game without colours gets one for each type that tells its cards apart, or else for each card. */
function madeBands(pad: Pad, info: CardInfo): Band[] {
  const peers = peersOf(pad, info);
  const types = [...new Set([...pad.deck.cards.values()].flatMap((card) => card.types))];
  const telling = info.types.filter((type) => !peers.every((peer) => peer.types.includes(type)));
  if (telling.length === 0)
    return [{ color: hue(types.length + [...pad.deck.cards.keys()].indexOf(info.id)), marks: [] }];
  return telling
    .slice(0, turnInput(pad.game.game.grid as Grid, info) ? undefined : 1)
    .map((type) => ({ color: hue(types.indexOf(type)), marks: [gameText(pad, type)] }));
}

function findBands(pad: Pad, info: CardInfo): Band[] {
  // Each of several colours is named after the card that has only that one.
  const given = givenColors(pad, info).map((color): Band => {
    const plain = peersOf(pad, info).find((peer) => String(givenColors(pad, peer)) === color);
    return { color, marks: plain ? [cardName(pad, plain.id)] : [] };
  });
  const bands = given.length > 0 ? given : madeBands(pad, info);
  if (bands.length > 1 && bands.every(({ marks }) => marks.length > 0)) return bands;

  const { title, subtitle } = pad.game.cardParts(info.id, { language: pad.language, boxes: pad.deck.boxes });
  const own = [...title, ...subtitle].flatMap((part) =>
    part.type !== "space" && part.style === "board" && part.text ? part.text : [],
  );
  const marks = own.length > 0 ? own : [cardName(pad, info.id)];
  return bands.map(({ color }, i) => ({ color, marks: i > 0 ? [] : marks }));
}

const known = new WeakMap<object, Map<string, Band[]>>();

/** Only a card that turns has more than one. */
export function bandsOf(pad: Pad, info: CardInfo): Band[] {
  const ofDeck = known.get(pad.deck) ?? new Map<string, Band[]>();
  const key = `${pad.theme} ${pad.language} ${info.id}`;
  const bands = ofDeck.get(key) ?? findBands(pad, info);
  known.set(pad.deck, ofDeck.set(key, bands));
  return bands;
}

const fills = new Map<string, Style>();

/** With an ink that can be read on it. */
export function filled(color: string): Style {
  if (!fills.has(color)) fills.set(color, { background: color, color: isDark(color) ? "#fff" : "#000" });
  return fills.get(color) as Style;
}

function isDark(color: string): boolean {
  const backgrounds = [`${color.slice(0, 7)}ff`];
  return color.startsWith("#") && paint({ backgrounds, borders: [] }, "light")["colorScheme"] === "dark";
}

/** Its colours share its sides, from the side `turn` on. If it has one colour, that side is shaded. */
export function turnedStyle(grid: Grid, bands: readonly Band[], turn: number): Style {
  const { color } = bands[0] as Band;
  // Side 0 faces east, and sides and colours run against the clock. A conic gradient runs with it, from north.
  const side = 360 / sidesOf(grid);
  const share = 360 / bands.length;
  const stops =
    bands.length > 1
      ? bands.toReversed().map((band, i) => `${band.color} ${i * share}deg ${(i + 1) * share}deg`)
      : [`${color} ${360 - side}deg`, `color-mix(in srgb, ${color} 55%, #000) 0`];
  return { ...filled(color), background: `conic-gradient(from ${90 + side / 2 - turn * side}deg,${stops.join()})` };
}

/** Long words are set smaller, and signs such as crowns larger. */
export function Marks({ marks }: Pick<Band, "marks">): VNode {
  return (
    <span class="marks">
      {marks.map((mark) => (
        <span
          class={/\p{L}/u.test(mark) ? undefined : "sign"}
          style={{ "--fit": Math.max(0.62, Math.min(1, (/\p{L}/u.test(mark) ? 5.8 : 2.4) / mark.length)) }}
        >
          {mark}
        </span>
      ))}
    </span>
  );
}
