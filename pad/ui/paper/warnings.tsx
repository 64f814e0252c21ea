// What is wrong in the round in view. All the players are in view too, so it is said of each.
import type { VNode } from "preact";
import { seatName, usePad, type Pad } from "../context.js";
import { Icon } from "../icon.js";
import { faultsOf, promptsFor, type Prompt } from "../prompts.js";
import { follow } from "../warnings.js";

/** The sheet itself shows an empty box, and that there is one player. */
function worthSaying(pad: Pad, seat: number): Prompt[] {
  const { problem = pad.view.problem, rows = [] } = pad.view.seats[seat] ?? {};
  const isPlain = !problem || (rows.length === 0 && ["missing-value", "waiting"].includes(problem.code ?? ""));
  return (isPlain ? faultsOf : promptsFor)(pad, seat, pad.round);
}

export function TablePrompts(): VNode {
  const pad = usePad();
  const { sheet, round } = pad;
  const all = sheet.seats.flatMap((_, seat) => worthSaying(pad, seat).map((prompt) => ({ ...prompt, seat })));
  const lines = all.filter(({ text }, i) => i === all.findIndex((other) => other.text === text));
  return (
    <div class="prompts" aria-live="polite">
      {lines.map(({ text, lead, seat }) => {
        const names = all.flatMap((other) => (other.text === text ? seatName(pad, sheet, other.seat) : []));
        const said = names.length < sheet.seats.length ? `${text} (${names.join(", ")})` : text;
        function visit(to: NonNullable<typeof lead>): void {
          pad.go(seat, round);
          requestAnimationFrame(() => follow(pad, to));
        }
        return lead && !pad.locked && pad.may(lead === "new-seat" ? "shared" : seat) ? (
          <button onClick={() => visit(lead)}>
            <Icon name="warning" />
            <u>{said}</u>
          </button>
        ) : (
          <p>
            <Icon name="warning" />
            {said}
          </p>
        );
      })}
    </div>
  );
}
