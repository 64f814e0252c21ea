// Under the picker's cards: what the last tap did, the total, and the ways out.
import type { VNode } from "preact";
import { zonesOf } from "../../model/game.js";
import { attachedTo } from "../../model/picking.js";
import { cardsAt, sitsOut } from "../../model/sheet.js";
import { seatName, usePad, type Pad, type Picking } from "../context.js";
import { IconButton } from "../icon.js";
import { Total } from "../total.js";
import { Prompts } from "../warnings.js";

export interface Note {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void } | undefined;
}

/** How many cards the list or the slot has, and of how many. */
function tallyOf({ game, sheet }: Pad, { place, spot }: Picking): string {
  const cards = cardsAt(sheet, place);
  const on = spot?.where.on;
  const limit = on
    ? game.game.slots.find(({ name }) => name === on.slot)?.max
    : zonesOf(game, place.owner === "shared").find(({ name }) => name === place.zone)?.maxCards;
  return `${(on ? attachedTo(cards, on.host, on.slot) : cards).length}${limit ? ` / ${limit}` : ""}`;
}

export function Footer({
  request,
  note,
  onDone,
}: {
  request: Picking;
  note: Note | undefined;
  onDone: () => void;
}): VNode {
  const pad = usePad();
  const { say, sheet, seat } = pad;
  const { place, spot, replaces } = request;
  const inTurn = sheet.seats.map((_, i) => (seat + 1 + i) % sheet.seats.length);
  const next = inTurn.find((other) => !sitsOut(sheet, other, pad.round)) ?? seat;
  return (
    <div class="dock">
      <p class="note" role="status">
        {note?.text}
        {note?.action && (
          <button class="button small" onClick={note.action.run}>
            {note.action.label}
          </button>
        )}
      </p>
      <Prompts />
      <div class="bar">
        <Total />
        <span class="tally">{`${say("cards")}: ${tallyOf(pad, request)}`}</span>
        {!spot && replaces === undefined && place.owner === seat && next !== seat && pad.may(next) && (
          <IconButton
            icon="next"
            label={say("nextSeat", seatName(pad, sheet, next))}
            onClick={() => {
              pad.go(next);
              pad.open({ ...request, place: { ...place, owner: next } });
            }}
          />
        )}
        <button class="button primary" onClick={onDone}>
          {say("done")}
        </button>
      </div>
    </div>
  );
}
