// One player's sheet: name, cards, zones and inputs.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { hasPlayed } from "../../model/confirmed.js";
import { changeSeat, leaveSeat, removeSeat } from "../../model/edits.js";
import { giveValue } from "../../model/inputs.js";
import { needsOf, type InputNeed } from "../../model/needs.js";
import { newId } from "../../model/sheet.js";
import { classes, gameText, roundInPlay, seatName, usePad } from "../context.js";
import { ValueControl } from "../fields.js";
import { RemoveButton } from "../icon.js";
import { Zone, type Drawing } from "./zone.js";

const MAX_NAME = 40;

function Identity(): VNode {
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

function Input({ need: { owner, input, value, missing } }: { need: InputNeed }): VNode {
  const pad = usePad();
  const label = gameText(pad, input.name);
  return (
    <fieldset class={classes("field", missing && "missing")} disabled={!pad.may(owner)} data-field={input.name}>
      <span>
        {label}
        {owner === "shared" && <small>{pad.say("shared")}</small>}
      </span>
      <ValueControl
        label={label}
        input={input}
        value={value}
        onChange={(given, run) => pad.edit((now) => giveValue(now, { owner, round: pad.round }, input, given), run)}
      />
    </fieldset>
  );
}

export function SeatSheet(drawing: Drawing): VNode {
  const pad = usePad();
  const { seat, score } = pad;
  const { zones, inputs } = needsOf(pad, seat, score);
  return (
    <div class="seat">
      {pad.may(seat) && <Identity />}
      {zones.map((need) => (
        <Zone key={`${need.owner} ${need.zone}`} need={need} {...drawing} />
      ))}
      {drawing.playing && <drawing.playing.Strays />}
      {inputs.length > 0 && (
        <div class="panel inputs">
          {inputs.map((need) => (
            <Input key={need.input.name} need={need} />
          ))}
        </div>
      )}
      {drawing.playing && <drawing.playing.Rules />}
    </div>
  );
}
