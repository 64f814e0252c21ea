// All that can be entered or chosen in a round without the scorer insisting on it, and whether it was.
import type { InputOptions } from "../../runtime/api.js";
import { batchesOf } from "./batches.js";
import { WHOLE_SEAT, type Matter } from "./confirmed.js";
import { replaceCard } from "./edits.js";
import { zonesOf } from "./game.js";
import { implied, type Deal } from "./hand.js";
import { giveValue, givenValue } from "./inputs.js";
import { needsOf, questionsIn, type Asked } from "./needs.js";
import { withPicks } from "./questions.js";
import type { SeatScore } from "./scores.js";
import { cardsAt, HAND, lateSeats, put, type Sheet, type Value } from "./sheet.js";
import { placeOf } from "./strays.js";
import { otherValues } from "./trials.js";

export type Edit = (sheet: Sheet) => Sheet;

export interface Fillable extends Matter {
  /** A whole seat with nothing in it has no subject. */
  readonly subject?: { zone: string } | { batch: Value } | { input: InputOptions } | Asked;
  readonly given: boolean;
  /** The same for every seat and round. Without one, it is asked about each time. */
  readonly topic?: string;
  /** Ways to fill it in, to try whether it matters. Without them it is taken to. */
  readonly fills?: readonly Edit[];
}

function ofCards(deal: Deal, seat: number, score: SeatScore): Fillable[] {
  const { round } = deal;
  const twins = new Map<string, number>();
  return questionsIn(score).flatMap((subject): Fillable | [] => {
    const { row, question } = subject;
    const place = placeOf(seat, round, row);
    const { card } = row;
    const fill =
      (filled: typeof card): Edit =>
      (sheet) =>
        replaceCard(sheet, place, row.index, filled);
    const topic = `${row.zone} ${card.id} ${question.name}`;
    const given = "input" in question ? question.answer !== undefined : question.answer.length > 0;
    // A card's place in the list changes as others go, so twins are told apart by their number.
    const nth = (twins.get(topic) ?? 0) + Number(!given);
    twins.set(topic, nth);
    const entry = { owner: place.owner, round, subject, given, key: `${topic} ${nth}` };

    if ("input" in question) {
      if (question.input.default === undefined) return [];
      const withValue = (value: Value): Edit => fill({ ...card, inputs: put(card.inputs, question.name, value) });
      return { ...entry, topic, fills: otherValues(question.input, deal, seat).map(withValue) };
    }
    const { legal, needed, kind, name, max } = question;
    if (needed || kind === "types" || legal.length === 0) return [];
    // A choice that takes several steps, or goes with another, can matter though no one step does.
    const choices = questionsIn(score).filter((other) => "legal" in other.question);
    const isOneStep = choices.length === 1 && max === 1 && name !== "convert";
    return {
      ...entry,
      // With other options it is another question.
      key: `${entry.key} ${legal.length}`,
      ...(isOneStep && { fills: legal.map((pick) => fill(withPicks(card, question, [pick]))) }),
    };
  });
}

function ofSeat(deal: Deal, seat: number, score: SeatScore): Fillable[] {
  const { game, deck, sheet, round } = deal;
  const { zones, inputs } = needsOf(deal, seat, score);
  const lists = zones.flatMap(({ owner, zone }): Fillable | [] => {
    const scores = zonesOf(game, owner === "shared").some(({ name, scoring }) => scoring && name === zone);
    if (!scores || ![...deck.cards.values()].some((card) => card.zones.includes(zone))) return [];
    const given = cardsAt(sheet, { owner, round, zone }).length > 0;
    return { owner, round, key: zone, subject: { zone }, given, topic: zone };
  });

  const hand = cardsAt(sheet, { owner: seat, round, zone: HAND });
  const batches = game.game.rounds || hand.length === 0 ? undefined : batchesOf(deck);
  const runs = (batches?.values ?? []).map((batch): Fillable => {
    const given = hand.some((card) => batches?.valueOf(card) === batch);
    return { owner: seat, round, key: `${HAND} ${batch}`, subject: { batch }, given };
  });

  const values = inputs.flatMap(({ owner, input }): Fillable | [] => {
    const { name } = input;
    if (input.default === undefined || implied(deal, input) !== undefined) return [];
    // It is asked about once, with the first round.
    if (input.per === "game" && round > 0) return [];
    const spot = { owner, round };
    const given = givenValue(sheet, spot, input) !== undefined;
    const fills = otherValues(input, deal, seat).map(
      (value): Edit =>
        (now) =>
          giveValue(now, spot, input, value),
    );
    return { ...spot, key: name, topic: name, subject: { input }, given, fills };
  });
  return [...lists, ...runs, ...ofCards(deal, seat, score), ...values];
}

export function fillablesOf(deal: Deal, seats: readonly SeatScore[]): Fillable[] {
  const { sheet, round } = deal;
  const late = lateSeats(sheet, round);
  const all = seats.flatMap((score, owner) =>
    late.includes(owner)
      ? { owner, round, key: WHOLE_SEAT, given: false }
      : score.out
        ? []
        : ofSeat(deal, owner, score),
  );
  // Every seat sees what the table shares.
  return all.filter(
    ({ owner, key }, i) =>
      owner !== "shared" || i === all.findIndex((other) => other.owner === owner && other.key === key),
  );
}
