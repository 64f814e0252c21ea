// The rows of the sheet to write on.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isBeyond } from "../../model/bounds.js";
import { figureIn, type Figure, type FormRow } from "../../model/form.js";
import { zonesOf, type GameInput } from "../../model/game.js";
import { givenValue } from "../../model/inputs.js";
import { sitsOut, type Value } from "../../model/sheet.js";
import { isRefused } from "../../model/typing.js";
import { classes, gameText, points, seatName, signed, usePad, valueText, zoneName, type Pad } from "../context.js";
import { Icon } from "../icon.js";
import type { Cursor, Spot } from "./cursor.js";
import "./rows.css";

function shown(pad: Pad, value: Value): ComponentChildren {
  if (typeof value === "boolean") return <Icon name={value ? "check" : "close"} />;
  return typeof value === "number" ? points(value) : <em>{gameText(pad, value)}</em>;
}

/** Whether the value has a part in a requirement that its seat breaks. */
function isDoubtful({ scores, game }: Pad, { owner, round, input }: Spot): boolean {
  const broken = scores.rounds[round]?.seats[owner]?.explanation?.broken ?? [];
  return !!game.game.readers?.requires.some(({ name, inputs }) => broken.includes(name) && inputs.includes(input.name));
}

interface EntryProps {
  readonly spot: Spot;
  readonly cursor: Cursor;
  /** Stands small under the value. */
  readonly note?: string | false | undefined;
  readonly missing?: boolean | undefined;
}

export function Entry({ spot, cursor, note, missing }: EntryProps): VNode {
  const pad = usePad();
  const { owner, round, input } = spot;
  const value = givenValue(pad.sheet, spot, input);
  const isHere = cursor.isAt(spot);
  const typed = isHere ? cursor.typed : undefined;
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!isHere) return;
    button.current?.focus({ preventScroll: true });
    // The keypad that opens with it has yet to claim its room.
    queueMicrotask(() => button.current?.scrollIntoView({ block: "nearest" }));
  }, [isHere]);

  const out = sitsOut(pad.sheet, owner, round);
  // As on paper, an empty box is empty. A default that would count for something is hinted at.
  const assumed = out ? "–" : input.default ? shown(pad, input.default) : undefined;
  const doubtful =
    typed === undefined
      ? value !== undefined && (isDoubtful(pad, spot) || isBeyond(input, value))
      : isRefused(input, typed);
  const kind = classes(
    "entry",
    value === undefined && !typed && "blank",
    value === false && "off",
    (missing || doubtful) && "doubtful",
  );
  const content = [
    typed?.replace("-", "−") ?? (value === undefined ? assumed : shown(pad, value)),
    note && <small>{note}</small>,
  ];
  const said = value === undefined ? "" : `: ${valueText(pad, value)}${note ? ` (${note})` : ""}`;
  const label = `${seatName(pad, pad.sheet, owner)}, ${gameText(pad, input.name)}${said}`;

  function tap({ detail }: MouseEvent): void {
    if (input.type !== "boolean") return isHere ? undefined : cursor.point(spot);
    cursor.give(spot, !value);
    // A switch is done with one tap. The keyboard keeps its place.
    if (detail > 0) cursor.point(undefined);
  }
  return (
    <td data-field={owner === pad.seat && round === pad.round ? input.name : undefined}>
      {pad.may(owner) ? (
        <button
          ref={button}
          class={classes(kind, isHere && "here")}
          aria-label={label}
          // The keypad must not open between the press and the release, where it could take the tap.
          onMouseDown={(event) => event.preventDefault()}
          onFocus={() => isHere || cursor.point(spot)}
          onClick={tap}
          onKeyDown={(event) => {
            if (!event.ctrlKey && !event.metaKey && cursor.press(spot, event.key)) event.preventDefault();
          }}
        >
          {content}
        </button>
      ) : (
        <span class={kind} role="img" aria-label={label}>
          {content}
        </span>
      )}
    </td>
  );
}

function Worked({ label, values }: { label: string; values: readonly (number | undefined)[] }): VNode {
  return (
    <tr class="worked">
      <th scope="row">{label}</th>
      {values.map((value) => (
        <td class={classes(!value && "nil")}>{points(value)}</td>
      ))}
    </tr>
  );
}

interface RowsProps {
  readonly rows: readonly FormRow[];
  readonly seats: readonly number[];
  readonly cursor: Cursor;
  readonly isMissing?: (seat: number, name: string) => boolean;
}

/** Of the round in view. */
export function Rows({ rows, seats, cursor, isMissing }: RowsProps): VNode {
  const pad = usePad();
  const pointsOf = (seat: number, figure: Figure | undefined): number | undefined =>
    figure && figureIn(pad.view.seats[seat]?.explanation, figure);
  function noteOf(seat: number, input: GameInput, figure: Figure | undefined): string | false {
    const valueOf = (owner: number): Value | undefined => givenValue(pad.sheet, { owner, round: pad.round }, input);
    // A row in which the points themselves are typed need not say them twice.
    const isPoints = seats.every((other) => [undefined, valueOf(other) ?? 0].includes(pointsOf(other, figure)));
    const given = pointsOf(seat, figure);
    return given !== undefined && !isPoints && (given !== 0 || !!valueOf(seat)) && signed(given);
  }
  return (
    <>
      {rows.map(({ input, figure }) =>
        input ? (
          <tr key={input.name}>
            <th scope="row">{gameText(pad, input.name)}</th>
            {seats.map((owner) => (
              <Entry
                key={owner}
                spot={{ owner, round: pad.round, input }}
                cursor={cursor}
                note={noteOf(owner, input, figure)}
                missing={isMissing?.(owner, input.name)}
              />
            ))}
          </tr>
        ) : (
          <Worked
            key={JSON.stringify(figure)}
            label={gameText(pad, figure.subtotal ?? figure.rule)}
            values={seats.map((seat) => pointsOf(seat, figure))}
          />
        ),
      )}
    </>
  );
}

/** What the cards of each list score, in the round in view. */
export function CardPoints({ seats }: { seats: readonly number[] }): VNode {
  const pad = usePad();
  const lists = zonesOf(pad.game, false).filter(
    ({ name, scoring }) => scoring && [...pad.deck.cards.values()].some(({ zones }) => zones.includes(name)),
  );
  const sum = (seat: number, name: string): number | undefined =>
    pad.view.seats[seat]?.explanation?.cards.reduce((all, { zone, total }) => all + (zone === name ? total : 0), 0);
  return (
    <>
      {lists.map(({ name }) => (
        <Worked label={zoneName(pad, name)} values={seats.map((seat) => sum(seat, name))} />
      ))}
    </>
  );
}

/** Every number that the seats have entered, for the width of the columns. */
export function enteredValues({ sheet }: Pad): Value[] {
  return sheet.seats.flatMap(({ rounds }) => rounds.flatMap(({ inputs }) => Object.values(inputs)));
}
