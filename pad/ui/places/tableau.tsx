// Hosts with their slots. A press on a card shows why it scores, and offers to move it or to change it for another.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CardPlace } from "../../../runtime/api.js";
import { standsAlone } from "../../model/game.js";
import { isPlain, mayGo, otherLists, swapCards } from "../../model/moving.js";
import type { Row } from "../../model/rows.js";
import { explained } from "../../model/scores.js";
import { sharesOf } from "../../model/shares.js";
import { canMoveToSlot, movedToSlot, placed, stacksOf, type Stack } from "../../model/stacks.js";
import { cardName, classes, handPlace, usePad, type Pad, type Picking } from "../context.js";
import { Icon, IconButton } from "../icon.js";
import { CardRows } from "../seat/card-row.js";
import { useLit } from "../seat/lit.js";
import { Moving } from "../seat/moving.js";
import { rowsAt, Spots, spotsOf, type Slot, type SpotState } from "./host.js";
import { usePageClass } from "./page-class.js";
import { usePassing } from "./passing.js";
import { slotRequest } from "./requests.js";
import { useStill } from "./still.js";
import "./tableau.css";

/** The cards that pay this one, or else those of the set that it scores in. */
function causesOf({ score }: Pad, row: Row): readonly CardPlace[] {
  const own = explained(score, row)?.lines.flatMap(({ causes }) => causes) ?? [];
  return own.length > 0 || !score.explanation ? own : (sharesOf(score.explanation, row)[0]?.causes ?? []);
}

export function Tableau(): VNode {
  const pad = usePad();
  const { game, say } = pad;
  const place = handPlace(pad);
  const may = pad.may(pad.seat);
  const { light, isLit } = useLit();
  const stacks = stacksOf(pad.score.rows);
  const hosts = stacks.filter(([row]) => row?.info?.slots.length);

  // Once a host is removed, its place is another's.
  const [wanted, setChosen] = useState<{ host: number; slot: Slot; hosts: number }>();
  const chosen = wanted?.hosts === hosts.length ? wanted : undefined;
  const [carried, setCarried] = usePassing<number>();
  const lifted = may ? stacks.flat().find(({ index }) => index === carried) : undefined;
  const [sent, send] = usePassing<number>();
  const leaving = may ? stacks.flat().find(({ index }) => index === sent) : undefined;

  /** A host changes places with another. */
  function takes(row: Row, stack: Stack, slot: Slot): boolean {
    // A card that bears others goes in no slot.
    if (slot !== undefined)
      return stacks.every(([base, more]) => base !== row || !more) && canMoveToSlot(game, row, stack, slot);
    return stack[0] !== row && hosts.some(([host]) => host === row);
  }

  function stateOf(host: number, stack: Stack, slot: Slot): SpotState {
    const rows = rowsAt(stack, slot);
    const moving = lifted && (rows.includes(lifted) ? "lifted" : takes(lifted, stack, slot) ? "target" : undefined);
    const open = chosen?.host === host && chosen.slot === slot;
    return { open, moving, lit: !lifted && rows.some(isLit), disabled: lifted ? !moving : !may && rows.length === 0 };
  }

  function drop(row: Row, stack: Stack, slot: Slot): void {
    setCarried(undefined);
    if (!takes(row, stack, slot)) return;
    setChosen(undefined);
    pad.edit((now) =>
      slot === undefined
        ? swapCards(now, place, row.index, place, (stack[0] as Row).index)
        : (movedToSlot({ ...pad, sheet: now }, place, row, stack, slot) ?? now),
    );
  }

  function press(host: number, stack: Stack, { target }: Event): void {
    const spot = (target as Element).closest<HTMLButtonElement>(".spot");
    if (!spot || spot.disabled) return;
    const { slot } = spot.dataset;
    const rows = rowsAt(stack, slot);
    if (lifted) return drop(lifted, stack, slot);
    if (rows.length === 0) return pad.open(slotRequest(pad, stack, slot ?? ""));
    const closes = chosen?.host === host && chosen.slot === slot;
    setChosen(closes ? undefined : { host, slot, hosts: hosts.length });
    light(
      closes ? undefined : `spot ${host} ${slot}`,
      rows.flatMap((row) => causesOf(pad, row)),
    );
  }

  function moveButtons(row: Row): (VNode | false)[] {
    const isLifted = row === lifted;
    const movable = hosts.some((stack) =>
      [undefined, ...(stack[0]?.info?.slots ?? [])].some((slot) => takes(row, stack, slot)),
    );
    const mayLeave =
      isPlain(row.card) &&
      otherLists(pad, pad.seat, place).some((to) => pad.may(to.owner) && mayGo(pad, row.card, place, to));
    return [
      movable && (
        <button
          class={classes("button small", isLifted && "primary")}
          aria-pressed={isLifted}
          onClick={() => setCarried(isLifted ? undefined : row.index)}
        >
          <Icon name="move" />
          {say("moveTool")}
        </button>
      ),
      mayLeave && (
        <button class="button small" onClick={() => send(row.index)}>
          {say("moveAway")}
        </button>
      ),
    ];
  }

  /** The buttons are for the last of these twins. Each of the others has its own, once it is opened. */
  function twins(rows: readonly Row[], another: Picking | undefined): VNode {
    const last = rows.at(-1) as Row;
    return (
      <>
        <CardRows rows={rows} actions={(row) => row !== last && moveButtons(row)} />
        {may && (
          <div class="actions">
            {moveButtons(last)}
            <button class="button small" onClick={() => pad.open({ place, replaces: last.index })}>
              {say("change")}
            </button>
            {last.card.on && last.info && standsAlone(game, last.info) && (
              <button class="button small" onClick={() => pad.edit((now) => placed(now, place, last, {}))}>
                {say("setApart")}
              </button>
            )}
            {another && (
              <button class="button small" aria-label={say("addAnother")} onClick={() => pad.open(another)}>
                <Icon name="plus" />
                {say("add")}
              </button>
            )}
          </div>
        )}
      </>
    );
  }

  function details(stack: Stack, slot: Slot): VNode[] {
    const rows = rowsAt(stack, slot);
    const ids = [...new Set(rows.map(({ card }) => card.id))];
    const another = slot === undefined ? undefined : slotRequest(pad, stack, slot);
    return ids.map((id) =>
      twins(
        rows.filter(({ card }) => card.id === id),
        id === ids.at(-1) ? another : undefined,
      ),
    );
  }

  usePageClass("with-tableau");
  const root = useStill<HTMLDivElement>(".host");
  return (
    <div ref={root} class="tableau" onKeyDown={({ key }) => key === "Escape" && setCarried(undefined)}>
      <ol class="hosts">
        {hosts.map((stack, host) => (
          <li class="host" onClick={(event) => press(host, stack, event)}>
            <Spots spots={spotsOf(pad, stack, (slot) => stateOf(host, stack, slot))} />
            {chosen?.host === host && details(stack, chosen.slot)}
          </li>
        ))}
      </ol>
      <CardRows rows={stacks.filter((other) => !hosts.includes(other)).flat()} actions={moveButtons} />
      {leaving && <Moving from={place} index={leaving.index} card={leaving.card} onClose={() => send(undefined)} />}
      <div class="carrying" role="status">
        {lifted && say("dropHint", cardName(pad, lifted.card.id))}
        {lifted && <IconButton icon="close" label={say("close")} onClick={() => setCarried(undefined)} />}
      </div>
    </div>
  );
}
