// The catalog app's own files, unmodified.
import { expect, test } from "vitest";
import { compileGame, loadFiles } from "../support/compile.js";
import { outcome } from "../support/outcome.js";
import { hasShared, readText, sharedCases, sharedPath } from "../support/paths.js";
import { typeErrors } from "../support/typecheck.js";

test.skipIf(!hasShared).each([
  ["everdell", ["catalog-everdell"]],
  ["fantasy_realms", ["catalog-fantasy-realms", "catalog-refusals"]],
])("%s builds, passes tsc and scores its cases", async (name, suites) => {
  const files = await compileGame(readText(sharedPath(`catalog/${name}.json`)), { name, format: true });
  expect(typeErrors(files)).toEqual([]);
  const game = loadFiles(files);
  for (const { hand, total, error } of suites.flatMap(sharedCases))
    expect(
      outcome(() => game.score(hand)),
      JSON.stringify(hand),
    ).toEqual(error ? expect.any(String) : total);
});
