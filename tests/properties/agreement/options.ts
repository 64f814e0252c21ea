import { outcome } from "../../support/outcome.js";
import { agree, flatCards, isRefusal } from "./compare.js";

const sorted = (entries) =>
  Object.fromEntries([...entries].map(([key, values]) => [key, values.map((value) => JSON.stringify(value)).sort()]));

function outline({ choices, inputs, counts: _counts, slots, ...actions }, ownInputs) {
  return {
    values: sorted([
      ...choices.map(({ name, values }) => [name, values]),
      ...Object.entries(actions).map(([key, { cards }]) => [key, cards]),
    ]),
    counts: Object.fromEntries(choices.flatMap(({ name, count }) => (count ? [[name, count]] : []))),
    required: choices.flatMap(({ name, required }) => (required ? name : [])),
    neededInputs: inputs.flatMap(({ name, needed }) => (needed && ownInputs.includes(name) ? name : [])).sort(),
    slots: Object.fromEntries(slots.map(({ name, cards }) => [name, cards.toSorted()])),
  };
}

/** Compares the options of the first cards of one seat's lists. `seat` is left out for a lone hand. */
export function checkOptions({ file, game, judge }, input, seat) {
  const hand = seat === undefined ? input : input.seats[seat];
  const indexes = [...flatCards(file, hand).keys()].slice(0, seat === undefined ? 6 : 3);
  const zones = Object.keys(file.zones ?? {}).filter(
    (zone) => file.zones[zone].scoring && (hand[zone] ?? input[zone])?.length,
  );
  for (const place of [...indexes.map((index) => ({ index })), ...zones.map((zone) => ({ zone, index: 0 }))]) {
    const card = seat === undefined ? (place.zone ? place : place.index) : { seat, ...place };
    const found = outcome(() => game.options(input, card));
    const expected = outcome(() => judge.options(input, card));
    // The options in a hand with a card in a wrong place, a bad value or two clashing changes are not specified.
    if (isRefusal(expected)) continue;
    const { ownInputs, lacksInput, values, ...rest } = expected;
    const unspecified = lacksInput && { values: null, counts: null };
    agree(
      "options",
      isRefusal(found) ? found : { ...outline(found, ownInputs), ...unspecified },
      { values: sorted(values), ...rest, ...unspecified },
      { input, card },
    );
  }
}
