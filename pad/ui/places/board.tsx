// A square or hex board, filled by tapping.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { standsAlone } from "../../model/game.js";
import {
  across,
  cellsOf,
  erased,
  frameOf,
  painted,
  turned,
  turnInput,
  turnOf,
  type Frame,
  type Grid,
  type Stack,
} from "../../model/grid.js";
import type { Row } from "../../model/rows.js";
import { explained } from "../../model/scores.js";
import { cardsAt, type Cell, type Sheet } from "../../model/sheet.js";
import { Boxes } from "../boxes.js";
import { cardName, classes, gameText, handPlace, points, usePad, type Pad, type Picking } from "../context.js";
import { styleOf } from "../face.js";
import { Icon } from "../icon.js";
import { CardRows, isAsked } from "../seat/card-row.js";
import { lookOf } from "./look.js";
import { CARD, ERASE } from "./palette.js";
import { causesOf, positionsOf, slotName, slotRequest, stacksOf } from "./stack.js";

/** How far apart the rows of a hex grid are, and how tall its cells, in widths of a cell. */
const HEX = { pitch: Math.sqrt(3) / 2, height: 2 / Math.sqrt(3) };
const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function cellName({ say, game }: Pad, [x, y]: Cell): string {
  const from = game.game.grid?.columns ? 1 : 0;
  return say("cell", points(y + from), points(x + from));
}

/** A bounded board is filled in reading order, without leaving the dialog. */
function cellRequest(pad: Pad, at: Cell, cells: readonly Cell[]): Picking {
  const place = handPlace(pad);
  function next(sheet: Sheet): Picking | undefined {
    const later = pad.game.game.grid?.columns ? cells.slice(cells.indexOf(at) + 1) : [];
    const free = later.find((cell) => !cardsAt(sheet, place).some((card) => String(card.at) === String(cell)));
    return free && cellRequest(pad, free, cells);
  }
  return {
    place,
    spot: { title: cellName(pad, at), where: { at }, accepts: (info) => standsAlone(pad.game, info), next },
  };
}

function Lines({
  chosen,
  onChoose,
}: {
  chosen: string | undefined;
  onChoose: (rule: string | undefined) => void;
}): VNode {
  const pad = usePad();
  return (
    <div class="lines">
      {pad.game.game.rules.map((name) => (
        <button aria-pressed={name === chosen} onClick={() => onChoose(name === chosen ? undefined : name)}>
          {gameText(pad, name)} <b>{points(pad.score.explanation?.rules.find((rule) => rule.name === name)?.points)}</b>
        </button>
      ))}
    </div>
  );
}

/** `roomy` cells are large enough to look like cards. */
function Content({ stack, roomy, lit }: { stack: Stack; roomy: boolean; lit: (row: Row) => boolean }): VNode {
  const pad = usePad();
  const total = stack.reduce((sum, row) => sum + (explained(pad.score, row)?.total ?? 0), 0);
  return (
    <>
      {stack.map((row, i) => {
        const { info, card } = row;
        if (!info) return null;
        const asCard = roomy && i === 0;
        const { style, label } = asCard
          ? { style: styleOf(pad, card.id, "selectedCards"), label: cardName(pad, card.id) }
          : lookOf(pad, info, turnOf(pad.game.game.grid as Grid, info, card));
        return (
          <span
            class={classes(i > 0 ? "token" : "ground", asCard && "card", lit(row) && "lit")}
            style={style}
            aria-hidden="true"
          >
            {asCard ? <span>{label}</span> : (i > 0 || stack.length === 1) && label}
          </span>
        );
      })}
      {(total !== 0 || (roomy && pad.score.explanation)) && <b>{points(total)}</b>}
    </>
  );
}

/** Pale, so that an empty cell is not taken for a tile. */
function tintOf({ colors }: Grid, [x, y]: Cell): { background: string } | undefined {
  const color = colors?.[y]?.[x];
  return color === undefined ? undefined : { background: `color-mix(in srgb, ${color} 35%, var(--wash))` };
}

