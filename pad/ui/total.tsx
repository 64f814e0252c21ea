// The total, and what is said beside it.
import type { VNode } from "preact";
import { points, usePad, type Pad } from "./context.js";
import { Icon } from "./icon.js";
import { promptsFor, type Prompt } from "./prompts.js";

export function totalOf({ scores }: Pad, seat: number): string {
  const total = scores.seats[seat]?.explanation?.total;
  return total === undefined ? "–" : points(total);
}

export function Total({ seat }: { seat: number }): VNode {
  const pad = usePad();
  return (
    <p class="total" role="status">
      <span>{pad.say("total")} </span>
      <b>{totalOf(pad, seat)}</b>
    </p>
  );
}

interface PromptsProps {
  readonly seat: number;
  readonly onFollow?: ((leads: NonNullable<Prompt["leads"]>) => void) | undefined;
}

export function Prompts({ seat, onFollow }: PromptsProps): VNode {
  return (
    <div class="prompts" aria-live="polite">
      {promptsFor(usePad(), seat).map(({ text, leads }) =>
        onFollow && leads !== undefined ? (
          <button onClick={() => onFollow(leads)}>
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
    </div>
  );
}
