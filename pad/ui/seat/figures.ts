// Points and values as a short text.
import type { LineDetails } from "../../../runtime/api.js";
import type { Row } from "../../model/rows.js";
import { explained } from "../../model/scores.js";
import { sharesOf } from "../../model/shares.js";
import { gameText, points, type Pad } from "../context.js";

/** "Squares 4 · Crowns 1". What a whole line did not find is left out, as it may look for many things. */
export function valuesText(pad: Pad, { values = {} }: LineDetails, withZeros: boolean): string {
  return Object.entries(values)
    .flatMap(([name, value]) => (value || withZeros ? `${gameText(pad, name)}\u00a0${points(value)}` : []))
    .join(" · ");
}

/** The points of these cards together. Where they have none of their own, those of their set are in brackets. */
export function pointsText({ score }: Pad, rows: readonly Row[]): string {
  const { explanation } = score;
  const total = rows.reduce((sum, row) => sum + (explained(score, row)?.total ?? 0), 0);
  const shares = total === 0 && explanation ? rows.toReversed().flatMap((row) => sharesOf(explanation, row)) : [];
  const set = shares.find((share) => share.points !== 0) ?? shares.find(({ isRule }) => isRule);
  return set ? `(${points(set.points)})` : points(total);
}
