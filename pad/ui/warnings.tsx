// What a seat lacks or has wrong, and the way there.
import type { VNode } from "preact";
import { straysOf } from "../model/strays.js";
import { usePad, type Pad } from "./context.js";
import { newSeat } from "./header.js";
import { Icon } from "./icon.js";
import { strayText } from "./labels.js";
import { promptsFor, type Lead } from "./prompts.js";
import { Allowed } from "./remedy.js";
import { light } from "./seat/lit.js";

export function follow(pad: Pad, lead: Lead, asking: "asking" | "reviewing" = "asking"): void {
  if (lead === "new-seat") return newSeat(pad);
  if ("culprits" in lead) {
    light(pad, `broken ${JSON.stringify(lead.culprits)}`, lead.culprits);
    return void requestAnimationFrame(() =>
      document.querySelector("main :is(.lit, .culprit)")?.scrollIntoView({ block: "nearest" }),
    );
  }
  if (!("field" in lead)) return pad.go(lead.seat, lead.round);
  const field = document.querySelector(`main [data-field="${CSS.escape(lead.field)}"]`);
  // A board or a tableau shows a card's questions only on request.
  if (!field) return pad.open(asking);
  field.scrollIntoView({ block: "center" });
  (field.querySelector<HTMLElement>("input, select") ?? field.querySelector<HTMLElement>("button"))?.focus();
}

export function Prompts({ leads }: { leads?: boolean }): VNode {
  const pad = usePad();
  return (
    <div class="prompts" aria-live="polite">
      {promptsFor(pad, pad.seat, pad.round).map(({ text, lead }) =>
        leads && lead && (lead !== "new-seat" || pad.may("shared")) ? (
          <button onClick={() => follow(pad, lead)}>
            <Icon name="warning" />
            <u>{text}</u>
          </button>
        ) : (
          <p>
            <Icon name="warning" />
            {text}
          </p>
        ),
      )}
      {/* A board says this under itself. */}
      {leads && !pad.game.game.grid && <Allowed />}
    </div>
  );
}

export function Strays(): VNode {
  const pad = usePad();
  return (
    <>
      {straysOf(pad, pad.seat, pad.score).map((stray) => (
        <div class="notice" data-field="?">
          <p>{strayText(pad, stray)}</p>
          {pad.may(stray.owner) && (
            <button class="button small" onClick={() => pad.edit(stray.discard)}>
              {pad.say("discard")}
            </button>
          )}
        </div>
      ))}
    </>
  );
}
