// What follows a game: its winner, a correction, or a new one.
import type { VNode } from "preact";
import { changeTable } from "../../model/edits.js";
import { finalResult, mayChange } from "../../model/sheet.js";
import { rematch } from "../../storage/games.js";
import { points, usePad, type Pad } from "../context.js";
import { Total } from "../total.js";
import { sidesOf } from "./sides.js";

export function newGame(pad: Pad): void {
  rematch(pad.session, pad.parts.id, pad.game, pad.sheet);
  // A guest stays until the host has a next game.
  if (!pad.locked && pad.session.store.sheet?.id !== pad.sheet.id) pad.tell(pad.say("kept"));
  scrollTo(0, 0);
}

/** On paper no seat is in view more than another, so a finished game shows the total that won it. */
export function WinningTotal(): VNode {
  const pad = usePad();
  const result = finalResult(pad.sheet);
  const [first, second] = result ? sidesOf(pad, result) : [];
  if (!first) return <Total />;
  return (
    <p class="total" role="status">
      <span>{second?.rank === first.rank ? pad.say("draw") : first.name} </span>
      <b>{points(first.total)}</b>
    </p>
  );
}

export function Afterwards(): VNode {
  const pad = usePad();
  const { say, sheet } = pad;
  return (
    <>
      {sheet.table.result && mayChange(sheet, "shared") && (
        <button class="button" onClick={() => pad.edit((now) => changeTable(now, { reopened: true }))}>
          {say("edit")}
        </button>
      )}
      <button id="add" class="button primary" onClick={() => newGame(pad)}>
        {say("newGame")}
      </button>
    </>
  );
}
