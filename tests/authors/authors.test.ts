// Games that Tanteo does not ship, written from the docs alone: a new game must need no TypeScript.
import { describe, test } from "vitest";
import { expectExamplesPass, expectNoDiagnostics } from "../games/run.js";

describe.each(["seven-wonders", "point-salad", "hero-tags", "aviary", "railways", "rummy"])("%s", (name) => {
  const folder = `tests/authors/${name}`;

  test("has no errors or warnings", () => expectNoDiagnostics(folder));
  test("scores its worked examples", () => expectExamplesPass(folder, folder));
});
