// A game in rounds: which round is in view, and the table of all of them.
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { awaitedSeats, hasPlayed } from "../../model/confirmed.js";
import { changeArea, removeRound } from "../../model/edits.js";
import { keepingGameInputs } from "../../model/inputs.js";
import { resultOf, runningTotals } from "../../model/scores.js";
import { areaOf, isEmpty, MAX_ROUNDS, roundCount, sitsOut } from "../../model/sheet.js";
import { Columns } from "../columns.js";
import { classes, points, seatName, tryStep, usePad, type Pad } from "../context.js";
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

export function hasNextRound({ sheet, scores, game, round, may }: Pad): boolean {
  const last = scores.over ? scores.played : Math.min(MAX_ROUNDS, game.game.rounds?.max ?? 0);
  return [...sheet.seats.keys()].some(may) && round + 1 < last;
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

/** Each round's points over the running total. A cell leads to that seat in that round. */
export function RoundTable(): VNode {
  const pad = usePad();
  const { sheet, scores, say } = pad;
  const running = runningTotals(scores);
  function cell(seat: number, round: number): VNode {
    const total = scores.rounds[round]?.seats[seat]?.explanation?.total;
    const shown = total === 0 && !hasPlayed(sheet, seat, round) ? undefined : total;
    const sum = round > 0 && shown !== undefined ? running[round]?.[seat] : undefined;
    return (
      <td>
        <button
          aria-current={round === pad.round && seat === pad.seat}
          title={`${seatName(pad, sheet, seat)}, ${say("round", round + 1)}`}
          onClick={() => {
            pad.go(seat, round);
            scrollTo(0, 0);
          }}
        >
          {points(shown)} {sum !== undefined && <small>{points(sum)}</small>}
        </button>
      </td>
    );
  }
  return (
    <section class="figures">
      <h2>{say("rounds")}</h2>
      <Columns label={say("rounds")} seat={pad.seat} figures={running.flat()}>
        {(seats) => (
          <tbody class="by-round">
            {scores.rounds.map((_, round) => (
              <tr>
                <th scope="row">{say("round", round + 1)}</th>
                {seats.map((seat) => cell(seat, round))}
              </tr>
            ))}
          </tbody>
        )}
      </Columns>
    </section>
  );
}
