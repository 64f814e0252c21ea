// The choices that were found, written into a copy of what the caller gave.
import type { Conversion } from "../choices/convert.js";
import type { Path } from "../error.js";
import type { Card } from "../model/card.js";
import type { Game, SeatState } from "../model/seat.js";
import { type Form, plainCopy } from "../reading/plain.js";
import { type AnyChoice, nameOf, optionAsGiven } from "./candidates.js";

/** A choice's value as a hand gives it. */
export function asGiven(seat: SeatState, choice: AnyChoice, value: unknown): unknown {
  if (value === undefined) return null;
  switch (choice.kind) {
    case "named":
      return choice.count
        ? (value as unknown[]).map((one) => optionAsGiven(seat, choice, one))
        : optionAsGiven(seat, choice, value);
    case "copy":
      return choice.from === "hand" ? nameOf(seat, value as Card) : (value as Card).printed.name;
    case "convert": {
      const { card, types } = value as Conversion;
      return { card: nameOf(seat, card), types: types.map((type) => seat.game.types[type]) };
    }
    case "picks":
      return (value as Card[]).map((card) => nameOf(seat, card));
  }
}

/** A copy of what was given, with one value more. All below it must be lists and entries. A bare id on the way becomes an entry. */
export function withValue(game: Game, given: unknown, form: Form, path: Path, value: unknown, from = 0): unknown {
  if (from === path.length) return value;
  const part = path[from]!;
  const copy = plainCopy(game, given, form);
  copy[part] = withValue(game, copy[part], "entry", path, value, from + 1);
  return copy;
}
