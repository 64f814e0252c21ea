// A game in rounds: which round is in view, and the table of all of them.
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { awaitedSeats, hasPlayed } from "../../model/confirmed.js";
import { changeArea, removeRound } from "../../model/edits.js";
import { keepingGameInputs } from "../../model/inputs.js";
import { resultOf } from "../../model/scores.js";
import { areaOf, isEmpty, MAX_ROUNDS, roundCount, sitsOut } from "../../model/sheet.js";
import { classes, points, seatName, usePad, type Pad } from "../context.js";
import { Icon, RemoveButton } from "../icon.js";
import { tryTo } from "../scores/doubts.js";
import { SeatTable } from "../scores/score-sheet.js";
import { sidesOf, verdict } from "../scores/sides.js";
import "./rounds.css";

function isEntered({ sheet }: Pad, seat: number, round: number): boolean {
  return !isEmpty(areaOf(sheet, { owner: seat, round }));
}

/** One seat can pass the limit before the others are entered, and their cards may yet change its score. */
function Ending(): VNode | null {
  const pad = usePad();
  const { sheet, scores, say } = pad;
  const result = scores.over && !pad.locked && resultOf(sheet, scores);
  if (!result) return null;
  const late = awaitedSeats(sheet, scores.played - 1);
  const names = late.map((seat) => seatName(pad, sheet, seat)).join(", ");
  return (
    <div class="notice ending" role="status">
      <p>
        <b>{say(names ? "lastRound" : "gameOver")}</b>{" "}
        {names ? say("waiting", names) : verdict(pad, sidesOf(pad, result))}
      </p>
      {!names && pad.may("shared") && (
        <button class="button small primary" onClick={() => tryTo(pad, "finish")}>
          {say("finish")}
        </button>
      )}
    </div>
  );
}

/** A seat with nothing in the round may sit it out, which is not the same as scoring 0. */
function Presence(): VNode | null {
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

export function Rounds(): VNode {
  const pad = usePad();
  const { sheet, scores, say, round, seat } = pad;
  const count = scores.rounds.length;
  const strip = useRef<HTMLDivElement>(null);
  const removable = pad.may("shared") && count > 1 && round < roundCount(sheet);
  // The button that removes a round takes room from the strip.
  useEffect(() => {
    strip.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [round, removable]);

  const plays = [...sheet.seats.keys()].some(pad.may);
  const begun = round < count - 1 || sheet.seats.some((_, i) => isEntered(pad, i, round));
  const last = scores.over ? scores.played : Math.min(MAX_ROUNDS, pad.game.game.rounds?.max ?? 0);
  const more = plays && round + 1 < last;
  return (
    <>
      <nav class="rounds" aria-label={say("rounds")}>
        <div ref={strip}>
          {scores.rounds.map((_, i) => (
            <button aria-current={i === round} aria-label={say("round", i + 1)} onClick={() => pad.go(seat, i)}>
              {i === round ? say("round", i + 1) : i + 1}
            </button>
          ))}
        </div>
        {more && (
          <button class="button small" disabled={!begun} onClick={() => tryTo(pad, "next")}>
            <Icon name="next" />
            {say("nextRound")}
          </button>
        )}
        {removable && (
          <RemoveButton
            icon="bin"
            name={say("round", round + 1)}
            onClick={() => {
              pad.edit((now) => keepingGameInputs(pad.game, now, removeRound(now, round)));
              pad.go(seat, Math.max(0, round - 1));
              pad.tell(say("removed", say("round", round + 1)), true);
            }}
          />
        )}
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
  const running = sheet.seats.map(() => 0);
  return (
    <SeatTable title={say("rounds")}>
      <tbody class="by-round">
        {scores.rounds.map(({ seats }, round) => (
          <tr>
            <th scope="row">{round + 1}</th>
            {seats.map(({ explanation }, seat) => {
              const total = explanation?.total;
              running[seat] = (running[seat] ?? 0) + (total ?? NaN);
              const shown = total === 0 && !hasPlayed(sheet, seat, round) ? undefined : total;
              const sum = round > 0 && shown !== undefined && !Number.isNaN(running[seat]) && points(running[seat]);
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
                    {points(shown)} {sum && <small>{sum}</small>}
                  </button>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </SeatTable>
  );
}
