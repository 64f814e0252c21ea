// A game in rounds: which round is in view, who plays it, and the way to the next.
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { awaitedSeats } from "../../model/confirmed.js";
import { changeArea, removeRound } from "../../model/edits.js";
import { keepingGameInputs } from "../../model/inputs.js";
import { resultOf } from "../../model/scores.js";
import { areaOf, isEmpty, roundCount, sitsOut } from "../../model/sheet.js";
import { classes, hasNextRound, seatName, tryStep, usePad, type Pad } from "../context.js";
import { Icon, RemoveButton } from "../icon.js";
import "./rounds.css";

function isEntered({ sheet }: Pad, seat: number, round: number): boolean {
  return !isEmpty(areaOf(sheet, { owner: seat, round }));
}

/** Nobody is called the winner here, since any hand may still be half entered. */
export function Ending(): VNode | null {
  const pad = usePad();
  const { sheet, scores, say } = pad;
  if (!scores.over || sheet.table.result || pad.locked || !resultOf(sheet, scores)) return null;
  const late = awaitedSeats(sheet, scores.played - 1);
  const names = late.map((seat) => seatName(pad, sheet, seat)).join(", ");
  return (
    <div class="notice ending" role="status">
      <p>
        <b>{say("lastRound")}</b> {names && say("waiting", names)}
      </p>
      {!names && pad.may("shared") && !pad.onPaper && (
        <button class="button small primary" onClick={() => tryStep(pad, "finish")}>
          {say("finish")}
        </button>
      )}
    </div>
  );
}

/** A seat with nothing in the round may sit it out, which is not the same as scoring 0. */
export function Presence(): VNode | null {
  const pad = usePad();
  const { sheet, say, seat: owner, round } = pad;
  const out = sitsOut(sheet, owner, round);
  const playing = sheet.seats.filter((_, seat) => !sitsOut(sheet, seat, round)).length;
  const { rounds, players } = pad.game.game;
  const canSitOut = rounds && playing > players.min && pad.may(owner) && !isEntered(pad, owner, round);
  if (!out && !canSitOut) return null;
  return (
    <div class={classes("notice presence", out && "out")}>
      <p role="status">{out && say("sitsOut")}</p>
      {pad.may(owner) && (
        <button
          class="button small"
          onClick={() => pad.edit((now) => changeArea(now, { owner, round }, out ? {} : { out: true }))}
        >
          {say(out ? "playRound" : "sitOut")}
        </button>
      )}
    </div>
  );
}

export function isBegun(pad: Pad): boolean {
  return pad.round < pad.scores.rounds.length - 1 || pad.sheet.seats.some((_, seat) => isEntered(pad, seat, pad.round));
}

function isRemovable({ may, scores, round, sheet }: Pad): boolean {
  return may("shared") && scores.rounds.length > 1 && round < roundCount(sheet);
}

/** With `spelt`, it has a line of its own and names the round. */
export function RemoveRound({ spelt }: { spelt?: boolean }): VNode | null {
  const pad = usePad();
  const { round, say } = pad;
  if (!isRemovable(pad)) return null;
  const name = say("round", round + 1);
  function remove(): void {
    pad.edit((now) => keepingGameInputs(pad.game, now, removeRound(now, round)));
    pad.go(pad.seat, Math.max(0, round - 1));
    pad.tell(say("removed", name), true);
  }
  const button = <RemoveButton icon="bin" name={name} onClick={remove} />;
  return spelt ? (
    <p class="removing">
      {name}
      {button}
    </p>
  ) : (
    button
  );
}

export function Rounds(): VNode {
  const pad = usePad();
  const { scores, say, round, seat } = pad;
  const strip = useRef<HTMLDivElement>(null);
  // The button that removes a round takes room from the strip.
  useEffect(() => {
    const current = strip.current?.querySelector<HTMLElement>(".this-round");
    if (current)
      strip.current?.scrollTo({ left: current.offsetLeft - (strip.current.clientWidth - current.offsetWidth) / 2 });
  }, [round, isRemovable(pad)]);
  return (
    <>
      <nav class="rounds" aria-label={say("rounds")}>
        <div ref={strip}>
          {scores.rounds.map((_, i) => (
            <button
              class={classes(i === round && "this-round")}
              aria-current={i === round}
              aria-label={say("round", i + 1)}
              onClick={() => pad.go(seat, i)}
            >
              {i === round ? say("round", i + 1) : i + 1}
            </button>
          ))}
        </div>
        {hasNextRound(pad) && (
          <button class="button small" disabled={!isBegun(pad)} onClick={() => tryStep(pad, "next")}>
            <Icon name="next" />
            {say("nextRound")}
          </button>
        )}
        <RemoveRound />
      </nav>
      <Ending />
      <Presence />
    </>
  );
}
