// Scoring with a record of who did what. It runs the same phases and evaluators as `score`, and looks between them.
import type { CardExplanation, CardPlace, Explanation, ScoreLine, TableExplanation } from "./api.js";
import type { Conversion } from "./asks/convert.js";
import { TanteoError } from "./error.js";
import { type Card, CLEARED, type Evaluator } from "./model/card.js";
import type { Game } from "./model/game.js";
import type { Seat } from "./model/seat.js";
import { blankByLinks } from "./phases/blank.js";
import { bonus } from "./phases/bonus.js";
import { ACTIVE, DOOMED, type Link, linkCount, links, MYSELF_AT_LEAST, MYSELF_WITH } from "./phases/links.js";
import { CONVERT, PICKS, transform } from "./phases/transform.js";
import { readHand } from "./reading/read.js";
import { applyInputs, brokenBy, type Requirement } from "./requirements.js";
import { eachSeat, rank, type Ranking, readTable } from "./table.js";

export interface LineNotes {
  readonly rule: string;
  readonly text?: string;
  /** Left out where the line is the whole bonus or penalty. */
  readonly value?: Evaluator;
  causes?(seat: Seat, self: Card): readonly Card[];
}

export interface CardNotes {
  readonly bonus?: readonly LineNotes[];
  readonly penalty?: readonly LineNotes[];
  /** The bits of the words that its penalty tests for. */
  readonly strikable?: number;
}

/** What `explain` knows about a game that `score` does not need. */
export interface Notes {
  /** By printing, in file order. */
  readonly cards: readonly CardNotes[];
  readonly rules: readonly { readonly name: string; value(seat: Seat): number; causes?(seat: Seat): readonly Card[] }[];
  readonly requirements: readonly Requirement[];
  readonly struckWords: readonly string[];
}

/** A card's explanation while it is being filled in. */
type Trace = {
  -readonly [Key in keyof CardExplanation]: CardExplanation[Key] extends readonly (infer Item)[]
    ? Item[]
    : CardExplanation[Key];
};

function placeAt(seat: Seat, card: Card): CardPlace | undefined {
  const { position: index } = card;
  const liesIn = (cards: readonly Card[]): boolean => cards[index] === card || cards[index]?.ghost === card;
  const zone = liesIn(seat.hand) ? 0 : seat.zones.findIndex(liesIn);
  return zone < 0
    ? undefined
    : { seat: seat.seats.indexOf(seat), zone: seat.game.zones[zone]!, index, id: card.printed.name };
}

function placeOf(seat: Seat, card: Card): CardPlace {
  const { position: index, printed } = card;
  if (seat.seats.length === 1 && seat.hand[index] === card) return { seat: 0, zone: "cards", index, id: printed.name };
  return placeAt(seat, card) ?? seat.seats.flatMap((other) => placeAt(other, card) ?? [])[0]!;
}

function addOnce(places: CardPlace[], place: CardPlace): void {
  if (!places.some(({ index }) => index === place.index)) places.push(place);
}

function recordOf(seat: Seat, card: Card): Trace {
  const { game } = seat;
  const place = placeOf(seat, card);
  return {
    seat: place.seat,
    zone: place.zone,
    index: place.index,
    id: place.id,
    total: 0,
    points: card.points,
    types: game.typesOf(card).map((type) => game.types[type]!),
    lines: [],
    blanked: false,
    blankedBy: [],
    clearedBy: [],
    struck: [],
    protectedBy: [],
    convertedBy: [],
    modifiedBy: [],
  };
}

function noteLifting(seat: Seat, record: Trace, by: Card, clears: boolean): void {
  if (!clears) addOnce(record.protectedBy, placeOf(seat, by));
  else if (seat.hand[record.index]!.printed.hasPenalty) addOnce(record.clearedBy, placeOf(seat, by));
}

function noteChoices(seat: Seat, records: readonly Trace[]): void {
  for (let i = 0; i < seat.stepCount; i++) {
    const { card, ask, value } = seat.steps[i]!;
    if (ask.key === "copy") records[card.position]!.copied = (value as Card).printed.name;
    if (ask.stage === CONVERT) addOnce(records[(value as Conversion).card.position]!.convertedBy, placeOf(seat, card));
    if (ask.stage === PICKS)
      for (const picked of value as Card[]) noteLifting(seat, records[picked.position]!, card, ask.key === "clear");
  }
}

function noteClears(seat: Seat, notes: Notes, records: readonly Trace[]): void {
  for (const self of seat.hand) {
    if (self.printed.clears.length + self.printed.protects.length === 0) continue;
    for (const { test, grants, strikes } of [...self.printed.clears, ...self.printed.protects]) {
      for (const card of seat.hand) {
        if (!test(card, self, seat)) continue;
        const record = records[card.position]!;
        if (grants) noteLifting(seat, record, self, grants === CLEARED);
        if (!(strikes & (notes.cards[card.printed.penaltyFrom.serial]!.strikable ?? 0))) continue;
        const word = notes.struckWords[Math.log2(strikes)]!;
        const known = record.struck.some((strike) => strike.word === word && strike.by.index === self.position);
        if (!known) record.struck.push({ word, by: placeOf(seat, self) });
        noteLifting(seat, record, self, true);
      }
    }
  }
}

