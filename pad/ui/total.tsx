// The total of the seat in view.
import type { VNode } from "preact";
import { totalOf as gameTotal } from "../model/scores.js";
import { points, seatName, usePad, type Pad } from "./context.js";

/** For the whole game. */
export function totalOf({ scores, saved }: Pad, seat: number): string {
  return points(saved ? saved.seats[seat]?.total : gameTotal(scores, seat));
}

export function Total(): VNode {
  const pad = usePad();
  const ofRound = pad.game.game.rounds && !pad.saved && !pad.onPaper;
  return (
    <p class="total" role="status">
      <span>
        {pad.onPaper
          ? seatName(pad, pad.sheet, pad.seat)
          : ofRound
            ? pad.say("round", pad.round + 1)
            : pad.say("total")}{" "}
      </span>
      <b>{ofRound ? points(pad.score.explanation?.total) : totalOf(pad, pad.seat)}</b>
    </p>
  );
}
