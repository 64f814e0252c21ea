// The `values` and `parts` of a line. A game whose lines have neither ships none of this.
import type { LineDetails, ScorePart } from "../api.js";
import type { Card } from "../model/card.js";
import type { SeatState } from "../model/seat.js";
import { aside, placesOf } from "./aside.js";

/** A line with more parts than this lists none. */
const MOST_PARTS = 256;

/** As a method, so that it may take the game's own kinds of seat and card. */
type Finder<Item> = { find(seat: SeatState, self: Card | undefined): readonly Item[] }["find"];

/** By the name of a def or a `const`. */
type Finders<Item> = readonly (readonly [name: string, find: Finder<Item>])[];

export interface DetailNotes {
  /** Each finds the values that the line reads of it. */
  readonly values?: Finders<number>;
  /** Each finds an item for each part, in the same order. */
  readonly parts?: {
    readonly points: Finder<number>;
    readonly causes: Finder<readonly Card[]>;
    readonly values?: Finders<readonly number[]>;
  };
}

/** A def that gave different values, for different arguments, has no one value to show. */
function agreedValues(read: readonly (readonly [string, readonly number[]])[]): Pick<LineDetails, "values"> {
  const agreed = read.filter(([, values]) => values.length > 0 && values.every((value) => value === values[0]));
  return agreed.length > 0 ? { values: Object.fromEntries(agreed.map(([name, values]) => [name, values[0]!])) } : {};
}

export function detailsOf(seat: SeatState, self: Card | undefined, notes: DetailNotes): LineDetails {
  const found = <Item>(find: Finder<Item>): readonly Item[] => aside(() => find(seat, self), []);
  const foundOfEach = <Item>(finders: Finders<Item> = []) =>
    finders.map(([name, find]) => [name, found(find)] as const);

  const details = agreedValues(foundOfEach(notes.values));
  const points = notes.parts ? found(notes.parts.points) : [];
  if (!notes.parts || points.length === 0 || points.length > MOST_PARTS) return details;
  const [causes, values] = [found(notes.parts.causes), foundOfEach(notes.parts.values)];
  const parts = points.map((worth, i): ScorePart => ({
    points: worth,
    causes: placesOf(seat, causes[i] ?? []),
    ...agreedValues(values.map(([name, ofParts]) => [name, ofParts[i] ?? []])),
  }));
  return { ...details, parts };
}
