// The rounds of a paper game: a line for each, and under the one in view its inputs.
import type { ComponentChildren, VNode } from "preact";
import { hasPlayed } from "../../model/confirmed.js";
import { comparedInputs, type FormRow } from "../../model/form.js";
import { runningTotals } from "../../model/scores.js";
import { areaOf, own } from "../../model/sheet.js";
import { classes, gameText, points, seatName, usePad, valueText } from "../context.js";
import type { Cursor } from "../form/cursor.js";
import { Entry } from "../form/rows.js";
import { sharedNeeds, TableInputs } from "../form/table-inputs.js";

interface RoundRowsProps {
  readonly seats: readonly number[];
  readonly cursor: Cursor;
  /** A game's only row, which is then written on the round's own line. */
  readonly only: FormRow | undefined;
  readonly open: ComponentChildren;
}

export function RoundRows({ seats, cursor, only, open }: RoundRowsProps): VNode {
  const pad = usePad();
  const { sheet, scores, say } = pad;
  const compared = comparedInputs(pad.game);
  const running = runningTotals(scores);

  function cell(owner: number, round: number): VNode {
    const { explanation, out } = scores.rounds[round]?.seats[owner] ?? {};
    const isScored =
      explanation && hasPlayed(sheet, owner, round) && explanation.rules.length + explanation.cards.length > 0;
    const sum = isScored && round > 0 ? running[round]?.[owner] : undefined;
    if (only?.input) {
      const typed = own(areaOf(sheet, { owner, round }).inputs, only.input.name);
      const note = isScored && (round > 0 || explanation.total !== typed) && points(running[round]?.[owner]);
      return <Entry key={owner} spot={{ owner, round, input: only.input }} cursor={cursor} note={note} />;
    }
    const { inputs } = areaOf(sheet, { owner, round });
    const given = compared
      .map((name) => own(inputs, name))
      .map((value) => (value === undefined ? "–" : valueText(pad, value)));
    const note = compared.length > 0 ? round !== pad.round && given.join("/") : sum !== undefined && points(sum);
    const isFaulty = isScored && explanation.broken.length > 0 && round !== pad.round;
    return (
      <td key={owner}>
        <button
          class={classes("result", isFaulty && "doubtful")}
          title={`${seatName(pad, sheet, owner)}, ${say("round", round + 1)}`}
          tabIndex={-1}
          onClick={() => pad.go(owner, round)}
        >
          {points(isScored ? explanation.total : undefined)} {!out && note && <small>{note}</small>}
        </button>
      </td>
    );
  }
  return (
    <>
      {scores.rounds.map((_, round) => {
        const isOpen = round === pad.round;
        return (
          <tbody key={round} class={classes(isOpen && !only && "open")}>
            <tr class="round">
              <th scope="row">
                <button
                  class={classes(isOpen && "this-round")}
                  aria-current={isOpen}
                  onClick={() => pad.go(pad.seat, round)}
                >
                  {say("round", round + 1)}
                </button>
                {round === 0 && !isOpen && compared.length > 0 && (
                  <small>{compared.map((name) => gameText(pad, name)).join(" / ")}</small>
                )}
              </th>
              {seats.map((seat) => cell(seat, round))}
            </tr>
            {isOpen && sharedNeeds(pad, "table").length > 0 && (
              <tr class="across">
                <td>
                  <TableInputs per="table" />
                </td>
              </tr>
            )}
            {isOpen && !only && open}
          </tbody>
        );
      })}
    </>
  );
}
