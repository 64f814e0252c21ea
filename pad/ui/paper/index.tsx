// A game of inputs as one table: players as columns, and a row for each input or round.
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formOf, isExtra, type FormRow } from "../../model/form.js";
import { areaOf, isBlank } from "../../model/sheet.js";
import { Columns } from "../columns.js";
import { hasNextRound, tryStep, usePad, type Pad } from "../context.js";
import { Dock } from "../dock.js";
import { useCursor } from "../form/cursor.js";
import { Keypad } from "../form/keypad.js";
import { CardPoints, enteredValues, Rows } from "../form/rows.js";
import { TableInputs } from "../form/table-inputs.js";
import { hasRoom, newSeat, Standing } from "../header.js";
import { Icon } from "../icon.js";
import { Ending, isBegun, Presence, RemoveRound } from "../rounds/index.js";
import { Lists } from "../seat/seat.js";
import "./paper.css";
import { RoundRows } from "./rounds.js";

// Even a blank sheet holds back points.
export { provisional } from "../../model/provisional.js";

/** The rare bonuses that are out of the way. One that somebody has had in the round in view stays, even if it is erased. */
function useFolded({ game, sheet, round }: Pad, form: readonly FormRow[]): FormRow[] {
  const used = useMemo(() => new Set<string>(), [round]);
  for (const owner of sheet.seats.keys()) {
    for (const name of Object.keys(areaOf(sheet, { owner, round }).inputs)) used.add(name);
  }
  return form.filter(({ input }) => input && isExtra(game, input) && !used.has(input.name));
}

function Step(): VNode | null {
  const pad = usePad();
  const step = hasNextRound(pad) ? "next" : pad.may("shared") && "finish";
  const idle = step === "next" ? !isBegun(pad) : isBlank(pad.sheet);
  return step ? (
    <button class="button primary" disabled={idle} onClick={() => tryStep(pad, step)}>
      {pad.say(step === "next" ? "nextRound" : "finish")}
    </button>
  ) : null;
}

/** `children` are the notices above the sheet. */
export function Paper({ toast, children }: { toast: ComponentChildren; children: ComponentChildren }): VNode {
  const pad = usePad();
  const { game, say, playing } = pad;
  const inRounds = !!game.game.rounds || pad.scores.rounds.length > 1;
  // A round has its points on its first line.
  const form = useMemo(() => formOf(game, game.game.rules).filter(({ input }) => input || !game.game.rounds), [game]);
  // Next is not to go through every bonus of every round that follows.
  const [unfoldedIn, unfold] = useState<number>();
  const unfolded = unfoldedIn === pad.round;
  const folded = useFolded(pad, form);
  const rows = unfolded ? form : form.filter((row) => !folded.includes(row));
  const goesOn = hasNextRound(pad) && isBegun(pad);
  const cursor = useCursor(
    rows.flatMap(({ input }) => input ?? []),
    () => goesOn && tryStep(pad, "next"),
  );
  const [naming, setNaming] = useState(false);
  if (naming && cursor.at) setNaming(false);

  const head = (seat: number): VNode => (
    <th scope="col" class="seats" key={seat}>
      <button
        aria-current={seat === pad.seat}
        onClick={() => {
          pad.go(seat);
          pad.wantPlaying();
          setNaming(true);
        }}
      >
        <Standing seat={seat} quiet={cursor.typed !== undefined} />
      </button>
    </th>
  );
  const adder = pad.may("shared") && hasRoom(pad) && (
    <button
      class="adder"
      onClick={() => {
        newSeat(pad);
        setNaming(true);
      }}
    >
      <Icon name="join" />
      <b>{say("addPlayer")}</b>
    </button>
  );
  const more = !pad.locked && (unfolded || folded.length > 0) && (
    <tr class="across">
      <td>
        <button
          class="more"
          aria-expanded={unfolded}
          data-folded={unfolded ? undefined : folded.map(({ input }) => input?.name).join(" ")}
          onClick={() => unfold(unfolded ? undefined : pad.round)}
        >
          <Icon name="down" />
          {say("bonuses")}
        </button>
      </td>
    </tr>
  );
  const open = (seats: readonly number[]): VNode => (
    <>
      {pad.view.seats.some((score) => score.rows.length > 0) && <CardPoints seats={seats} />}
      <Rows rows={rows} seats={seats} cursor={cursor} />
      {more}
    </>
  );
  const [only] = form.length === 1 && pad.deck.cards.size === 0 ? form : [];
  const prompts = playing && <playing.TablePrompts />;
  const tray = naming && pad.may(pad.seat) && playing && (
    <playing.Naming onClose={() => setNaming(false)}>
      <Presence />
    </playing.Naming>
  );
  return (
    <>
      <div class="sheet">
        {children}
        <TableInputs per="game" />
        {!inRounds && <TableInputs per="table" />}
        <Columns
          label={say("scoreSheet")}
          kind="entries paper panel"
          seat={pad.seat}
          figures={enteredValues(pad)}
          corner={adder}
          head={head}
        >
          {(seats) =>
            inRounds ? (
              <RoundRows seats={seats} cursor={cursor} only={only} open={open(seats)} />
            ) : (
              <tbody>{open(seats)}</tbody>
            )
          }
        </Columns>
        {inRounds && <Ending />}
        {inRounds && <RemoveRound spelt />}
        <Lists />
        <Keypad cursor={cursor} last={say(goesOn ? "nextRound" : "done")}>
          {prompts}
        </Keypad>
      </div>
      <Dock toast={toast} above={[!cursor.at && prompts, tray]} step={<Step />} />
    </>
  );
}
