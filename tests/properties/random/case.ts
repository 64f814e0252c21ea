import { check } from "../../../compiler/check/index.js";
import { sourceOf } from "../../support/compile.js";
import { randomGame } from "./game.js";
import { dealerFor } from "./hands.js";

// The one error that the generator cannot foresee, in about one game in 300. Any other fails the property.
const loopsTooMuch = (file) => check(sourceOf(file)).diagnostics.some(({ code }) => code === "expression-limit");

/** The hands come first, so that shrinking is rid of most of them before it starts on the game. */
export function randomCase(dice, hands = 14, makeGame = randomGame) {
  let file = makeGame(dice);
  while (loopsTooMuch(file)) file = makeGame(dice);
  const dealer = dealerFor(dice, file);
  return { tables: dice.times(6, 6, dealer.table), hands: dice.times(hands, hands, dealer.hand), file };
}
