// The cards that are lit up. One thing is looked at on a page, and looking changes no sheet.
import { useLayoutEffect, useState } from "preact/hooks";
import type { CardPlace, Explanation } from "../../../runtime/api.js";
import type { Row } from "../../model/rows.js";
import { breachesOf, isAt } from "../../model/shares.js";
import { usePad, type Pad } from "../context.js";

/** The places hold only for this explanation, so the light goes out when the score or the seat changes. */
let looked: { explanation: Explanation; key: string; places: readonly CardPlace[] } | undefined;
const watchers = new Set<(state: object) => void>();

/** `key` names what is looked at. The same key again, or none, turns the light off. */
export function light({ score: { explanation } }: Pad, key?: string, places: readonly CardPlace[] = []): void {
  const isAgain = looked?.key === key && looked?.explanation === explanation;
  looked = explanation && key !== undefined && !isAgain ? { explanation, key, places } : undefined;
  for (const redraw of watchers) redraw({});
}

export interface Lit {
  readonly key: string | undefined;
  /** Whether any card is lit. */
  readonly any: boolean;
  readonly isLit: (row: Row) => boolean;
  readonly light: (key?: string, places?: readonly CardPlace[]) => void;
}

export function useLit(): Lit {
  const pad = usePad();
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    watchers.add(redraw);
    return () => void watchers.delete(redraw);
  }, []);
  const now = looked?.explanation === pad.score.explanation ? looked : undefined;
  return {
    key: now?.key,
    any: !!now?.places.length,
    isLit: (row) => !!now?.places.some((place) => isAt(now.explanation, place, row)),
    light: (key, places) => light(pad, key, places),
  };
}

/** Whether the card breaks a requirement. That shows for as long as it does. */
export function isCulprit({ score: { explanation } }: Pad, row: Row): boolean {
  return !!explanation && breachesOf(explanation, row).length > 0;
}
