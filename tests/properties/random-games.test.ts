import { expect, test } from "vitest";
import { reference } from "../reference/index.js";
import { checksFor } from "./agreement/index.js";
import { forEachBuild, typeErrorsOfAll, withSomePasses } from "./builds.js";
import { forAll, timeout } from "./property.js";
import { randomCase } from "./random/case.js";

test("random games agree with the reference interpreter, and their modules pass tsc", { timeout }, async () => {
  const files = [];
  await forAll(12, withSomePasses(randomCase), async ({ file, without, ...played }) => {
    const judge = reference(file);
    files.push(...(await forEachBuild({ file, without }, (game) => checksFor(file, game, judge)(played))));
  });
  expect(typeErrorsOfAll(files)).toEqual([]);
});
