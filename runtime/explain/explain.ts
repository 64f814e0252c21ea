// Scoring with reasons. It runs the same phases and evaluators as `score`.
import type { CardPlace, Explanation, ScoreLine } from "../api.js";
import { unlessRefused } from "../error.js";
import { checked } from "../expressions/numbers.js";
import { CLEARED, SILENCED } from "../model/bits.js";
import type { Card, Evaluator } from "../model/card.js";
import { clock, type Game, type SeatState } from "../model/seat.js";
import { readHand } from "../reading/hand.js";
import type { Result } from "../table/rank.js";
import type { TableRules } from "../table/read.js";
import { brokenAlone, brokenAtTable } from "../table/requirements.js";
import { eachSeat, resultsOf } from "../table/score.js";
import { findPlace, settleWithTraces, type Trace, traceOf } from "./changes.js";
import type { LineNotes, Notes } from "./notes.js";

/** The steps that finding causes has taken at this table. */
let causeSteps = 0;

/** Finding causes works out more than scoring does, and must not refuse a hand that scores. */
function causesOf(seat: SeatState, rule: Pick<LineNotes, "causes">, self: Card): CardPlace[] {
  const places: CardPlace[] = [];
  const { steps } = clock;
  clock.steps = causeSteps;
  const cards = rule.causes ? unlessRefused(() => rule.causes!(seat, self), []) : [];
  causeSteps = clock.steps;
  clock.steps = steps;
  for (const card of cards.length > 1 ? new Set(cards) : cards) {
    const place = findPlace(seat, card);
    if (place) places.push(place);
  }
  return places;
}

function unmetOf(seat: SeatState, { minimums = [] }: LineNotes, card: Card): NonNullable<ScoreLine["unmet"]> {
  const measured = minimums.map(({ name, has, needs }) => ({ name, has: has(seat, card), needs }));
  return measured.filter(({ has, needs }) => has < needs);
}

function noteLines(seat: SeatState, notes: Notes, card: Card, trace: Trace): void {
  if (trace.blanked) return;
  const { printed } = card;
  trace.total = card.points;
  const note = (kind: ScoreLine["kind"], lines: readonly LineNotes[] | undefined, whole?: Evaluator): void => {
    for (const line of lines ?? []) {
      const points = card.state & (kind === "penalty" ? CLEARED : SILENCED) ? 0 : (line.value ?? whole!)(seat, card);
      const causes = points === 0 ? [] : causesOf(seat, line, card);
      const { rule, text } = line;
      const noted = text === undefined ? { kind, points, rule, causes } : { kind, points, rule, causes, text };
      trace.lines.push(points === 0 && line.minimums ? { ...noted, unmet: unmetOf(seat, line, card) } : noted);
      trace.total += points;
    }
  };
  note("bonus", notes.cards[printed.bonusFrom.serial]!.bonus, printed.bonus);
  note("penalty", notes.cards[printed.penaltyFrom.serial]!.penalty, printed.penalty);
}

function scoreCards(seat: SeatState, notes: Notes, traces: Trace[]): void {
  seat.hand.forEach((card, i) => noteLines(seat, notes, card, traces[i]!));
  for (const zone of seat.game.scoringZones) {
    for (const card of seat.zones[zone]!)
      noteLines(seat, notes, card, traces[traces.push(traceOf(seat, notes, card)) - 1]!);
  }
  seat.total = traces.reduce((sum, { total }) => sum + total, 0);
}

function explainAll(seats: readonly SeatState[], notes: Notes, broken: readonly string[][]): Explanation[] {
  causeSteps = 0;
  const cards = eachSeat(seats, (seat) => settleWithTraces(seat, notes));
  eachSeat(seats, (seat) => scoreCards(seat, notes, cards[seat.index]!));
  const lines = notes.rules.map(({ name, value, causes }) => {
    const ofSeats = eachSeat(seats, (seat) => {
      const points = value(seat);
      return { name, points, causes: points === 0 || !causes ? [] : causesOf(seat, { causes }, seat.hand[0]!) };
    });
    for (const seat of seats) seat.total += ofSeats[seat.index]!.points;
    return ofSeats;
  });
  return eachSeat(seats, ({ total, index }) => ({
    total: checked(total),
    cards: cards[index]!,
    rules: lines.map((ofSeats) => ofSeats[index]!),
    broken: broken[index]!,
  }));
}

export function explainHand(
  game: Game,
  { requirements, scored }: TableRules,
  notes: Notes,
  hand: unknown,
): Explanation {
  const seat = readHand(game.seat, hand);
  const broken = brokenAlone(seat, requirements);
  const [explanation] = explainAll(seat.seats, notes, [broken]);
  scored?.judge(seat, requirements, broken, true);
  return explanation!;
}

export function explainSeats(rules: TableRules, notes: Notes, seats: readonly SeatState[]): Result[] {
  const broken = brokenAtTable(seats, rules.requirements);
  const explanations = explainAll(seats, notes, broken);
  return resultsOf(rules, seats, broken).map((result, i) => ({ ...result, ...explanations[i] }));
}
