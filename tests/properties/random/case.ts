import { randomGame } from "./game.js";
import { dealerFor } from "./hands.js";

/** The hands come first, so that shrinking is rid of most of them before it starts on the game. */
export function randomCase(dice) {
  const file = randomGame(dice);
  const dealer = dealerFor(dice, file);
  return { tables: dice.times(4, 4, dealer.table), hands: dice.times(16, 16, dealer.hand), file };
}
