// A grid as a picture: a box for each cell, with its cards and their totals. Hexagons are laid like bricks.
import stringWidth from "string-width";
import type { CardExplanation, Cell } from "../../runtime/api.js";
import { safe } from "./terminal.js";
import type { Wording } from "./wording.js";

const NARROWEST = 12;
/** Cards that lie further apart than this many cells make no picture. Their sheet still tells where each is. */
const FURTHEST = 32;

interface Box {
  readonly at: Cell;
  /** From the left, in half cells. */
  readonly offset: number;
  readonly lines: readonly (readonly [name: string, total: string])[];
}

function fit(text: string, width: number): string {
  if (stringWidth(text) <= width) return text + " ".repeat(width - stringWidth(text));
  const letters = Array.from(text).slice(0, width);
  while (stringWidth(letters.join("")) >= width) letters.pop();
  return fit(`${letters.join("")}…`, width);
}

function draw({ at, lines }: Box, height: number, width: number): string[] {
  const inside = Array.from({ length: height }, (_, i) => {
    const [name, total] = lines[i] ?? ["", ""];
    return `│${fit(name, Math.max(1, width - 3 - total.length))} ${total}│`;
  });
  return [`┌${String(at).padEnd(width - 2, "─")}┐`, ...inside, `└${"─".repeat(width - 2)}┘`];
}

/** Undefined if there is nothing to draw. Names are cut short to fit `room` columns of text. */
export function gridPicture(cards: readonly CardExplanation[], say: Wording, room: number): string | undefined {
  const isHex = say.game.grid?.shape === "hex";
  const boxes = cards.flatMap(({ at, host, index, zone }): Box | [] => {
    if (at === undefined || host !== undefined || zone !== "cards") return [];
    const here = cards.filter((card) => card.zone === zone && (card.host ?? card.index) === index);
    const lines = here.map((card) => [safe(say.card(card.id)), String(card.total)] as const);
    return { at, offset: 2 * at[0] + (isHex ? at[1] : 0), lines };
  });
  const [offsets, rows] = [boxes.map(({ offset }) => offset), boxes.map(({ at }) => at[1])];
  const [left, top] = [Math.min(...offsets), Math.min(...rows)];
  const [across, down] = [(Math.max(...offsets) - left) / 2 + 1, Math.max(...rows) - top + 1];
  if (boxes.length === 0 || Math.max(across, down) > FURTHEST) return undefined;

  const wanted = Math.max(
    ...boxes.flatMap(({ lines }) => lines.map(([name, total]) => stringWidth(name) + total.length + 3)),
  );
  const half = Math.max(NARROWEST / 2, Math.min(Math.ceil(wanted / 2), Math.floor(room / across / 2)));
  const picture = Array.from({ length: down }, (_, y) => {
    const row = boxes.filter(({ at }) => at[1] === top + y).sort((a, b) => a.offset - b.offset);
    const height = Math.max(1, ...row.map(({ lines }) => lines.length));
    const drawn = row.map((box, i) => {
      const gap = " ".repeat(half * (box.offset - ((row[i - 1]?.offset ?? left - 2) + 2)));
      return draw(box, height, 2 * half).map((line) => gap + line);
    });
    return Array.from({ length: height + 2 }, (_, line) => drawn.map((lines) => lines[line]).join(""));
  });
  return picture.flat().join("\n");
}
