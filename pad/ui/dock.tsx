// What is always in view: the total, what it lacks, and the next thing to do.
import type { ComponentChildren, VNode } from "preact";
import { classes, handPlace, usePad } from "./context.js";
import { Icon, IconButton } from "./icon.js";
import { Total } from "./total.js";

function showStandings(): void {
  const standings = document.querySelector<HTMLElement>(".standings");
  standings?.focus({ preventScroll: true });
  standings?.scrollIntoView();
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
  const { say, locked, game, playing } = pad;
  // A board takes its cards on its cells.
  const adds = pad.may(pad.seat) && !game.game.grid && game.game.maxCards !== 0 && pad.deck.cards.size > 0;
  return (
    <div class="dock">
      {toast}
      {above}
      <div class="bar">
        {locked && pad.onPaper && playing ? <playing.WinningTotal /> : <Total />}
        <IconButton icon="podium" label={say("standings")} onClick={showStandings} />
        {playing && <playing.BestButton />}
        {adds && <Primary label={say("addCards")} quiet={!!step} onClick={() => pad.open({ place: handPlace(pad) })} />}
        {locked ? playing && <playing.Afterwards /> : step}
      </div>
    </div>
  );
}
