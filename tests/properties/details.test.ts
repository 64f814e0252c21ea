// Parts, values and the cards that break a requirement, against what the reference makes of rules that spell them out.
import { expect, test } from "vitest";
import { reference } from "../reference/index.js";
import { outcome } from "../support/outcome.js";
import { agree } from "./agreement/compare.js";
import { forEachBuild, typeErrorsOfAll, withSomePasses } from "./builds.js";
import { forAll, timeout } from "./property.js";
import { randomDetails } from "./random/details.js";

const maskOf = (places = []) => places.reduce((mask, { index }) => mask | (1 << index), 0);

function checkHand(game, judge, hand) {
  const expected = outcome(() => judge.explain(hand));
  if (typeof expected === "string") return;
  const said = Object.fromEntries(expected.rules.map(({ name, points }) => [name, points]));
  const { rules, brokenBy } = game.explain(hand);
  const [{ parts = [], values }, { parts: packed = [] }] = rules;
  agree(
    "parts",
    parts.map((part) => [part.points, part.values.own, maskOf(part.causes)]),
    Array.from({ length: said.count }, (_, i) => ["points", "own", "cards"].map((name) => said[`${name} ${i}`])),
    hand,
  );
  agree("values", values.extra, said.extra, hand);
  agree("brokenBy", maskOf(brokenBy?.kept), said.culprits, hand);
  agree(
    "a packing's points",
    packed.reduce((sum, part) => sum + part.points, 0),
    said.packed,
    hand,
  );
  const used = packed.flatMap((part) => part.causes.map(({ index }) => index));
  agree("a packing's cards", used, [...new Set(used)], hand);
}

test("the details of an explanation agree with the reference, and their modules pass tsc", { timeout }, async () => {
  const files = [];
  await forAll(4, withSomePasses(randomDetails), async ({ hands = [], ...built }) => {
    const judge = reference(built.file);
    files.push(...(await forEachBuild(built, (game) => hands.forEach((hand) => checkHand(game, judge, hand)))));
  });
  expect(typeErrorsOfAll(files)).toEqual([]);
});
