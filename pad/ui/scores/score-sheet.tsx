// The seats side by side, as on a paper pad, and the same figures as bars.
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { batchesOf } from "../../model/batches.js";
import { linesOf, type Line } from "../../model/lines.js";
import { totalOf as gameTotal } from "../../model/scores.js";
import { HAND } from "../../model/sheet.js";
import { subtotals } from "../../model/subtotals.js";
import { Columns, TotalRow } from "../columns.js";
import { classes, gameText, points, seatName, usePad, type Pad } from "../context.js";
import { colorsOf, hue } from "../face.js";
import { lineName } from "../labels.js";

/** The first printed types in the game's order, each with the colour that all its cards have and no earlier type has. */
function typeColors(pad: Pad): Map<string | undefined, string | undefined> {
  const colors = new Map<string | undefined, string | undefined>();
  for (const { id, types, zones } of pad.deck.cards.values()) {
    const [color] = colorsOf(pad, id);
    const agrees = colors.has(types[0]) ? colors.get(types[0]) === color : ![...colors.values()].includes(color);
    if (zones.includes(HAND)) colors.set(types[0], agrees ? color : undefined);
  }
  return colors;
}

type Painted = Line & { readonly fill: Record<string, string> };

/** A bar for each seat, all on one scale, with losses left of the zero line. */
function Chart({ lines }: { lines: readonly Painted[] }): VNode {
  const pad = usePad();
  const seats = [...pad.sheet.seats.keys()];
  const size = (line: Line, seat: number, sign: number): number => Math.max(0, (line.points[seat] ?? 0) * sign);
  const sides = [-1, 1].map((sign) => {
    return {
      sign,
      reach: Math.max(...seats.map((seat) => lines.reduce((sum, line) => sum + size(line, seat, sign), 0))),
    };
  });
  return (
    <div class="chart" aria-hidden="true">
      {seats.map((seat) => [
        <small>{seatName(pad, pad.sheet, seat)}</small>,
        <div class="bars">
          {sides.map(
            ({ sign, reach }) =>
              reach > 0 && (
                <span class={classes(sign < 0 && "losses")} style={{ flexGrow: reach }}>
                  {lines.map(
                    (line) =>
                      size(line, seat, sign) > 0 && (
                        <i style={{ ...line.fill, width: `${(100 * size(line, seat, sign)) / reach}%` }} />
                      ),
                  )}
                </span>
              ),
          )}
        </div>,
      ])}
    </div>
  );
}

export function ScoreSheet(): VNode {
  const pad = usePad();
  const { game, deck, scores } = pad;
  const colors = useMemo(() => typeColors(pad), [deck, pad.theme]);
  const order = [...colors.keys()];
  const rank = ({ kind, name }: Line): number =>
    kind === "type" ? order.indexOf(name) : order.length + Number(kind === "rule");
  const used = new Set<string | undefined>();
  function colorOf({ kind, name, causes }: Line): string | undefined {
    const [shared, other] = new Set([...causes].map((id) => colorsOf(pad, id)[0]));
    const color = kind === "type" ? colors.get(name) : other ? undefined : shared;
    return used.size < used.add(color).size ? color : undefined;
  }
  // A rule that nobody scores may be one of a variant that is not being played.
  const lines = linesOf(game, scores)
    .filter(({ kind, points: values, causes }) => kind !== "rule" || values.some(Boolean) || causes.size > 0)
    .sort((a, b) => rank(a) - rank(b))
    .map((line, i) => ({ ...line, fill: { background: colorOf(line) ?? hue(i) } }));
  const batches = game.game.rounds ? undefined : batchesOf(deck);
  const sums = batches && subtotals(batches, pad.view);

  const row = (head: ComponentChildren, seats: readonly number[], values: readonly (number | undefined)[]): VNode => (
    <tr>
      <th scope="row">{head}</th>
      {seats.map((seat) => (
        <td class={classes(!values[seat] && "nil")}>
          {points(gameTotal(scores, seat) === undefined ? undefined : values[seat])}
        </td>
      ))}
    </tr>
  );
  return (
    <>
      <section class="figures">
        <h2>{pad.say("scoreSheet")}</h2>
        <Columns label={pad.say("scoreSheet")} seat={pad.seat} figures={lines.flatMap((line) => line.points)}>
          {(seats) => (
            <>
              <tbody>
                {lines.map((line) => row([<i style={line.fill} />, lineName(pad, line)], seats, line.points))}
                <TotalRow seats={seats} />
              </tbody>
              {sums && (
                <tbody>
                  {batches.values.map((value, i) =>
                    row(
                      `${gameText(pad, batches.name)} ${value}`,
                      seats,
                      sums.map((seat) => seat[i]),
                    ),
                  )}
                </tbody>
              )}
            </>
          )}
        </Columns>
      </section>
      {lines.some((line) => line.points.some(Boolean)) && <Chart lines={lines} />}
    </>
  );
}
