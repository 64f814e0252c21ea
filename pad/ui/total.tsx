// The total, and what is said beside it.
import type { VNode } from "preact";
import { totalOf as gameTotal } from "../model/scores.js";
import { points, usePad, type Pad } from "./context.js";
import { Icon } from "./icon.js";
import { promptsFor, type Lead } from "./prompts.js";

/** For the whole game. */
export function totalOf({ scores, saved }: Pad, seat: number): string {
  return points(saved ? saved.seats[seat]?.total : gameTotal(scores, seat));
}

export function Total(): VNode {
  const pad = usePad();
  const ofRound = pad.game.game.rounds && !pad.saved;
  return (
    <p class="total" role="status">
      <span>{ofRound ? pad.say("round", pad.round + 1) : pad.say("total")} </span>
      <b>{ofRound ? points(pad.score.explanation?.total) : totalOf(pad, pad.seat)}</b>
    </p>
  );
}

export function Prompts({ onFollow }: { onFollow?: ((lead: Lead) => void) | undefined }): VNode {
  const pad = usePad();
  return (
    <div class="prompts" aria-live="polite">
      {promptsFor(pad, pad.seat, pad.round).map(({ text, lead }) =>
        onFollow && lead && (lead !== "new-seat" || pad.may("shared")) ? (
          <button onClick={() => onFollow(lead)}>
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
