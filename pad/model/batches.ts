// A hand whose every card carries a small number, such as the round in which it was played, is entered, listed and
// summed in batches of one value.
import type { InputOptions } from "../../runtime/api.js";
import { addCard } from "./edits.js";
import { isBeyond } from "./bounds.js";
import type { Deck } from "./game.js";
import type { Deal } from "./hand.js";
import { fitting, valuesOf } from "./questions.js";
import { scoreSheet } from "./scores.js";
import { cardsAt, HAND, own, type Card, type Named, type Sheet, type Value } from "./sheet.js";
import { supplyOf } from "./supply.js";

const MAX_BATCHES = 8;

export interface Batches {
  readonly name: string;
  readonly values: readonly Value[];
  valueOf(card: Card): Value | undefined;
}

function valueOf(input: InputOptions, card: Card | undefined): Value | undefined {
  const value = fitting(input, own(card?.inputs, input.name));
  return isBeyond(input, value) ? undefined : (value ?? input.default);
}

export function batchesOf({ commonInputs }: Deck): Batches | undefined {
  // An amount, such as tokens on the card, may be none or left out. A round may not.
  const input = commonInputs.find((each) => each.type === "integer" && each.min > 0 && each.default === undefined);
  const values = input && valuesOf(input, MAX_BATCHES);
  return values && { name: input.name, values, valueOf: (card) => valueOf(input, card) };
}

/** The common inputs for the next cards: those of the last card, in the next batch if one more would break a requirement. */
export function nextInputs({ game, deck, sheet, round }: Deal, seat: number): Named<Value> {
  const place = { owner: seat, round, zone: HAND };
  const last = cardsAt(sheet, place).at(-1);
  const lowest = (input: InputOptions): Value =>
    input.type === "integer" ? input.min : (valuesOf(input, Infinity)?.[0] as Value);
  const inputs = Object.fromEntries(
    deck.commonInputs.map((input) => [input.name, valueOf(input, last) ?? lowest(input)]),
  );
  const batches = batchesOf(deck);
  const supply = supplyOf(game, deck, sheet, round);
  const spare = [...deck.cards.values()].find((card) => card.zones.includes(HAND) && !supply.holders(place, card));
  if (!batches || !last || !spare) return inputs;

  const broken = (tried: Sheet): number =>
    scoreSheet(game, deck, tried).rounds[round]?.seats[seat]?.explanation?.broken.length ?? 0;
  const from = batches.values.indexOf(own(inputs, batches.name) as Value);
  const tries = batches.values.slice(from).map((value) => ({ ...inputs, [batches.name]: value }));
  return (
    tries.find((tried) => broken(addCard(sheet, place, { id: spare.id, inputs: tried })) <= broken(sheet)) ?? inputs
  );
}
