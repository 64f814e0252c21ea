// The "best choices" button.
import type { AnyEntry, AnyFullHand } from "../../runtime/api.js";
import { replaceCard } from "./edits.js";
import type { Deck, Game, Optimiser } from "./game.js";
import { assemble, handIndex, type Row } from "./hand.js";
import { withChoices } from "./questions.js";
import { loneHand, tableOf, type Scores } from "./scores.js";
import { areaOf, own, type Sheet } from "./sheet.js";

export function hasChoices(row: Row): boolean {
  return !row.shared && row.questions.some((question) => "legal" in question);
}

/** The sheet with one seat's choices replaced by the best ones, or undefined if those made are as good. */
export function chooseBest(
  game: Game & Optimiser,
  deck: Deck,
  sheet: Sheet,
  scores: Scores,
  seat: number,
): Sheet | undefined {
  const score = scores.seats[seat];
  if (!score) return undefined;
  const reopened = score.rows.map((row) =>
    hasChoices(row) ? { ...row, questions: row.questions.filter((question) => "input" in question) } : row,
  );
  const open = assemble(
    game,
    deck,
    areaOf(sheet, { owner: seat, round: 0 }),
    areaOf(sheet, { owner: "shared", round: 0 }),
    reopened,
  );
  const found = scores.standings
    ? game.bestSeat(tableOf(sheet, scores.seats.with(seat, open)), seat)
    : game.best(loneHand(game, sheet, open));
  if (found.total === score.explanation?.total) return undefined;

  return score.rows.filter(hasChoices).reduce((next, { zone, index, slot, card, questions }) => {
    const entry = (own(found.hand as AnyFullHand, zone) as readonly (string | AnyEntry)[])[slot];
    const chosen = typeof entry === "object" ? entry : { id: card.id };
    const changed = withChoices(card, questions, chosen, (name) => handIndex(score.rows, name));
    return replaceCard(next, { owner: seat, round: 0, zone }, index, changed);
  }, sheet);
}
