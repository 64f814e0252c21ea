// How a line comes to its points: the values that it read, and each area, set or run.
import type { VNode } from "preact";
import type { LineDetails } from "../../../runtime/api.js";
import { points, usePad } from "../context.js";
import { placeNames } from "../labels.js";
import { useLit } from "./lit.js";
import { valuesText } from "./figures.js";

/** `name` tells this line from the seat's others. */
export function Details({ name, line }: { name: string; line: LineDetails }): VNode | null {
  const pad = usePad();
  const { key, light } = useLit();
  const values = valuesText(pad, line, false);
  const parts = (line.parts ?? []).toSorted((a, b) => Math.abs(b.points) - Math.abs(a.points));
  if (!values && parts.length === 0) return null;
  return (
    <div class="details">
      {values && <p>{values}</p>}
      {parts.map((part, i) => (
        <button aria-pressed={key === `${name} ${i}`} onClick={() => light(`${name} ${i}`, part.causes)}>
          <b>{points(part.points)}</b> <span>{valuesText(pad, part, true) || placeNames(pad, part.causes)}</span>
        </button>
      ))}
    </div>
  );
}
