// Phases 1 to 4, with a record of who did what to each card.
import type { CardExplanation, CardPlace, FieldValue } from "../api.js";
import type { Conversion } from "../choices/convert.js";
import { hasPenalty } from "../expressions/lists.js";
import { typesOf } from "../expressions/types.js";
import { spend, STEPS_TO_KEEP_A_WORD } from "../expressions/work.js";
import { CLEARED } from "../model/bits.js";
import type { Card } from "../model/card.js";
import type { SeatState } from "../model/seat.js";
import { ACTIVE, blankByLinks, DOOMED, type Link, links, MYSELF_AT_LEAST, MYSELF_WITH } from "../phases/links.js";
import { modifying } from "../phases/modify.js";
import { runPhases } from "../phases/score.js";
import { findPlace } from "./aside.js";
import type { Notes } from "./notes.js";

/** A card's explanation while it is being filled in. */
export type Trace = {
  -readonly [Part in keyof CardExplanation]: Part extends "at"
    ? CardExplanation[Part]
    : CardExplanation[Part] extends readonly (infer Item)[]
      ? Item[]
      : CardExplanation[Part];
};

function addOnce(places: CardPlace[], seat: SeatState, card: Card): void {
  if (!places.some(({ index }) => index === card.position)) places.push(findPlace(seat, card)!);
}

const typeNames = ({ game }: SeatState, card: Card): string[] => typesOf(game, card).map((type) => game.types[type]!);

function noteLook(seat: SeatState, notes: Notes, card: Card, trace: Trace): void {
  trace.points = card.points;
  trace.types = typeNames(seat, card);
  const fields = notes.fieldsOf?.(card);
  if (fields)
    trace.fields = Object.fromEntries(
      Object.entries(fields).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value)),
    );
}

export function traceOf(seat: SeatState, notes: Notes, card: Card): Trace {
  const { zone, index, id } = findPlace(seat, card)!;
  const trace: Trace = {
    seat: seat.place,
    zone,
    index,
    id,
    total: 0,
    points: 0,
    types: [],
    fields: {},
    lines: [],
    blanked: false,
    blankedBy: [],
    clearedBy: [],
    struck: [],
    protectedBy: [],
    convertedBy: [],
    modifiedBy: [],
    changes: [],
  };
  noteLook(seat, notes, card, trace);
  return notes.placeOf && zone === "cards" ? Object.assign(trace, notes.placeOf(card)) : trace;
}

function listenToModify(seat: SeatState, notes: Notes, traces: readonly Trace[]): void {
  const lookOf = (card: Card): Record<string, FieldValue | undefined> => ({
    ...notes.fieldsOf?.(card),
    points: card.points,
    types: typeNames(seat, card),
  });
  modifying.listener = (card, by, change, value) => {
    const { modifiedBy, changes } = traces[card.position]!;
    const before = lookOf(card);
    change.write(card, value);
    addOnce(modifiedBy, seat, by);
    noteLook(seat, notes, card, traces[card.position]!);
    for (const [field, to] of Object.entries(lookOf(card))) {
      const from = before[field] ?? null;
      // The record of each change holds the whole list, twice.
      if (Array.isArray(to)) spend(4 * STEPS_TO_KEEP_A_WORD * to.length);
      if (to !== undefined && JSON.stringify(from) !== JSON.stringify(to))
        changes.push({ field, from, to, by: findPlace(seat, by)! });
    }
  };
}

function noteLifting(seat: SeatState, trace: Trace, by: Card, grants: number): void {
  if (!(grants & CLEARED)) addOnce(trace.protectedBy, seat, by);
  else if (grants !== CLEARED || hasPenalty(seat.hand[trace.index]!)) addOnce(trace.clearedBy, seat, by);
}

function noteChoices(seat: SeatState, traces: readonly Trace[]): void {
  for (let i = 0; i < seat.stepCount; i++) {
    const { card, choice, value } = seat.steps[i]!;
    if (choice.kind === "copy") traces[card.position]!.copied = (value as Card).printed.name;
    if (choice.kind === "convert") addOnce(traces[(value as Conversion).card.position]!.convertedBy, seat, card);
    if (choice.kind === "picks")
      for (const { position } of value as Card[])
        noteLifting(seat, traces[position]!, card, choice.key === "clear" ? CLEARED : 0);
  }
}

function noteClears(seat: SeatState, notes: Notes, traces: readonly Trace[]): void {
  for (const self of seat.hand) {
    const { clears, protects } = self.printed;
    if (!clears && !protects) continue;
    for (const { test, grants, strikes } of [...(clears ?? []), ...(protects ?? [])]) {
      for (const card of seat.hand) {
        if (!test(card, self, seat)) continue;
        const trace = traces[card.position]!;
        if (grants) noteLifting(seat, trace, self, grants);
        if (!(strikes & (notes.cards[card.printed.penaltyFrom.serial]!.strikable ?? 0))) continue;
        const word = notes.struckWords[Math.log2(strikes)]!;
        const known = trace.struck.some((strike) => strike.word === word && strike.by.index === self.position);
        if (!known) trace.struck.push({ word, by: findPlace(seat, self)! });
        noteLifting(seat, trace, self, CLEARED);
      }
    }
  }
}

const isInForce = ({ source, certain }: Link): boolean => certain || source.fate === ACTIVE;

/** Reads the links that have just been settled. */
function noteBlanks(seat: SeatState, traces: readonly Trace[]): void {
  if (links.count === 0) return;
  const made = links.all.slice(0, links.count);
  for (const link of made) {
    const { target, source, strategy } = link;
    if (target.fate !== DOOMED) continue;
    const trace = traces[target.position]!;
    trace.blanked = true;
    if (strategy === MYSELF_AT_LEAST) {
      const unmet =
        link.head === link && !made.some((other) => other.head === link && other !== link && isInForce(other));
      if (unmet) addOnce(trace.blankedBy, seat, target);
    } else if (isInForce(link)) {
      if (strategy === MYSELF_WITH) addOnce(trace.blankedBy, seat, target);
      addOnce(trace.blankedBy, seat, source);
    }
  }
}

/** Does what `settle` does, and looks at the cards after each phase. */
export function settleWithTraces(seat: SeatState, notes: Notes): Trace[] {
  const { game, hand } = seat;
  const traces = hand.map((card) => traceOf(seat, notes, card));
  const noteLooks = (): void =>
    hand.forEach((card, i) => traces[i]!.blanked || noteLook(seat, notes, card, traces[i]!));
  const transform = (): void => {
    game.transform?.(seat);
    if (seat.stepCount > 0) noteLooks();
    noteChoices(seat, traces);
    noteClears(seat, notes, traces);
  };
  // Only links leave a record of who blanked whom.
  const blank = game.blank && (() => (blankByLinks(seat), noteBlanks(seat, traces)));
  const late = game.late && (() => (game.late!(seat), noteBlanks(seat, traces), noteLooks()));
  try {
    if (seat.stepCount > 0 || late) listenToModify(seat, notes, traces);
    runPhases(seat, { transform, clear: game.clear, blank, late });
  } finally {
    modifying.listener = undefined;
  }
  seat.addUp();
  return traces;
}
