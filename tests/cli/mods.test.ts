import { expect, test } from "vitest";
import { grove, tallOaks } from "./project.js";
import { warmProject } from "./warm.js";

const oakWorth = (points) => ({ boxes: [{ name: "base", cards: [{ id: "oak", points }] }] });
const translation = { "mod/modinfo.json": {}, "mod/texts/es.json": { cards: { oak: "Encina" } } };
const SCORE = ["score", "grove.json", "oak", "--json", "--mod", "mod"];

test.each(["game.json", "data/Game.json", "Data/game.jsonc"])("a mod's rules are found in %s", (name) => {
  const { tanteo } = warmProject({ "grove.json": grove(), ...translation, [`mod/${name}`]: oakWorth(20) });
  expect(JSON.parse(tanteo(...SCORE).stdout).total).toBe(20);
});

test.each([
  [{ "mod/data/cards.json": oakWorth(20) }, "cards.json would not be read"],
  [{ "mod/rules.json": oakWorth(20) }, "rules.json would not be read"],
  [{ "mod/data/game.json": {}, "mod/lang/de.json": {} }, "de.json would not be read"],
  [{ "mod/data/game.json": {}, "mod/game.json": {} }, "cannot have both"],
  [{ "mod/texts/spanish.json": {} }, "Name it es.json"],
  [{ "mod/data/game.json": { boxes: [{ name: "base", cards: ["../../a.csv"] }] } }, "outside the mod's folder"],
])("a mod with %j is refused", (files, words) => {
  const { tanteo } = warmProject({ "grove.json": grove(), ...translation, ...files });
  expect(tanteo("check", "grove.json", "--mod", "mod")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(words),
  });
});

test("a mod's order is read in any letter case, and a slip for it is named", () => {
  const files = { "grove.json": grove(), ...tallOaks(), "tall oaks/modinfo.json": { order: 5 } };
  const { tanteo, write } = warmProject({
    ...files,
    "mod/modinfo.json": { Order: 10 },
    "mod/data/game.json": oakWorth(20),
  });
  expect(JSON.parse(tanteo(...SCORE, "--mod", "tall oaks").stdout).total).toBe(20);
  write({ "mod/modinfo.json": { ordre: 10 } });
  expect(tanteo("check", "grove.json", "--mod", "mod").stderr).toContain('"ordre" is not read');
});

test("among several games, a mod says whose it is", () => {
  const examples = (total) => [{ name: "An oak", hand: ["oak"], total }];
  const games = {
    "a.json": grove(),
    "a.examples.json": examples(10),
    "b.json": grove(),
    "b.examples.json": examples(5),
  };
  const { tanteo } = warmProject({ ...games, ...tallOaks() });
  expect(tanteo("test", "a.json", "b.json", "--mod", "tall oaks")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--mod a=tall oaks or --mod b=tall oaks"),
  });
  expect(tanteo("test", "a.json", "b.json", "--mod", "a=tall oaks").status).toBe(0);
});

test.each([["score", "oak"], ["test"], ["search", "--size", "1", "--without", "worm"]])(
  "%s shows the warnings that check gives",
  (command, ...args) => {
    const { tanteo } = warmProject({
      "grove.json": grove(),
      "mod/modinfo.json": {},
      "mod/data/game.json": { boxes: [{ name: "base", cards: [{ id: "Oak", points: 9 }] }] },
      "mod/examples.json": [{ name: "An oak", hand: ["oak"], total: 5 }],
    });
    expect(tanteo(command, "grove.json", ...args, "--mod", "mod")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("warning[mod-near-name]"),
    });
  },
);

test("init --csv starts a game that passes its examples, and --watch follows its sheet", async () => {
  const { tanteo, start, read, write } = warmProject();
  expect(tanteo("init", "orchard", "--csv").stderr).toContain("cards.csv");
  expect(tanteo("test", "orchard")).toMatchObject({ status: 0, stderr: "" });
  const watcher = start("build", "orchard", "--out", "out", "--watch");
  await expect.poll(() => watcher.stderr, { timeout: 60_000 }).toContain("Built orchard");
  write({ "orchard/cards.csv": read("orchard/cards.csv").replace("apple,3", "apple,three") });
  await expect.poll(() => watcher.stderr, { timeout: 60_000 }).toContain("cards.csv:2:7");
});
