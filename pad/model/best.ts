// The "best choices" button: what to ask the optimiser, and how to put its answer in the sheet.
import type { AnyEntry, AnyTable } from "../../runtime/api.js";
import { replaceCard } from "./edits.js";
import { assemble, loneHand, roundsOf, type Deal, type SeatHand } from "./hand.js";
import type { BestAnswer, BestRequest } from "./optimise.js";
import { withChoices } from "./questions.js";
import { handIndex, type Row } from "./rows.js";
import type { RoundScores, Scores, SeatScore } from "./scores.js";
import { mayChange, own, type Sheet } from "./sheet.js";
import { placeOf } from "./strays.js";

export function hasChoices(row: Row): boolean {
  return row.questions.some((question) => "legal" in question);
}

/** The seat with this hand: alone, or at its table with the rounds so far. */
export function subjectOf(
  { sheet, round }: Deal,
  scores: Scores,
  seat: number,
  hand: SeatHand,
  alone: boolean,
): BestRequest {
  if (alone) return { hand: loneHand(hand) };
  const dealt = scores.rounds.slice(0, round + 1).map(({ seats }, i) => (i < round ? seats : seats.with(seat, hand)));
  const { rounds, kept } = roundsOf(sheet, dealt);
  return { table: round > 0 ? { rounds } : (rounds[0] as AnyTable), seat: kept.indexOf(seat) };
}

/** The seat's own choices are all made anew. Those on shared cards concern everyone, so the ones made stand. */
export function bestRequest(deal: Deal, scores: Scores, seat: number): BestRequest {
  const { round } = deal;
  const { seats, standings } = scores.rounds[round] as RoundScores;
  const { rows } = seats[seat] as SeatScore;
  const reopened = rows.map((row) =>
    row.shared ? row : { ...row, questions: row.questions.filter((question) => "input" in question) },
  );
  const open = assemble(deal, seat, reopened);
  const readsOthers = [deal.game.game, ...rows.map(({ info }) => info)].some(
    (reader) => reader?.needs.table || reader?.needs.position,
  );
  return subjectOf(deal, scores, seat, open, round === 0 && !standings && !readsOthers);
}

/** Each host followed by its attached cards. */
function flatten({ game, deck }: Deal, cards: unknown): AnyEntry[] {
  const entriesIn = (list: unknown = []): AnyEntry[] =>
    (list as (string | AnyEntry)[]).map((card) => (typeof card === "string" ? { id: card } : card));
  return entriesIn(cards).flatMap((entry) => {
    const slots = game.game.slots.filter(({ name }) => deck.cards.get(entry.id)?.slots.includes(name));
    return [entry, ...slots.flatMap(({ name }) => entriesIn(own(entry, name)))];
  });
}

/** Undefined if the choices that were made are as good. */
export function withBest(deal: Deal, { rounds }: Scores, seat: number, found: BestAnswer): Sheet | undefined {
  const { sheet, round } = deal;
  const soFar = rounds.slice(0, round + 1).map(({ seats }) => seats[seat] as SeatScore);
  const score = soFar[round] as SeatScore;
  if (found.total === soFar.reduce((sum, { explanation }) => sum + (explanation?.total ?? NaN), 0)) return undefined;
  return score.rows.filter(hasChoices).reduce((next, row) => {
    const place = placeOf(seat, round, row);
    const entry = flatten(deal, own(found.hand, row.zone))[row.position];
    if (!entry || !mayChange(sheet, place.owner)) return next;
    return replaceCard(
      next,
      place,
      row.index,
      withChoices(row.card, row.questions, entry, (name) => handIndex(score.rows, name)),
    );
  }, sheet);
}
