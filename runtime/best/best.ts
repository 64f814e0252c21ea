// The best choices for a hand, written back into it.
import type { AnyHand, AnyTable, Best, BestOptions, BestSeat } from "../api.js";
import type { Conversion } from "../choices/convert.js";
import { fail, type Path, show } from "../error.js";
import type { Card } from "../model/card.js";
import type { Game, SeatState } from "../model/seat.js";
import { settle } from "../phases/score.js";
import { readHand } from "../reading/hand.js";
import { isRecord, pathOfCard } from "../reading/keys.js";
import { type Order, readTable, type TableRules } from "../table/read.js";
import { eachSeat } from "../table/score.js";
import { type AnyChoice, nameOf, openChoices, optionAsGiven } from "./candidates.js";
import type { Sights } from "./merge.js";
import { Optimiser } from "./optimise.js";

export function signOf(goal: unknown): number {
  if (goal !== "highest" && goal !== "lowest")
    fail("bad-value", `The goal must be "highest" or "lowest", not ${show(goal)}.`, "goal");
  return goal === "highest" ? 1 : -1;
}

/** A choice's value as a hand gives it. */
function asGiven(seat: SeatState, choice: AnyChoice, value: unknown): unknown {
  if (value === undefined) return null;
  switch (choice.kind) {
    case "named":
      return choice.count
        ? (value as unknown[]).map((one) => optionAsGiven(seat, choice, one))
        : optionAsGiven(seat, choice, value);
    case "copy":
      return choice.from === "hand" ? nameOf(seat, value as Card) : (value as Card).printed.name;
    case "convert": {
      const { card, types } = value as Conversion;
      return { card: nameOf(seat, card), types: types.map((type) => seat.game.types[type]) };
    }
    case "picks":
      return (value as Card[]).map((card) => nameOf(seat, card));
  }
}

/** A copy of what was given, with one value more. A bare id on the way becomes an entry. */
function withValue(given: unknown, path: Path, value: unknown, from = 0): unknown {
  if (from === path.length) return value;
  const part = path[from]!;
  const copy = (Array.isArray(given) ? given.slice() : isRecord(given) ? { ...given } : { id: given }) as Record<
    string,
    unknown
  >;
  copy[part] = withValue(copy[part], path, value, from + 1);
  return copy;
}

function bestOf(seat: SeatState, sights: Sights, hand: unknown, goal: Order): Best {
  const optimiser = new Optimiser(sights);
  const { game } = seat;
  optimiser.start(seat);
  const zones = [0, ...game.scoringZones.filter((zone) => seat.given?.[game.zones[zone]!] !== undefined)];
  for (const { card, choice } of openChoices(seat, zones)) optimiser.add(card, choice);
  const sign = signOf(goal);
  const total = optimiser.run(sign, -sign * 2 ** 31);
  if (total === undefined)
    throw optimiser.refusal ?? fail("illegal-choice", "The choices in the hand do not go together.");
  let filled = hand;
  for (const { card, choice, open, best } of optimiser.decisions)
    if (open)
      filled = withValue(filled, [...pathOfCard(seat, card), choice.key], asGiven(seat, choice as AnyChoice, best));
  return { total, hand: filled as AnyHand };
}

export function bestHand(
  game: Game,
  { order }: TableRules,
  sights: Sights,
  hand: unknown,
  options?: BestOptions,
): Best {
  return bestOf(readHand(game.seat, hand), sights, hand, options?.goal ?? order);
}

export function bestOfSeat(
  game: Game,
  rules: TableRules,
  sights: Sights,
  table: unknown,
  index: number,
  options?: BestOptions,
): BestSeat {
  const { seats } = readTable(game, rules, table);
  const chooser =
    seats.find((_, at) => at === index) ?? fail("seat-count", `The table has no seat at index ${show(index)}.`, index);
  eachSeat(seats, (seat) => seat === chooser || settle(seat));
  const { total, hand } = bestOf(chooser, sights, (table as AnyTable).seats[index], options?.goal ?? rules.order);
  return { total, hand, table: withValue(table, ["seats", index], hand) as AnyTable };
}
