// The schema that editors check a mod's game file against.
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { ModGame } from "../../compiler/schema/mod.js";
import { check } from "../../compiler/check/index.js";
import { sourceOf } from "../support/compile.js";
import { gameWith } from "./support.js";

const isValid = new Ajv({ allowUnionTypes: true, strictTypes: false }).compile(ModGame);
const changing = (card) => ({ boxes: [{ name: "base", cards: [card] }] });
const game = gameWith(
  { bonus: { inCollection: { points: 2 }, expr: "1" }, copy: { from: "all", attributes: { types: true } } },
  { order: "lowest", grid: { shape: "hex" }, slots: { berth: { on: "true", takes: "card.old" } }, rules: { one: "1" } },
);

test.each([
  [{}, true],
  [{ order: null, grid: null, rules: { one: null }, slots: { berth: { max: 2 } }, rounds: { max: 3 } }, true],
  [changing({ id: "pier", remove: true }), true],
  [changing({ id: "crane", bonus: { expr: null, inCollection: { where: "card.old" } }, copy: { from: "hand" } }), true],
  [{ boxes: [{ name: "sea", cards: [{ id: "reef" }] }] }, true],
  [changing({ points: 1 }), false],
  [changing({ id: "crane", pionts: 1 }), false],
  [changing({ id: "crane", blanks: [{ conditions: [{ field: "id" }] }] }), false],
  [{ order: "best" }, false],
])("it agrees with the compiler about %j", (mod, valid) => {
  expect(isValid(mod)).toBe(valid);
  expect(check(sourceOf(game, { mods: [{ game: mod }] })).game !== undefined).toBe(valid);
});
