import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { MARKER } from "../../compiler/marker.js";
import { brokenGrove, grove, project, tallOaks } from "./project.js";

const BUILD = ["build", "grove.json", "--out", "out"];

test("a second build touches only what changed, and --check writes nothing", () => {
  const { tanteo, snapshot, write, read } = project({ "grove.json": grove(), "wood/game.json": grove() });
  expect(tanteo(...BUILD, "wood")).toMatchObject({ status: 0, stdout: "" });
  const folders = Object.keys(snapshot("out")).map((name) => name.split("/")[0]);
  expect([...new Set(folders)]).toEqual(["grove", "tanteo-runtime", "wood"]);

  write({ "out/grove/index.ts": read("out/grove/index.ts").replaceAll("\n", "\r\n") });
  const before = snapshot("out");
  expect(tanteo(...BUILD, "--check").status).toBe(0);
  write({ "grove.json": grove(6) });
  expect(tanteo(...BUILD, "--check")).toMatchObject({ status: 1, stderr: expect.stringContaining("out of date") });
  expect(snapshot("out")).toEqual(before);

  expect(tanteo(...BUILD).status).toBe(0);
  const after = snapshot("out");
  const changed = Object.keys(before).filter((name) => String(before[name]) !== String(after[name]));
  expect(changed).toContain("grove/data.ts");
  expect(changed.filter((name) => !name.startsWith("grove/"))).toEqual([]);
});

test("stale generated files go, and other people's files stay", () => {
  const { tanteo, read, path } = project({
    "grove.json": grove(),
    "out/grove/old.ts": `${MARKER}\n`,
    "out/tanteo-runtime/old.ts": `${MARKER}\n`,
    "out/grove/mine.ts": "// mine",
  });
  expect(tanteo(...BUILD).status).toBe(0);
  expect([existsSync(path("out/grove/old.ts")), existsSync(path("out/tanteo-runtime/old.ts"))]).toEqual([false, false]);
  expect(read("out/grove/mine.ts")).toBe("// mine");
});

test.each([
  ["a file that is not generated is in the way", { "out/tanteo-runtime/index.ts": "// mine" }, [], "not generated"],
  ["a file stands where a folder must", { "out/tanteo-runtime": "mine" }, [], "tanteo-runtime"],
  ["another game has an error", { "wood.json": brokenGrove }, ["wood.json"], "pionts"],
  ["two games have one name", { "a/Grove.json": grove() }, ["a/Grove.json"], "would share the folder"],
])("nothing is written or removed when %s", (_, files, more, message) => {
  const { tanteo, snapshot } = project({ "grove.json": grove(), "out/grove/old.ts": `${MARKER}\n`, ...files });
  const before = snapshot("out");
  expect(tanteo(...BUILD, ...more)).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
  expect(snapshot("out")).toEqual(before);
});

test("--watch follows the game and its mods, and outlives a mistake", async () => {
  const { start, write, read } = project({ "grove.json": brokenGrove, ...tallOaks() });
  const watcher = start(...BUILD, "--mod", "tall oaks", "--watch");
  const poll = (get: () => string) => expect.poll(get, { timeout: 60_000 });
  await poll(() => watcher.stderr).toContain("pionts");

  write({ "grove.json": grove() });
  await poll(() => watcher.stderr).toContain("Built grove");
  write(tallOaks(4321));
  await poll(() => read("out/grove/data.ts")).toContain("4321");
  write({ "tall oaks/texts/de.json": { cards: { oak: "Eiche" } } });
  await poll(() => read("out/grove/data.ts")).toContain("Eiche");
});
