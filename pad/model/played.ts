// A game may have rounds in one variant only. Set up without it, it is played as a game that has none.
import type { Deck, Game } from "./game.js";
import { scoreSheet } from "./scores.js";
import { newSeat, roundCount, sitsOut, type Sheet } from "./sheet.js";

/** Whether the table's settings end the game after one round, before any seat has entered a thing. */
export function isOneRound(game: Game, deck: Deck, sheet: Sheet): boolean {
  const { rounds, players } = game.game;
  if (!rounds || roundCount(sheet) > 1 || sheet.seats.some((_, seat) => sitsOut(sheet, seat, 0))) return false;
  const seats = Array.from({ length: Math.max(players.min, sheet.seats.length) }, () => newSeat());
  if (!scoreSheet(game, deck, { ...sheet, seats }).over) return false;
  // A game that ends on an empty hand goes on once there are cards.
  const { standings, over } = scoreSheet(game, deck, sheet);
  return over || !standings;
}

export function withoutRounds(game: Game): Game {
  return { ...game, game: { ...game.game, rounds: null } };
}