const isInForce = ({ source, certain }: Link): boolean => certain || source.fate === ACTIVE;

function noteBlanks(seat: Seat, records: readonly Trace[]): void {
  if (linkCount === 0) return;
  const made = links.slice(0, linkCount);
  for (const link of made) {
    const { target, source, strategy } = link;
    if (target.fate !== DOOMED) continue;
    const record = records[target.position]!;
    record.blanked = true;
    if (strategy === MYSELF_AT_LEAST) {
      const unmet =
        link.head === link && !made.some((other) => other.head === link && other !== link && isInForce(other));
      if (unmet) addOnce(record.blankedBy, placeOf(seat, target));
    } else if (isInForce(link)) {
      if (strategy === MYSELF_WITH) addOnce(record.blankedBy, placeOf(seat, target));
      addOnce(record.blankedBy, placeOf(seat, source));
    }
  }
}

/** Runs phases 1 to 3, and records the hand. */
function settleWithRecords(seat: Seat, notes: Notes): Trace[] {
  const modified: [Card, Card][] = [];
  seat.modifying = (card, by) => void modified.push([card, by]);
  try {
    transform(seat);
  } finally {
    seat.modifying = undefined;
  }
  const records = seat.hand.map((card) => recordOf(seat, card));
  for (const [card, by] of modified) addOnce(records[card.position]!.modifiedBy, placeOf(seat, by));
  noteChoices(seat, records);
  noteClears(seat, notes, records);
  seat.game.clear?.(seat);
  // Only links leave a record of who blanked whom.
  blankByLinks(seat);
  noteBlanks(seat, records);
  return records;
}

/** Finding causes works out more than scoring does, and must not refuse a hand that scores. */
function causesOf(seat: Seat, rule: { causes?(seat: Seat, self: Card): readonly Card[] }, self: Card): CardPlace[] {
  try {
    const cards = rule.causes?.(seat, self) ?? [];
    const places: CardPlace[] = [];
    for (let i = 0; i < cards.length; i++)
      if (i === 0 || cards.indexOf(cards[i]!) === i) places.push(placeOf(seat, cards[i]!));
    return places;
  } catch (error) {
    if (error instanceof TanteoError) return [];
    throw error;
  }
}

function noteLines(seat: Seat, notes: Notes, card: Card, record: Trace): void {
  if (record.blanked) return;
  const { printed } = card;
  record.total = card.points;
  const note = (kind: ScoreLine["kind"], lines: readonly LineNotes[] | undefined, whole: Evaluator): void => {
    for (const line of lines ?? []) {
      const points = kind === "penalty" && card.state & CLEARED ? 0 : (line.value ?? whole)(seat, card);
      const causes = points === 0 ? [] : causesOf(seat, line, card);
      const { rule, text } = line;
      record.lines.push(text === undefined ? { kind, points, rule, causes } : { kind, points, rule, causes, text });
      record.total += points;
    }
  };
  note("bonus", notes.cards[printed.bonusFrom.serial]!.bonus, printed.bonus);
  note("penalty", notes.cards[printed.penaltyFrom.serial]!.penalty, printed.penalty);
}

/** Runs phase 4. */
function finish(seat: Seat, notes: Notes, records: Trace[], broken: readonly string[]): Explanation {
  const total = bonus(seat);
  seat.hand.forEach((card, i) => noteLines(seat, notes, card, records[i]!));
  for (const zone of seat.game.scoringZones) {
    for (const card of seat.zones[zone]!)
      noteLines(seat, notes, card, records[records.push(recordOf(seat, card)) - 1]!);
  }
  const rules = notes.rules.map((rule) => {
    const points = rule.value(seat);
    return { name: rule.name, points, causes: points === 0 ? [] : causesOf(seat, rule, seat.hand[0]!) };
  });
  return { total, cards: records, rules, broken };
}

export function explainHand(game: Game, notes: Notes, hand: unknown): Explanation {
  const seat = readHand(game.seat, hand);
  applyInputs(seat);
  const broken = brokenBy(seat, notes.requirements, false);
  return finish(seat, notes, settleWithRecords(seat, notes), broken);
}

export function explainSeats(game: Game, notes: Notes, ranking: Ranking, table: unknown): TableExplanation {
  const seats = readTable(game, ranking, table);
  eachSeat(seats, applyInputs);
  const broken = eachSeat(seats, (seat) => brokenBy(seat, notes.requirements, true));
  const records = eachSeat(seats, (seat) => settleWithRecords(seat, notes));
  const explanations = eachSeat(seats, (seat, i) => finish(seat, notes, records[i]!, broken[i]!));
  const standings = rank(
    ranking,
    seats,
    explanations.map(({ total }) => total),
  );
  return { ...standings, seats: standings.seats.map((standing, i) => ({ ...standing, ...explanations[i]! })) };
}
