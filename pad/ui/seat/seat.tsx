// One player's sheet: name, cards and zones.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { hasPlayed } from "../../model/confirmed.js";
import { changeSeat, leaveSeat, removeSeat } from "../../model/edits.js";
import { needsOf } from "../../model/needs.js";
import { HAND, newId } from "../../model/sheet.js";
import { roundInPlay, seatName, usePad } from "../context.js";
import { RemoveButton } from "../icon.js";
import { Zone, type Drawing } from "./zone.js";

const MAX_NAME = 40;

export function Identity(): VNode {
  const pad = usePad();
  const { say, sheet, edit, seat } = pad;
  const name = seatName(pad, sheet, seat);
  const run = useRef("");
  const field = (key: "name" | "team", placeholder: string): VNode => (
    <label class={key}>
      <span>{say(key)}</span>
      <input
        value={sheet.seats[seat]?.[key]}
        placeholder={placeholder}
        maxLength={MAX_NAME}
        autocomplete="off"
        enterKeyHint="next"
        list={key === "name" ? "names" : undefined}
        onFocus={() => (run.current = newId())}
        onInput={({ currentTarget: { value } }) => edit((now) => changeSeat(now, seat, { [key]: value }), run.current)}
      />
    </label>
  );
  const hasTeams = sheet.seats.length > 2 || sheet.seats.some(({ team }) => team);
  return (
    <div class="identity">
      {field("name", say("player", seat + 1))}
      {hasTeams && field("team", "—")}
      {sheet.seats.some(({ left }, i) => i !== seat && !left) && pad.may("shared") && (
        <RemoveButton
          icon="bin"
          name={name}
          onClick={() => {
            // The rounds that it played are part of the others' scores. Removing it once more deletes them too.
            const played = pad.scores.rounds.some((_, round) => hasPlayed(sheet, seat, round));
            const leaves = pad.game.game.rounds && played && !sheet.seats[seat]?.left;
            edit((now) => (leaves ? leaveSeat(now, seat, roundInPlay(pad)) : removeSeat(now, seat)));
            pad.tell(say(leaves ? "hasLeft" : "removed", name), true);
          }}
        />
      )}
    </div>
  );
}

/** The seat's hand and zones. On paper, a hand is listed only once it has cards. */
export function Lists(drawing: Drawing): VNode {
  const pad = usePad();
  const { seat, score, onPaper, playing } = pad;
  const zones = needsOf(pad, seat, score).zones.filter(
    ({ zone }) => !onPaper || zone !== HAND || score.rows.length > 0,
  );
  return (
    <>
      {zones.map((need) => (
        <Zone key={`${need.owner} ${need.zone}`} need={need} {...drawing} />
      ))}
      {playing && <playing.Strays />}
    </>
  );
}

export function SeatSheet(drawing: Drawing): VNode {
  const pad = usePad();
  return (
    <div class="seat">
      {pad.may(pad.seat) && <Identity />}
      <Lists {...drawing} />
    </div>
  );
}
