// The seats' inputs in a game with cards: one table for all players, under the cards of the one in view.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { formOf } from "../../model/form.js";
import { needsOf } from "../../model/needs.js";
import { Columns, TotalRow } from "../columns.js";
import { gameText, usePad } from "../context.js";
import { useCursor } from "./cursor.js";
import { Keypad } from "./keypad.js";
import { CardPoints, enteredValues, Rows } from "./rows.js";

export function SeatInputs(): VNode | null {
  const pad = usePad();
  const { game } = pad;
  const { rules, readers, rounds } = game.game;
  const read = readers?.rules.map(({ name }) => name) ?? [];
  const form = useMemo(() => formOf(game, read), [game]);
  const needs = pad.view.seats.map((score, seat) => needsOf(pad, seat, score).inputs);
  const rows = form.filter(({ input }) => !input || needs.some((own) => own.some((need) => need.input === input)));
  const inputs = rows.flatMap(({ input }) => input ?? []);
  const cursor = useCursor(inputs);
  if (inputs.length === 0) return null;

  const isMissing = (seat: number, name: string): boolean =>
    !!needs[seat]?.some(({ input, missing }) => missing && input.name === name);
  const broken = (readers?.requires ?? []).filter(({ name }) =>
    pad.view.seats.some(({ explanation }) => explanation?.broken.includes(name)),
  );
  // With every rule on it, the sheet lacks only the cards to add up.
  const addsUp = !rounds && read.length > 0 && read.length === rules.length;
  return (
    <>
      <Columns
        label={pad.say("otherPoints")}
        kind="entries panel"
        seat={cursor.at?.owner ?? pad.seat}
        figures={enteredValues(pad)}
      >
        {(seats) => (
          <tbody>
            {addsUp && <CardPoints seats={seats} />}
            <Rows rows={rows} seats={seats} cursor={cursor} isMissing={isMissing} />
            {addsUp && <TotalRow seats={seats} />}
          </tbody>
        )}
      </Columns>
      <Keypad cursor={cursor} last={pad.say("done")}>
        {broken.map(({ name }) => (
          <p class="refusal" role="status">
            {pad.say("broken", gameText(pad, name))}
          </p>
        ))}
      </Keypad>
    </>
  );
}
