import { describe, test } from "vitest";
import { bundledGames } from "../../disk/package.js";
import { expectExamplesPass, expectNoDiagnostics } from "./run.js";

describe.each(bundledGames())("%s", (name) => {
  const folder = `games/${name}`;

  test("has no errors or warnings", () => expectNoDiagnostics(folder));
  test("scores its worked examples", () => expectExamplesPass(folder, folder));
});

describe("the High Seas mod", () => {
  const mod = "games/mods/high-seas";

  test("has no errors or warnings", () => expectNoDiagnostics("fantasy-realms", "--mod", mod));
  test("scores its worked examples", () => expectExamplesPass(mod, "fantasy-realms", "--mod", mod));
});
