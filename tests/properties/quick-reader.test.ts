// A game's quick readers change nothing: with them and without, every result and every error is the same.
import { expect, test } from "vitest";
import { TanteoError } from "../../runtime/error.js";
import { compileGame, loadFiles } from "../support/compile.js";
import { bundledGame } from "../support/paths.js";
import { forAll, timeout } from "./property.js";
import { randomCase } from "./random/case.js";
import { dealerFor } from "./random/hands.js";
import { mutated } from "./random/mutate.js";

/** The game, and the same with cards that accept nothing, so that the general reader deals them all. */
async function bothReaders(file) {
  const files = await compileGame(file, { oneFile: true });
  const general = files.map((one) => ({ ...one, text: one.text.replaceAll(/accepts: 0b[01]+/g, "accepts: 0") }));
  const differ = general.some(({ text }, i) => text !== files[i].text);
  return { quick: loadFiles(files), general: loadFiles(general), differ };
}

const getters = (keys, enumerable) =>
  Object.fromEntries(Object.entries(keys).map(([key, value]) => [key, { get: () => value, enumerable }]));

function hidingLast(keys, hide) {
  const entries = Object.entries(keys);
  return hide(Object.fromEntries(entries.slice(0, -1)), Object.fromEntries(entries.slice(-1)));
}

class Instance {}

const DISGUISES = [
  (keys) => Object.defineProperties({}, getters(keys, true)),
  (keys) => hidingLast(keys, (shown, hidden) => Object.defineProperties(shown, getters(hidden, false))),
  (keys) => hidingLast(keys, (shown, hidden) => Object.setPrototypeOf(shown, hidden)),
  (keys) => Object.defineProperties(new Instance(), getters(keys, false)),
  (keys) => Object.setPrototypeOf({ ...keys }, null),
  (keys) => new Proxy({}, { get: (_, key) => keys[key] }),
  (keys) => ({ ...keys, extra: undefined }),
  (keys, game) => Object.defineProperty({ ...keys }, "id", { get: () => (game.validate([]), keys.id) }),
];

/** The same value, with every object at a multiple of `stride` in the next of the disguises. */
function disguised(value, stride, game) {
  let count = 0;
  const copy = (part) => {
    if (typeof part !== "object" || part === null) return part;
    if (Array.isArray(part)) return part.map(copy);
    const keys = Object.fromEntries(Object.entries(part).map(([key, item]) => [key, copy(item)]));
    return stride && ++count % stride === 0 ? DISGUISES[(count + stride) % DISGUISES.length](keys, game) : keys;
  };
  return copy(value);
}

function answers(game, input, stride) {
  return ["score", "scoreTable", "explain", "validate"].map((name) => {
    try {
      return game[name](disguised(input, stride, game));
    } catch (error) {
      if (!(error instanceof TanteoError)) throw error;
      return error.toJSON();
    }
  });
}

function checkAll({ quick, general }, inputs) {
  for (const [i, input] of inputs.entries())
    for (const stride of [0, 1 + (i % 7)])
      expect(answers(quick, input, stride)).toEqual(answers(general, input, stride));
}

const withDamage = (dice, inputs) =>
  inputs.flatMap((input) => [input, ...dice.times(6, 6, () => mutated(dice, input))]);

test.each(["forest-shuffle", "sushi-go", "cascadia", "kingdomino", "castle-combo"])("%s", { timeout }, async (name) => {
  const file = bundledGame(name);
  const readers = await bothReaders(file);
  expect(readers.differ).toBe(true);
  const deal = (dice) => {
    const dealer = dealerFor(dice, file);
    return withDamage(dice, [dealer.table(), dealer.hand()]);
  };
  await forAll(10, deal, (inputs) => checkAll(readers, inputs));
});

test("random games", { timeout }, async () => {
  const make = (dice) => {
    const { tables, hands, file } = randomCase(dice, 6);
    return { inputs: withDamage(dice, [...tables, ...hands]), file };
  };
  let tried = 0;
  await forAll(10, make, async ({ inputs = [], file }) => {
    const readers = await bothReaders(file);
    tried += readers.differ;
    if (readers.differ) checkAll(readers, inputs);
  });
  expect(tried).toBeGreaterThan(0);
});
