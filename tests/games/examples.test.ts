import { expect, test } from "vitest";
import { bundledGames } from "../../disk/package.js";
import { passedAll, tanteo } from "./run.js";

// With --coverage the command checks each game's files, though it takes the totals from its bundled module. So a change
// to a rule or to the compiler shows here after `npm run generate`, and until then in `npm run generate -- --check`.
test("the games have no errors or warnings, and pass their examples, in one of which each score line pays", () => {
  const { status, stdout, stderr } = tanteo(["test", ...bundledGames(), "--coverage"]);
  expect(stderr).toBe("");
  expect(stdout.split("\n").filter((line) => /^FAIL|examples passed$|: score line: /.test(line))).toEqual(
    bundledGames().map((name) => passedAll(`games/${name}`, name)),
  );
  expect(stdout.match(/^Covered: .*\b(\d+) of \1 score line/gm)).toHaveLength(bundledGames().length);
  expect(status).toBe(0);
});

test("the High Seas mod has no errors or warnings, and passes its examples", () => {
  const mod = "games/mods/high-seas";
  const stdout = `${passedAll(mod)}\n`;
  expect(tanteo(["test", "fantasy-realms", "--mod", mod])).toEqual({ status: 0, stdout, stderr: "" });
});
