// What a game in rounds shows once some have been played.
import type { VNode } from "preact";
import { awaitedSeats, hasPlayed } from "../../model/confirmed.js";
import { runningTotals } from "../../model/scores.js";
import { Columns } from "../columns.js";
import { hasNextRound, points, seatName, tryStep, usePad } from "../context.js";
import { Icon } from "../icon.js";

/** Under a long list of cards, the button above them is out of view by the time that the round is complete. */
export function Onwards(): VNode | false {
  const pad = usePad();
  return (
    hasNextRound(pad) &&
    awaitedSeats(pad.sheet, pad.round).length === 0 && (
      <button class="button" onClick={() => tryStep(pad, "next")}>
        <Icon name="next" />
        {pad.say("nextRound")}
      </button>
    )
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
