// What is always in view: the total, what it lacks, and the next thing to do.
import type { ComponentChildren, VNode } from "preact";
import { changeTable } from "../model/edits.js";
import { mayChange } from "../model/sheet.js";
import { rematch } from "../storage/games.js";
import { classes, handPlace, usePad, type Pad } from "./context.js";
import { Icon, IconButton } from "./icon.js";
import { Total } from "./total.js";

function showStandings(): void {
  const standings = document.querySelector<HTMLElement>(".standings");
  standings?.focus({ preventScroll: true });
  standings?.scrollIntoView();
}

export function newGame(pad: Pad): void {
  rematch(pad.session, pad.parts.id, pad.game, pad.sheet);
  // A guest stays until the host has a next game.
  if (!pad.locked && pad.session.store.sheet?.id !== pad.sheet.id) pad.tell(pad.say("kept"));
  scrollTo(0, 0);
}

function Primary({ label, quiet, onClick }: { label: string; quiet?: boolean; onClick: () => void }): VNode {
  return (
    <button id="add" class={classes("button", !quiet && "primary")} onClick={onClick}>
      <Icon name={quiet ? "cards" : "plus"} />
      <span>{label}</span>
    </button>
  );
}

interface DockProps {
  readonly toast: ComponentChildren;
  /** The prompts. */
  readonly above: ComponentChildren;
  /** The next thing to do, where that is not to add cards. */
  readonly step?: ComponentChildren;
}

export function Dock({ toast, above, step }: DockProps): VNode {
  const pad = usePad();
  const { say, sheet, locked, game, playing } = pad;
  // A board takes its cards on its cells.
  const adds = pad.may(pad.seat) && !game.game.grid && game.game.maxCards !== 0 && pad.deck.cards.size > 0;
  return (
    <div class="dock">
      {toast}
      {above}
      <div class="bar">
        <Total />
        <IconButton icon="podium" label={say("standings")} onClick={showStandings} />
        {locked && sheet.table.result && mayChange(sheet, "shared") && (
          <button class="button" onClick={() => pad.edit((now) => changeTable(now, { reopened: true }))}>
            {say("edit")}
          </button>
        )}
        {playing && <playing.BestButton />}
        {locked && (
          <button id="add" class="button primary" onClick={() => newGame(pad)}>
            {say("newGame")}
          </button>
        )}
        {adds && <Primary label={say("addCards")} quiet={!!step} onClick={() => pad.open({ place: handPlace(pad) })} />}
        {!locked && step}
      </div>
    </div>
  );
}
