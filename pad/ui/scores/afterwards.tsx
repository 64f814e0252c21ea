// What follows a game: a correction, or a new one.
import type { VNode } from "preact";
import { changeTable } from "../../model/edits.js";
import { mayChange } from "../../model/sheet.js";
import { rematch } from "../../storage/games.js";
import { usePad, type Pad } from "../context.js";

export function newGame(pad: Pad): void {
  rematch(pad.session, pad.parts.id, pad.game, pad.sheet);
  // A guest stays until the host has a next game.
  if (!pad.locked && pad.session.store.sheet?.id !== pad.sheet.id) pad.tell(pad.say("kept"));
  scrollTo(0, 0);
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
