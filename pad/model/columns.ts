// How the players' columns share the width of a screen. All lengths are in rem.

const LABEL = 5.6;
const NARROWEST = 2.5;
const DIGIT = 0.6;
const PADDING = 0.55;

export interface ColumnLayout {
  /** Each row's label stands over its figures, which then have the whole width. */
  readonly stacked: boolean;
  /** How many players are shown at a time. A figure is never cut, so the others are on further pages. */
  readonly size: number;
}

/** `digits` is the length of the longest figure. */
export function layOutColumns(width: number, seats: number, digits: number): ColumnLayout {
  const column = Math.max(NARROWEST, DIGIT * digits + PADDING);
  const pages = Math.ceil(seats / Math.max(1, Math.floor(width / column)));
  return { stacked: LABEL + seats * column > width, size: Math.ceil(seats / pages) };
}
