// Scoring with reasons. It runs the same phases and evaluators as `score`.
import type { CardPlace, Explanation, ScoreLine } from "../api.js";
import { checked } from "../expressions/numbers.js";
import { CLEARED, SILENCED } from "../model/bits.js";
import type { Card, Evaluator } from "../model/card.js";
import { type Game, type SeatState } from "../model/seat.js";
import { readHand } from "../reading/hand.js";
import type { Result } from "../table/rank.js";
import type { TableRules } from "../table/read.js";
import { brokenAlone, brokenAtTable } from "../table/requirements.js";
import { eachSeat, resultsOf } from "../table/score.js";
import { aside, asideClock, placesOf } from "./aside.js";
import { settleWithTraces, type Trace, traceOf } from "./changes.js";
import { culpritsAmong } from "./culprits.js";
import type { LineNotes, Notes } from "./notes.js";

function causesOf(seat: SeatState, rule: Pick<LineNotes, "causes">, self: Card): CardPlace[] {
  return rule.causes
    ? placesOf(
        seat,
        aside(() => rule.causes!(seat, self), []),
      )
    : [];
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
      const isLifted = card.state & (kind === "penalty" ? CLEARED : SILENCED);
      const points = isLifted ? 0 : (line.value ?? whole!)(seat, card);
      const causes = points === 0 ? [] : causesOf(seat, line, card);
      const { rule, text } = line;
      const noted = text === undefined ? { kind, points, rule, causes } : { kind, points, rule, causes, text };
      if (line.details && !isLifted) Object.assign(noted, line.details(seat, card));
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
  const cards = eachSeat(seats, (seat) => settleWithTraces(seat, notes));
  eachSeat(seats, (seat) => scoreCards(seat, notes, cards[seat.index]!));
  const lines = notes.rules.map(({ name, value, causes, details }) => {
    const ofSeats = eachSeat(seats, (seat) => {
      const points = value(seat);
      const line = { name, points, causes: points === 0 || !causes ? [] : causesOf(seat, { causes }, seat.hand[0]!) };
      return details ? { ...line, ...details(seat) } : line;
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

type Blamed = (readonly [requirement: string, places: CardPlace[]])[];

function blamedFor(seat: SeatState, notes: Notes, broken: readonly string[], onScores?: true): Blamed {
  if (broken.length === 0) return [];
  return culpritsAmong(seat, broken, notes.culprits, onScores)
    .map(([name, cards]) => [name, placesOf(seat, cards)] as const)
    .filter(([, places]) => places.length > 0);
}

/** Comes once all requirements are judged. `asListed` is what was found before the cards changed. */
function withBlame(explanation: Explanation, seat: SeatState, notes: Notes, asListed: Blamed): Explanation {
  if (explanation.broken.length === 0) return explanation;
  const blamed = [...asListed, ...blamedFor(seat, notes, explanation.broken, true)];
  return blamed.length > 0 ? { ...explanation, brokenBy: Object.fromEntries(blamed) } : explanation;
}

export function explainHand(
  game: Game,
  { requirements, scored }: TableRules,
  notes: Notes,
  hand: unknown,
): Explanation {
  const seat = readHand(game.seat, hand);
  const broken = brokenAlone(seat, requirements);
  asideClock.steps = 0;
  const blamed = blamedFor(seat, notes, broken);
  const [explanation] = explainAll(seat.seats, notes, [broken]);
  scored?.judge(seat, requirements, broken, true);
  return withBlame(explanation!, seat, notes, blamed);
}

export function explainSeats(rules: TableRules, notes: Notes, seats: readonly SeatState[]): Result[] {
  const broken = brokenAtTable(seats, rules.requirements);
  asideClock.steps = 0;
  const blamed = seats.map((seat, i) => blamedFor(seat, notes, broken[i]!));
  const explanations = explainAll(seats, notes, broken);
  return resultsOf(rules, seats, broken).map((result, i) => ({
    ...result,
    ...withBlame(explanations[i]!, seats[i]!, notes, blamed[i]!),
  }));
}
