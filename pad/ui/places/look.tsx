// How a card looks on a board.
import type { VNode } from "preact";
import type { CardInfo } from "../../../runtime/display.js";
import { sidesOf, turnInput, type Grid } from "../../model/grid.js";
import { cardName, type Pad } from "../context.js";
import { colorsOf, hue } from "../face.js";
import { paint } from "../paint.js";

/** A game without colours gets one for each type that tells its cards apart, or else for each card. */
function colorsFor(pad: Pad, info: CardInfo): string[] {
  const given = colorsOf(pad, info.id);
  if (given.length > 0) return given;
  const cards = [...pad.deck.cards.values()];
  const peers = cards.filter(({ fits }) => String(fits) === String(info.fits));
  const types = [...new Set(cards.flatMap((card) => card.types))];
  const telling = info.types.filter((type) => !peers.every((peer) => peer.types.includes(type)));
  return (telling.length > 0 ? telling.map((type) => types.indexOf(type)) : [types.length + peers.indexOf(info)]).map(
    hue,
  );
}

export interface CellLook {
  readonly style: Record<string, string>;
  readonly label: VNode;
}

function drawLook(pad: Pad, info: CardInfo, turn: number): CellLook {
  const grid = pad.game.game.grid as Grid;
  const colors = turnInput(grid, info) ? colorsFor(pad, info) : colorsFor(pad, info).slice(0, 1);
  // Side 0 faces east, and sides and colours run against the clock. A conic gradient runs with it, from north.
  const side = 360 / sidesOf(grid);
  const share = 360 / colors.length;
  const stops = colors.toReversed().map((color, i) => `${color} ${i * share}deg ${(i + 1) * share}deg`);
  const [color = ""] = colors;
  const dark =
    color.startsWith("#") && paint({ backgrounds: [`${color}ff`], borders: [] }, pad.theme)["colorScheme"] === "dark";

  const { title, subtitle } = pad.game.cardParts(info.id, { language: pad.language, boxes: pad.deck.boxes });
  const marks = [...title, ...subtitle].flatMap((part) =>
    part.type !== "space" && part.style === "board" ? part.text : [],
  );
  const lines = marks.length > 0 || colors.length > 1 ? marks : [cardName(pad, info.id)];
  return {
    style: {
      background: colors.length > 1 ? `conic-gradient(from ${90 + side / 2 - turn * side}deg,${stops.join()})` : color,
      color: dark ? "#fff" : "#000",
    },
    label: (
      <span class="marks">
        {lines.map((line) => (
          <span
            class={/\p{L}/u.test(line) ? undefined : "sign"}
            style={{ "--fit": Math.max(0.7, Math.min(1, 6 / line.length)) }}
          >
            {line}
          </span>
        ))}
      </span>
    ),
  };
}

const looks = new WeakMap<CardInfo, Map<string, CellLook>>();

export function lookOf(pad: Pad, info: CardInfo, turn = 0): CellLook {
  const known = looks.get(info) ?? new Map<string, CellLook>();
  const key = `${pad.theme} ${turn}`;
  const look = known.get(key) ?? drawLook(pad, info, turn);
  looks.set(info, known.set(key, look));
  return look;
}
