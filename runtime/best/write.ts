// The choices that were found, written into a copy of what the caller gave.
import type { Conversion } from "../choices/convert.js";
import type { Path } from "../error.js";
import type { Card } from "../model/card.js";
import type { Game, SeatState } from "../model/seat.js";
import { isRecord, NOTHING } from "../reading/keys.js";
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

type Copy = Record<string, unknown>;

/** What an object is, which says the keys that are read from it. */
export type Form = "rounds" | "table" | "seat" | "hand" | "entry";

function keysRead({ keys, cards, sharedKeys }: Game, form: Form, id: unknown): string[] {
  const names = keys.map(({ name }) => name);
  if (form === "rounds") return ["rounds"];
  if (form === "table") return ["seats", "boxes", ...sharedKeys];
  if (form === "seat") return ["cards", "name", "team", ...names.filter((name) => !sharedKeys.includes(name))];
  if (form === "hand") return ["cards", "boxes", ...names];
  const printings = cards.filter(({ printed }) => printed.name.normalize() === String(id).normalize());
  return ["id", ...printings.flatMap(({ printed }) => printed.keys.map(({ name }) => name))];
}

/** A plain copy. A class keeps its getters where spreading does not look. */
function copyOf(game: Game, given: unknown, form: Form): Copy {
  if (!isRecord(given)) return (Array.isArray(given) ? given.slice() : { id: given }) as Copy;
  const copy: Copy = { ...given };
  if (Object.getPrototypeOf(given) === Object.prototype) return copy;
  for (const name of keysRead(game, form, given.id))
    if (name && name !== "__proto__" && given[name] !== undefined && given[name] !== NOTHING[name])
      copy[name] = given[name];
  return copy;
}

/** A copy of what was given, with one value more. All below it must be lists and entries. A bare id on the way becomes an entry. */
export function withValue(game: Game, given: unknown, form: Form, path: Path, value: unknown, from = 0): unknown {
  if (from === path.length) return value;
  const part = path[from]!;
  const copy = copyOf(game, given, form);
  copy[part] = withValue(game, copy[part], "entry", path, value, from + 1);
  return copy;
}