export function Board({
  brush,
  onUse,
}: {
  brush: string | undefined;
  onUse: (brush: string | undefined) => void;
}): VNode {
  const pad = usePad();
  const { game, say, edit } = pad;
  const grid = game.game.grid as Grid;
  const place = handPlace(pad);
  const may = pad.may(pad.seat);
  const stacks = new Map(stacksOf(pad).map((stack) => [String(stack[0]?.card.at), stack]));
  const taken = [...stacks.values()].map(([row]) => row?.card.at as Cell);
  const grown = useRef<Frame | undefined>(undefined);
  const frame = (grown.current = frameOf(grid, taken, grown.current));
  const cells = cellsOf(grid, frame, taken);

  // One thing is looked at: a rule, or a cell. A cell that was only painted lights nothing up.
  const [{ rule, cell, lights }, setChosen] = useState<{ rule?: string | undefined; cell?: string; lights?: boolean }>(
    {},
  );
  const chosen = stacks.get(cell ?? "") ?? [];
  const ruled = pad.score.explanation?.rules.find(({ name }) => name === rule);
  const causes = ruled ? positionsOf(pad, ruled.causes) : lights ? causesOf(pad, chosen) : [];
  const lit = (row: Row): boolean => causes.includes(row.position) || (causes.length > 0 && chosen.includes(row));

  function tap(at: Cell, tool = brush): void {
    const key = String(at);
    const stack = stacks.get(key) ?? [];
    const card = tool?.startsWith(CARD) ? pad.deck.cards.get(tool.slice(CARD.length)) : undefined;
    setChosen({ cell: key, lights: !card && tool !== ERASE });
    if (!may) return;
    onUse(brush);
    const next = card
      ? painted(pad, place, at, stack, card)
      : tool === ERASE
        ? erased(pad.sheet, place, stack)
        : undefined;
    if (typeof next === "string") pad.tell(`${cardName(pad, card?.id ?? "")}: ${say(next)}`);
    else if (next) edit(() => next);
    else if (stack.length === 0) pad.open(cellRequest(pad, at, cells));
    else if (key === cell) edit(() => turned(pad, place, stack));
  }

  const [focused, setFocused] = useState<string>();
  const keys = cells.map(String);
  const stop = [focused, String(taken[0] ?? [0, 0]), keys[0]].find((key) => keys.includes(key ?? ""));
  function onKey(event: KeyboardEvent, at: Cell): void {
    if (event.key === "Delete" || event.key === "Backspace") return tap(at, ERASE);
    const [dx, dy] = ARROWS[event.key] ?? [];
    if (dx === undefined || dy === undefined) return;
    event.preventDefault();
    // Up and down zigzag on a hex grid, so as to keep to one column of the screen.
    const lean = grid.shape === "hex" && !grid.columns ? Math.floor(at[1] / 2) - Math.floor((at[1] + dy) / 2) : 0;
    const board = (event.currentTarget as Element).parentElement;
    const cellAt = (x: number) => board?.querySelector<HTMLElement>(`[data-at="${x},${at[1] + dy}"]`);
    (cellAt(at[0] + dx + lean) ?? cellAt(at[0] + dx) ?? cellAt(at[0] + dx - dy))?.focus();
  }

  const roomy =
    grid.shape === "square" &&
    (grid.columns ?? Infinity) <= 4 &&
    ![...pad.deck.cards.values()].some((info) => turnInput(grid, info));
  const { pitch, height } = grid.shape === "hex" ? HEX : roomy ? { pitch: 0.8, height: 0.8 } : { pitch: 1, height: 1 };
  const [wide, tall] = [frame.right - frame.left + 1, (frame.bottom - frame.top) * pitch + height];
  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  function describe({ card, info }: Row): string {
    const input = info && turnInput(grid, info);
    return cardName(pad, card.id) + (input ? ` (${gameText(pad, input)} ${turnOf(grid, info, card)})` : "");
  }

  const asks = ({ questions, info }: Row): boolean =>
    questions.some(
      (question) =>
        isAsked(pad, question) && (question.name !== (info && turnInput(grid, info)) || question.answer === undefined),
    );
  const others = [...stacks.values()].flat().filter((row) => !chosen.includes(row) && asks(row));
  const [host] = chosen;
  return (
    <>
      <div class="playfield">
        {game.game.rules.length > 0 && !pad.saved && (
          <Lines chosen={rule} onChoose={(name) => setChosen({ rule: name })} />
        )}
        <div class="frame">
          <div
            class={classes("board", grid.shape, roomy && "roomy", causes.length > 0 && "dimmed")}
            style={{ aspectRatio: `${wide} / ${tall}`, "--across": wide, "--shape": wide / tall }}
            role="group"
            aria-label={say("board")}
          >
            {cells.map((at) => {
              const key = String(at);
              const stack = stacks.get(key);
              const [left, top] = [
                share(across(grid, at) - frame.left, wide),
                share((at[1] - frame.top) * pitch, tall),
              ];
              return (
                <button
                  key={key}
                  class={classes("cell", !stack && "vacant", stack && key === cell && "chosen")}
                  style={{ left, top, width: share(1, wide), height: share(height, tall) }}
                  data-at={key}
                  tabIndex={key === stop ? 0 : -1}
                  onFocus={() => setFocused(key)}
                  onKeyDown={(event) => onKey(event, at)}
                  onClick={() => tap(at)}
                >
                  <span class="unseen">{`${cellName(pad, at)}: ${stack?.map(describe).join(", ") ?? say("none")} `}</span>
                  {stack ? (
                    <Content stack={stack} roomy={roomy} lit={lit} />
                  ) : (
                    <span class="ground" style={tintOf(grid, at)}>
                      {may && !brush && <Icon name="plus" />}
                    </span>
                  )}
                </button>
              );
            })}
            {may && brush && taken.length === 0 && (
              <p>
                {say("paintHint")} {!grid.columns && say("boardGrows")}
              </p>
            )}
          </div>
        </div>
      </div>
      {may && taken.length === 0 && <Boxes />}
      <CardRows rows={chosen} />
      {may &&
        !brush &&
        host?.info?.slots.map((slot) => {
          const request = slotRequest(pad, chosen, slot);
          return (
            request && (
              <button class="button small" onClick={() => pad.open(request)}>
                <Icon name="plus" />
                {slotName(pad, host, slot)}
              </button>
            )
          );
        })}
      <CardRows rows={others} />
    </>
  );
}
