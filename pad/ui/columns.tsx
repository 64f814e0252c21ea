// A table with a column for each player.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { layOutColumns } from "../model/columns.js";
import { totalOf as gameTotal } from "../model/scores.js";
import "./columns.css";
import { classes, usePad } from "./context.js";
import { SeatName } from "./header.js";
import { IconButton } from "./icon.js";
import { totalOf } from "./total.js";

interface ColumnsProps {
  readonly label: string;
  readonly kind?: string;
  /** What the cells hold besides figures no longer than the totals. */
  readonly figures: readonly unknown[];
  /** The seat that is to be in view. */
  readonly seat: number;
  readonly corner?: ComponentChildren;
  readonly head?: (seat: number) => VNode;
  /** Gives the rows, with a cell for each of these seats. */
  readonly children: (seats: readonly number[]) => ComponentChildren;
}

function useWidth(): [{ current: HTMLDivElement | null }, number] {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(Infinity);
  useLayoutEffect(() => {
    const measure = (): void =>
      setWidth((frame.current?.clientWidth ?? 0) / parseFloat(getComputedStyle(document.documentElement).fontSize));
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  return [frame, width];
}

export function Columns({ label, kind, figures, seat, corner, head, children }: ColumnsProps): VNode {
  const pad = usePad();
  const all = [...pad.sheet.seats.keys()];
  const [frame, width] = useWidth();
  const numbers = [...figures, ...all.map((i) => gameTotal(pad.scores, i))].filter((one) => typeof one === "number");
  const digits = numbers.reduce((most, number) => Math.max(most, String(number).length), 0);
  const { stacked, size } = layOutColumns(Math.min(width, 999), all.length, digits);

  const [turned, turn] = useState({ from: seat, to: seat });
  if (turned.from !== seat) turn({ from: seat, to: seat });
  const first = size * Math.floor(Math.min(turned.from === seat ? turned.to : seat, all.length - 1) / size);
  const seats = all.slice(first, first + size);
  const pager = (icon: "back" | "next", to: number): VNode => (
    <IconButton
      icon={icon}
      label={pad.say(icon === "back" ? "earlierPlayers" : "laterPlayers")}
      disabled={to < 0 || to >= all.length}
      onClick={() => turn({ from: seat, to })}
    />
  );
  return (
    <div ref={frame} class={classes("columns", kind, stacked && "stacked")} style={{ "--seats": size }}>
      <table aria-label={label}>
        <thead>
          <tr>
            <td>
              {size < all.length && (
                <span class="pager">
                  {pager("back", first - size)}
                  {`${first + 1}–${first + seats.length} / ${all.length}`}
                  {pager("next", first + size)}
                </span>
              )}
              {corner}
            </td>
            {seats.map(
              (i) =>
                head?.(i) ?? (
                  <th scope="col">
                    <SeatName seat={i} />
                  </th>
                ),
            )}
          </tr>
        </thead>
        {children(seats)}
      </table>
    </div>
  );
}

export function TotalRow({ seats }: { seats: readonly number[] }): VNode {
  const pad = usePad();
  return (
    <tr class="sum">
      <th scope="row">{pad.say("total")}</th>
      {seats.map((seat) => (
        <td>{totalOf(pad, seat)}</td>
      ))}
    </tr>
  );
}
