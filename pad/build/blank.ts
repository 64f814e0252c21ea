// What a first visit needs of a game, which is what its blank sheet shows.
import { noting, type Answers } from "../model/answers.js";
import { brushesOf } from "../model/brush.js";
import { deckOf, type Game } from "../model/game.js";
import type { Texts } from "../model/listing.js";
import { isPaperGame } from "../model/paper.js";
import { isOneRound, withoutRounds } from "../model/played.js";
import { scoreSheet } from "../model/scores.js";
import { newSeat, newSheet } from "../model/sheet.js";

/** Asks what ui/open-sheet.tsx will. */
export function blankAnswers(module: Game): Answers {
  const answers: Answers = {};
  const game = { ...module, ...noting(module, answers) };
  const deck = deckOf(game, []);
  const seats = Array.from({ length: game.game.players.min }, () => newSeat());
  const sheet = newSheet({ name: "" }, deck.boxes, seats);
  isPaperGame(game, deck);
  scoreSheet(isOneRound(game, deck, sheet) ? withoutRounds(game) : game, deck, sheet);
  return answers;
}

/** The labels are the title and all that the game itself names. Brushes show the cards too. */
export function labelsAndRest(module: Game, all: Texts): [labels: Texts, rest: Texts] {
  const { game } = module;
  const isPainted = !!game.grid && brushesOf(deckOf(module, [])).length > 0;
  const named = new Set(["game"]);
  JSON.stringify(game, (_, value: unknown) => (named.add(String(value)), value));
  const half = (wanted: boolean): Texts =>
    all.map(([keys, texts]) => {
      const isIn = (_: string, i: number): boolean => (isPainted || named.has(keys[i] ?? "")) === wanted;
      return [keys.filter(isIn), texts.filter(isIn)];
    });
  return [half(true), half(false)];
}
