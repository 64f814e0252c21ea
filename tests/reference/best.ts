// The best choices, found by scoring every combination.
import type { Best } from "../../runtime/api.js";
import { TanteoError } from "../../runtime/error.js";
import { pickingRules, slotsOf } from "./clear.js";
import { mapOf, type Named } from "./file.js";
import { choiceKeys } from "./read.js";
import { listed, scoringCards, type Card, type Seat, type Table } from "./state.js";
import { cardsToCopyFromBoxes } from "./transform.js";

export interface OpenChoice {
  zone: string;
  index: number;
  key: string;
  /** Every answer of the right shape, legal or not, starting with `null`. */
  answers: unknown[];
}

function subsets<T>(items: T[], size: number): T[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, i) => subsets(items.slice(i + 1), size - 1).map((rest) => [item, ...rest]));
}

function answersTo(table: Table, seat: Seat, card: Card, key: string): unknown[] {
  const { printed } = card;
  const indexes = [...listed(seat).keys()];
  if (key === "copy" && printed.copy?.from === "all")
    return cardsToCopyFromBoxes(card, { table, seat }).map((other) => other.printed.id);
  if (key === "convert") {
    const typeLists = subsets(table.inPlay.types, printed.convert?.numberOfTypes ?? 1);
    return indexes.flatMap((index) => typeLists.map((types) => ({ card: index, types })));
  }
  if (key === "clear" || key === "protect")
    return slotsOf(pickingRules(printed, key)).flatMap((_, i) => subsets(indexes, i + 1));
  const choice = mapOf(printed.choices).get(key);
  return choice?.options ?? (choice?.from === "types" ? table.inPlay.types : indexes);
}

/** A shared zone belongs to the table, so only a lone hand can make its choices. */
export function openChoices(table: Table, seat: Seat): OpenChoice[] {
  return scoringCards(table, seat)
    .filter((card) => table.lone || !table.game.zones.get(card.place.zone)?.shared)
    .flatMap((card) =>
      choiceKeys(card)
        .filter((key) => !card.said.has(key))
        .map((key) => ({ ...card.place, key, answers: [null, ...answersTo(table, seat, card, key)] })),
    );
}

export function answered(hand: unknown, choice: Omit<OpenChoice, "answers">, answer: unknown): unknown {
  if (!Array.isArray(hand)) {
    const zones = hand as Named<unknown>;
    return { ...zones, [choice.zone]: answered(zones[choice.zone], choice, answer) };
  }
  const entry = hand[choice.index] as string | object;
  return hand.with(choice.index, { ...(typeof entry === "string" ? { id: entry } : entry), [choice.key]: answer });
}

function* combinations(hand: unknown, [choice, ...rest]: OpenChoice[]): Generator {
  if (!choice) yield hand;
  else for (const answer of choice.answers) yield* combinations(answered(hand, choice, answer), rest);
}

export function bestOf(
  hand: unknown,
  open: OpenChoice[],
  goal: string,
  score: (hand: unknown) => number,
): Best<unknown> {
  let best: Best<unknown> | undefined;
  let refusal: unknown;
  for (const candidate of combinations(hand, open)) {
    try {
      const total = score(candidate);
      if (!best || (goal === "lowest" ? total < best.total : total > best.total)) best = { total, hand: candidate };
    } catch (error) {
      const skipped = ["illegal-choice", "conflicting-choices", "missing-value"];
      if (!(error instanceof TanteoError && skipped.includes(error.code))) throw error;
      refusal ??= error;
    }
  }
  if (!best) throw refusal;
  return best;
}
