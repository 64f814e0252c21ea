// The best choices for a hand, written back into it.
import type { AnyEntry, AnyHand, Best, BestOptions } from "../api.js";
import type { Conversion } from "../asks/convert.js";
import { fail, show } from "../error.js";
import type { Card } from "../model/card.js";
import type { Game } from "../model/game.js";
import type { Seat } from "../model/seat.js";
import { addStep, transform } from "../phases/transform.js";
import { isRecord, readHand } from "../reading/read.js";
import { eachSeat, type Order, type Ranking, readTable, settleSeat } from "../table.js";
import { type AnyChoice, nameOf, openChoices, pilesOf, replay } from "./candidates.js";
import type { Sights } from "./merge.js";
import { type Decision, Optimiser } from "./optimise.js";

export function signOf(goal: unknown): number {
  if (goal !== "highest" && goal !== "lowest")
    fail("bad-value", `The goal must be "highest" or "lowest", not ${show(goal)}.`, "goal");
  return goal === "highest" ? 1 : -1;
}

/** A choice's value as a hand gives it. */
function asGiven(seat: Seat, choice: AnyChoice, value: unknown): unknown {
  if (value === undefined) return null;
  const { types } = seat.game;
  switch (choice.kind) {
    case "options":
      return [...choice.options].find(([, option]) => option === value)![0];
    case "types":
      return types[value as number];
    case "hand":
    case "copyFromHand":
      return nameOf(seat, value as Card);
    case "copyFromBoxes":
      return (value as Card).printed.name;
    case "convert": {
      const conversion = value as Conversion;
      return { card: nameOf(seat, conversion.card), types: conversion.types.map((type) => types[type]) };
    }
    case "picks":
      return (value as Card[]).map((card) => nameOf(seat, card));
  }
}

function fillIn(seat: Seat, hand: unknown, decisions: readonly Decision[]): AnyHand {
  let filled = hand;
  for (const { name, cards, listed } of pilesOf(seat)) {
    const entries = [...listed] as (string | AnyEntry)[];
    for (const { card, ask, open, best } of decisions) {
      if (!open || cards[card.position] !== card) continue;
      const entry = entries[card.position]!;
      const choice = ask as AnyChoice;
      entries[card.position] = {
        ...(typeof entry === "string" ? { id: entry } : entry),
        [choice.key]: asGiven(seat, choice, best),
      };
    }
    filled = isRecord(filled) ? { ...filled, [name]: entries } : entries;
  }
  return filled as AnyHand;
}

function bestOf(seat: Seat, sights: Sights, hand: unknown, goal: Order): Best {
  const optimiser = new Optimiser(sights);
  optimiser.start(seat);
  for (const { card, ask } of openChoices(seat, pilesOf(seat))) optimiser.add(card, ask);
  const sign = signOf(goal);
  const total = optimiser.run(sign, -sign * 2 ** 31);
  if (total !== undefined) return { total, hand: fillIn(seat, hand, optimiser.decisions) };
  // Nothing was legal, so the choices that the hand made itself are at fault: say how.
  for (const { card, ask, open, value } of optimiser.decisions) if (!open) addStep(seat, card, ask, value);
  replay(seat, 0, optimiser.mark);
  transform(seat);
  return fail("illegal-choice", "The choices in the hand do not go together.");
}

export function bestHand(game: Game, sights: Sights, { order }: Ranking, hand: unknown, options?: BestOptions): Best {
  return bestOf(readHand(game.seat, hand), sights, hand, options?.goal ?? order);
}

export function bestOfSeat(
  game: Game,
  sights: Sights,
  ranking: Ranking,
  table: unknown,
  index: number,
  options?: BestOptions,
): Best {
  const seats = readTable(game, ranking, table);
  const chooser =
    seats.find((_, at) => at === index) ?? fail("seat-count", `The table has no seat at index ${show(index)}.`, index);
  eachSeat(seats, (seat) => seat === chooser || settleSeat(seat));
  const hand = (chooser.table!.seats as readonly unknown[])[index];
  return bestOf(chooser, sights, hand, options?.goal ?? ranking.order);
}
