// A file of 8 MiB can hold millions of tiny rules. These limits bound the work of every later stage.
import type { Problem } from "../diagnostics/index.js";
import { withCommas } from "../diagnostics/text.js";
import { childOf, isObject, type Json } from "../parse/value.js";
import { MAX_CARDS, MAX_KEY_LENGTH, MAX_VALUES } from "../schema/limits.js";
import { childShape, type Shape } from "../schema/validator.js";
import * as validators from "../schema/validators.gen.js";
import { TOO_MANY_CARDS } from "../sheets/index.js";
import { cardListsOf } from "../sheets/references.js";

function tooManyCards(game: Json): Problem | undefined {
  let room = MAX_CARDS;
  for (const [box, cards] of cardListsOf(game).entries()) {
    if (!Array.isArray(cards)) continue;
    if (cards.length > room) return { ...TOO_MANY_CARDS, path: ["boxes", box, "cards", room] };
    room -= cards.length;
  }
  return undefined;
}

/** A metadata value counts once, whatever it holds. */
function tooMuch(game: Json): Problem | undefined {
  const path: (string | number)[] = [];
  let room = MAX_VALUES;
  const excess = (value: Json | undefined, shape: Shape | undefined): string | undefined => {
    if (--room < 0) return `The game has more values than the limit of ${withCommas(MAX_VALUES)}.`;
    if (shape?.type === undefined) return undefined;
    for (const key of Array.isArray(value) ? value.keys() : isObject(value) ? Object.keys(value) : []) {
      path.push(key);
      const isLong = typeof key === "string" && key.length > MAX_KEY_LENGTH;
      const message = isLong
        ? `This key is longer than the limit of ${withCommas(MAX_KEY_LENGTH)} characters.`
        : excess(childOf(value, key), childShape(shape, key));
      if (message !== undefined) return message;
      path.pop();
    }
    return undefined;
  };
  const message = excess(game, validators.game.shape);
  return message === undefined ? undefined : { code: "game-limit", path, onKey: true, message };
}

export const oversize = (game: Json): Problem | undefined => tooManyCards(game) ?? tooMuch(game);
