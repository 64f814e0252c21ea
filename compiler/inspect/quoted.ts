// Forms and spreadsheets put numbers and booleans in quotes. Only the game knows where a text cannot be meant, so it
// is asked, and only after it has refused: a clean hand costs nothing.
import { childOf, spelledBoolean, spelledNumber, valueAt, type Json } from "../parse/value.js";
import type { Problem, Scorer } from "../../runtime/api.js";
import type { Display } from "../../runtime/display.js";
import type { Given } from "./probes.js";
import { isRefusal } from "./refusals.js";

type GameModule = Pick<Scorer & Display, "validate" | "cardsInPlay" | "game">;

/** Mends the value at fault in place, or the items of a list. Tells whether anything changed. */
function unquote(module: GameModule, given: Given, { code, path }: Problem): boolean {
  const isChoice = code === "illegal-choice";
  if (!isChoice && code !== "bad-value" && !path.includes("at")) return false;
  const at = valueAt(given as Json, path);
  const holder = Array.isArray(at) ? at : valueAt(given as Json, path.slice(0, -1));
  let changed = false;
  for (const key of Array.isArray(at) ? at.keys() : path.slice(-1)) {
    const text = childOf(holder, key);
    const value = typeof text === "string" ? (spelledNumber(text) ?? spelledBoolean(text)) : undefined;
    // A choice may name a card by its index, but "2" is no index in a game with a card of that id.
    if (value === undefined || (isChoice && module.cardsInPlay(module.game.boxes).some(({ id }) => id === text)))
      continue;
    changed = Reflect.set(holder as object, key, value);
  }
  return changed;
}

/** Runs `score`, and again after reading `"6"` as 6 and `"TRUE"` as true wherever `given` is refused for them. */
export function withoutQuotes<Result>(module: GameModule, given: Given, score: () => Result): Result {
  for (;;) {
    try {
      return score();
    } catch (error) {
      const mended = isRefusal(error)
        ? module.validate(given).filter((problem) => unquote(module, given, problem))
        : [];
      if (mended.length === 0) throw error;
    }
  }
}
