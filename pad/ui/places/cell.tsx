// One cell of a board, and what lies on it.
import { standsAlone } from "../../model/game.js";
import { middleOf, turnInput, turnOf, type Grid, type Lattice, type Point } from "../../model/grid.js";
import { isAnswered } from "../../model/questions.js";
import type { Row } from "../../model/rows.js";
import type { Cell } from "../../model/sheet.js";
import type { Stack } from "../../model/stacks.js";
import { cardName, classes, gameText, points, valueText, type Pad } from "../context.js";
import { styleOf } from "../face.js";
import { Icon } from "../icon.js";
import { bandsOf, filled, Marks, turnedStyle, type Band, type Style } from "./look.js";
import { pure } from "./pure.js";

interface Layer {
  readonly kind: string;
  readonly style: Style | undefined;
  readonly marks: readonly string[];
}

export interface CellFace {
  readonly at: string;
  readonly middle: Point;
  readonly kind: string;
  /** What a screen reader says. */
  readonly label: string;
  readonly layers: readonly Layer[];
  /** A tap opens the dialog of cards. */
  readonly invites: boolean;
}

/** All that a board shows of its cells. */
export interface Scene {
  readonly lattice: Lattice;
  /** Its cells are large enough to look like cards. */
  readonly roomy: boolean;
  readonly invites: boolean;
  readonly stackAt: (key: string) => Stack;
  readonly earlierAt: (key: string) => { stack: Stack; round: number } | undefined;
  /** Further classes. */
  readonly kindOfCell: (key: string, stack: Stack) => unknown[];
  readonly kindOfCard: (row: Row) => unknown[];
  /** The points that are shown on it. */
  readonly pointsAt: (key: string) => string | undefined;
}

export function cellName({ say, game }: Pad, [x, y]: Cell): string {
  const from = game.game.grid?.columns ? 1 : 0;
  return say("cell", points(y + from), points(x + from));
}

/** Where the cells have colours and only one card can lie on them, they say what it is. */
export function takesCellColor({ game, deck }: Pad): boolean {
  return !!game.game.grid?.colors && [...deck.cards.values()].filter((info) => standsAlone(game, info)).length === 1;
}

function answersOn(pad: Pad, { questions }: Row): string[] {
  return questions.flatMap((question) =>
    "input" in question && question.answer !== undefined
      ? `${gameText(pad, question.name)}: ${valueText(pad, question.answer)}`
      : [],
  );
}

function layerOf(pad: Pad, scene: Scene, stack: Stack, row: Row, tint: string | undefined, more: unknown[]): Layer[] {
  const { card, info } = row;
  if (!info) return [];
  const kind = classes(card.on ? "token" : "ground", ...more);
  if (scene.roomy && !card.on) {
    const marks = [cardName(pad, card.id), ...answersOn(pad, row)];
    return [{ kind: `${kind} sized`, style: styleOf(pad, card.id, "selectedCards"), marks }];
  }
  const bands = bandsOf(pad, info);
  const { color, marks: own } = bands[0] as Band;
  const marks = stack.length > 1 && !card.on ? [] : own;
  if (turnInput(scene.lattice, info)) {
    const style = turnedStyle(scene.lattice, bands, turnOf(scene.lattice, info, card));
    return [{ kind, style, marks: bands[1]?.marks.length ? [] : marks }];
  }
  if (tint && !card.on && takesCellColor(pad)) return [{ kind: `${kind} glazed`, style: filled(tint), marks: [] }];
  return [{ kind, style: filled(color), marks }];
}

function describe(pad: Pad, grid: Grid, stack: Stack): string {
  const names = stack.map(({ card, info }) => {
    const input = info && turnInput(grid, info);
    return cardName(pad, card.id) + (input ? ` (${gameText(pad, input)} ${turnOf(grid, info, card)})` : "");
  });
  return names.join(", ");
}

export const lacksAnswer = ({ questions }: Row): boolean =>
  questions.some((question) => question.needed && !isAnswered(question));

export function faceOf(pad: Pad, scene: Scene, cell: Cell): CellFace {
  const { lattice } = scene;
  const at = String(cell);
  const stack = scene.stackAt(at);
  const earlier = stack.length > 0 ? undefined : scene.earlierAt(at);
  const tint = lattice.colors?.[cell[1]]?.[cell[0]];
  const layers = earlier
    ? earlier.stack.flatMap((row) => layerOf(pad, scene, earlier.stack, row, tint, ["earlier"]))
    : stack.flatMap((row) => layerOf(pad, scene, stack, row, tint, scene.kindOfCard(row)));
  const content = earlier
    ? `${describe(pad, lattice, earlier.stack)} (${pad.say("round", earlier.round + 1)})`
    : describe(pad, lattice, stack) || pad.say("none");
  const figure = scene.pointsAt(at);
  return {
    at,
    middle: middleOf(lattice, cell),
    kind: classes("cell", layers.length === 0 && "vacant", ...scene.kindOfCell(at, stack)),
    label: `${cellName(pad, cell)}: ${content}${figure ? `, ${figure}` : ""}`,
    layers:
      layers.length > 0
        ? layers
        : [{ kind: classes("ground", tint && "tinted"), style: tint ? { "--tinge": tint } : undefined, marks: [] }],
    invites: scene.invites && layers.length === 0,
  };
}

export const placeStyle = ([x, y]: Point): Record<string, number> => ({ "--x": x, "--y": y });

/** The board takes its events, so that a cell that has not changed need not be drawn again. */
export const CellButton = pure(({ face, isStop }: { face: CellFace; isStop: boolean }) => (
  <button
    class={face.kind}
    style={placeStyle(face.middle)}
    data-at={face.at}
    tabIndex={isStop ? 0 : -1}
    aria-label={face.label}
  >
    {face.layers.map(({ kind, style, marks }) => (
      <span class={kind} style={style} aria-hidden="true">
        {face.invites ? <Icon name="plus" /> : marks.length > 0 && <Marks marks={marks} />}
      </span>
    ))}
  </button>
));
