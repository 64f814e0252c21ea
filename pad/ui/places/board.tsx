// A square or hex board with its tools, its score lines, and the cards of the chosen cell.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { brushesOf } from "../../model/brush.js";
import { latticeOf, turnInput, type Grid } from "../../model/grid.js";
import type { Row } from "../../model/rows.js";
import type { Cell } from "../../model/sheet.js";
import { byCell, earlierBoard } from "../../model/stacks.js";
import { Boxes } from "../boxes.js";
import { handPlace, usePad, type Pad } from "../context.js";
import { Icon } from "../icon.js";
import { isCulprit } from "../seat/lit.js";
import "./board.css";
import "./cells.css";
import "./palette.css";
import { lacksAnswer, type Scene } from "./cell.js";
import { Frame } from "./frame.js";
import { badgesOf, Lines } from "./lines.js";
import { useLooking } from "./looking.js";
import { usePageClass } from "./page-class.js";
import { carriedInputs, Palette, useCarried, type Tool } from "./palette.js";
import { cellRequest, slotName, slotRequest } from "./requests.js";
import { useStill } from "./still.js";
import { useTool } from "./tools.js";

/** A board with no more columns draws its cards as cards, in cells of this height. */
const ROOMY = { columns: 4, height: 0.8 };
/** A board that is half painted breaks requirements with all its cards. So many are not marked until it is looked at. */
const MANY_CULPRITS = 6;

function isRoomy({ game, deck }: Pad): boolean {
  const grid = game.game.grid as Grid;
  const turns = [...deck.cards.values()].some((info) => turnInput(grid, info));
  return grid.shape === "square" && (grid.columns ?? Infinity) <= ROOMY.columns && !grid.colors && !turns;
}

/** Whether it asks for something that no brush has given it. */
function asks(pad: Pad, { questions, info }: Row, painted: boolean): boolean {
  const given = [
    info && turnInput(pad.game.game.grid as Grid, info),
    ...(painted ? carriedInputs(pad) : []).map(({ name }) => name),
  ];
  return questions.some(
    (question) =>
      pad.playing?.isAsked(pad, question) && (!given.includes(question.name) || question.answer === undefined),
  );
}

export function Board(): VNode {
  const pad = usePad();
  const { game, deck, say, score, playing } = pad;
  const may = pad.may(pad.seat);
  const [brushes, roomy] = useMemo(() => [brushesOf(deck), isRoomy(pad)] as const, [deck]);
  const painted = brushes.length > 0;
  const lattice = latticeOf(game.game.grid as Grid, roomy ? ROOMY.height : 1);
  const board = byCell(score.rows);
  const earlier = earlierBoard(pad, handPlace(pad));
  const looking = useLooking(board, brushes.length > 1);

  // Until a brush is chosen, a tap on a board that has cards changes none. Nor does one on a board that is looked at.
  const [wanted, setTool] = useState<Tool>(board.size > 0 ? "look" : (brushes[0] ?? "look"));
  const offered = typeof wanted === "string" ? wanted : brushes.find(({ id }) => id === wanted.id);
  const isLooking = looking.any || !!looking.line;
  const tool = (may && !isLooking && offered) || "look";
  useLayoutEffect(() => {
    if (isLooking) setTool("look");
  }, [isLooking]);
  const [inputs, fields] = useCarried();
  const using = useTool(tool, inputs, board);
  const lifted = tool === "move" ? using.lifted : undefined;
  const invites = may && !painted && tool !== "erase" && !lifted;

  function letGo(): void {
    looking.away();
    using.reset();
  }

  function tap(cell: Cell): void {
    if (invites && !board.has(String(cell))) pad.open(cellRequest(pad, cell));
    else if (tool === "look") looking.atCell(String(cell));
    else using.tap(cell);
  }

  const rows = [...board.values()].flat();
  const culprits = using.draft ? [] : rows.filter((row) => isCulprit(pad, row));
  const marked = tool === "look" || culprits.length <= MANY_CULPRITS ? culprits : [];
  const badges = badgesOf(
    pad,
    lattice,
    board,
    looking.parts,
    (row, total) => roomy || (total !== 0 && (!looking.any || looking.isLit(row))),
  );
  // Points wait for the end of a stroke on the cells that it changes.
  for (const key of using.draft ? board.keys() : []) {
    const idsOn = (stacks = board): string => String(stacks.get(key)?.map(({ card }) => card.id));
    if (idsOn() !== idsOn(using.draft)) badges.delete(key);
  }
  const scene: Scene = {
    lattice,
    roomy,
    invites,
    stackAt: (key) => (using.draft ?? board).get(key) ?? [],
    earlierAt: (key) => earlier.get(key),
    pointsAt: (key) => badges.get(key)?.text,
    kindOfCell: (key, stack) => [
      stack.length > 0 && key === (lifted ? String(lifted.cell) : looking.cell) && "chosen",
      lifted?.whole && key === String(lifted.cell) && "lifted",
      stack.some((row) => marked.includes(row)) && "culprit",
      stack.some(lacksAnswer) && "lacking",
    ],
    kindOfCard: (row) => [looking.isLit(row) && "lit", row === board.get(String(lifted?.cell))?.at(-1) && "lifted"],
  };

  const chosen = board.get(looking.cell ?? "") ?? [];
  const [host] = chosen;
  const oldRound = chosen.length === 0 ? earlier.get(looking.cell ?? "")?.round : undefined;
  const caption = oldRound === undefined ? looking.caption : say("round", oldRound + 1);
  const idle = may && tool === "look" && !painted && board.size === 0 ? say("fillHint") : using.hint;
  const said = caption ? <b>{caption}</b> : idle;
  usePageClass("with-board");
  usePageClass("with-tools", may);
  const root = useStill<HTMLDivElement>(".playfield");
  return (
    <div ref={root} class="playfield" onKeyDown={({ key }) => key === "Escape" && letGo()}>
      <Frame
        scene={scene}
        taken={[...board.values(), ...[...earlier.values()].map(({ stack }) => stack)].map(
          ([row]) => row?.card.at as Cell,
        )}
        badges={[...badges.values()]}
        dimmed={looking.any}
        onTap={tap}
        onStroke={tool === "look" ? undefined : using.stroke}
        onDraft={using.preview}
        onErase={using.erase}
      />
      <p class="caption" role="status">
        {playing ? <playing.Allowed quiet={!!(caption || lifted)}>{said}</playing.Allowed> : said}
      </p>
      {may && (
        <Palette
          brushes={brushes}
          tool={tool}
          onChange={(next) => {
            letGo();
            setTool(next);
          }}
        />
      )}
      {may && painted && fields}
      <Lines lines={looking.lines} chosen={looking.line} onPress={looking.atLine} />
      {playing && looking.line?.parts?.[1] && <playing.Details name={looking.line.key} line={looking.line} />}
      {playing && <playing.CardRows rows={chosen} />}
      {may && !painted && host && (
        <div class="actions">
          {host.info?.slots.map((slot) => {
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
        </div>
      )}
      {playing && <playing.CardRows rows={rows.filter((row) => !chosen.includes(row) && asks(pad, row, painted))} />}
      {may && board.size === 0 && <Boxes />}
    </div>
  );
}
