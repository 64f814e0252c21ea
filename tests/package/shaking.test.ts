import { build } from "esbuild";
import { expect, test } from "vitest";
import { bundledGames } from "../../disk/package.js";
import { projectPath } from "../support/paths.js";

test.each(bundledGames())("an app that imports only `score` of %s ships nothing of tables or bots", async (name) => {
  const stdin = { contents: `export { score } from "./generated/${name}/index.ts";`, resolveDir: projectPath("") };
  const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
  expect(outputFiles[0].text).toContain("scoreHand");
  expect(outputFiles[0].text).not.toMatch(/\b(tableRules|gameNotes|gameSights|gameGuide)\b/);
});
