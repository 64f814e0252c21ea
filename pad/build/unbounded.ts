// The game that a pad scores with. Bounds can tighten after a sheet was saved, and the sheet must keep its total.
// Generated code relies on the bounds that it was compiled with, so this one is compiled without them. The page still
// knows the real ones: it offers nothing beyond them, and model/excess.ts flags what is.
import type { Game, Input } from "../../compiler/tree/game.js";
import { MAX_INTEGER, MAX_SEATS } from "../../runtime/limits.js";

function widened<T extends Input>(input: T): T {
  return input.type === "integer" && !input.numbers ? { ...input, min: -MAX_INTEGER, max: MAX_INTEGER } : input;
}

/** Rules that read `unique` find it among a card's `values`, which stay as printed. */
export function unbounded(game: Game): Game {
  return {
    ...game,
    maxCards: null,
    players: { ...game.players, max: MAX_SEATS },
    zones: game.zones.map((zone) => ({ ...zone, maxCards: null })),
    slots: game.slots.map((slot) => ({ ...slot, max: null })),
    inputs: game.inputs.map(widened),
    cards: game.cards.map((card) => ({ ...card, unique: false, copies: null, inputs: card.inputs.map(widened) })),
  };
}
