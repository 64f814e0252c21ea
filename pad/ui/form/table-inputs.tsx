// The inputs that all players share.
import type { VNode } from "preact";
import type { GameInput } from "../../model/game.js";
import { giveValue } from "../../model/inputs.js";
import { needsOf, type InputNeed } from "../../model/needs.js";
import type { Value } from "../../model/sheet.js";
import { classes, gameText, usePad, type Pad } from "../context.js";
import { ValueControl } from "../fields.js";
import { Icon } from "../icon.js";

function giver(pad: Pad, input: GameInput): (value: Value | undefined, run?: string) => void {
  return (value, run) => pad.edit((now) => giveValue(now, { owner: "shared", round: pad.round }, input, value), run);
}

function Field({ input, value, missing }: InputNeed): VNode {
  const pad = usePad();
  const label = gameText(pad, input.name);
  return (
    <div class={classes("field", missing && "missing")} data-field={input.name}>
      <span>{label}</span>
      <ValueControl label={label} input={input} value={value} onChange={giver(pad, input)} />
    </div>
  );
}

function Variant({ input, value }: InputNeed): VNode {
  const pad = usePad();
  const on = !!(value ?? input.default);
  return (
    <label data-field={input.name}>
      <input type="checkbox" checked={on} onChange={() => giver(pad, input)(!on)} />
      <Icon name={on ? "check" : "plus"} />
      {gameText(pad, input.name)}
    </label>
  );
}

export function sharedNeeds(pad: Pad, per: "game" | "table"): InputNeed[] {
  return needsOf(pad, pad.seat, pad.score).inputs.filter(({ input }) => input.per === per);
}

/** The settings of the whole game, or what holds for the round in view. */
export function TableInputs({ per }: { per: "game" | "table" }): VNode | null {
  const pad = usePad();
  const needs = sharedNeeds(pad, per);
  const variants = needs.filter(({ input }) => input.type === "boolean" && input.default !== undefined);
  const fields = needs.filter((need) => !variants.includes(need));
  if (needs.length === 0) return null;
  return (
    <fieldset class="shared-inputs" aria-label={pad.say("shared")} disabled={!pad.may("shared")}>
      {variants.length > 0 && (
        <div class="boxes">
          {variants.map((need) => (
            <Variant key={need.input.name} {...need} />
          ))}
        </div>
      )}
      {fields.map((need) => (
        <Field key={need.input.name} {...need} />
      ))}
    </fieldset>
  );
}
