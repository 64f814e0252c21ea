// `tanteo search` and `tanteo/search` as built, with real threads.
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { project } from "../cli/project.js";
import { orchard, plain } from "./games.js";

const ladder = (length) => plain(Array.from({ length }, (_, i) => i));

test("prints the top hands with their choices, a histogram and the cards", () => {
  const { tanteo } = project({ "orchard.json": orchard });
  const { status, stdout } = tanteo(
    "search",
    "orchard.json",
    "--size",
    "3",
    "--top",
    "20",
    "--with",
    "ABEJA",
    "--lang",
    "es",
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Orchard: \d+ legal hands of 3 cards\n\nBest hands\n/);
  expect(stdout).toMatch(/^ +19 {2}Abeja, frost, graft \(copies frost\)$/m);
  expect(stdout).toMatch(/^ +15 +\d+ {2}█+/m);
  expect(stdout).toMatch(/^ +always +[\d.]+ {2}Abeja$/m);
});

test("threads, one thread and merged shards give the same result", () => {
  const folder = project({ "ladder.json": ladder(42) });
  const { tanteo, write, node } = folder;
  const run = (...flags) => tanteo("search", "ladder.json", "--json", ...flags).stdout;
  const whole = JSON.parse(run("--size", "7", "--threads", "2"));
  expect(whole).toMatchObject({ hands: 26_978_328, min: 21, max: 266, mean: 143.5, complete: true });

  write({
    "a.json": run("--size", "7", "--shard", "1/2", "--threads", "1"),
    "b.json": `\uFEFF${run("--size", "7", "--shard", "2/2")}`,
  });
  expect(JSON.parse(run("--merge", "b.json", "a.json"))).toEqual(whole);
  expect(tanteo("search", "ladder.json", "--merge", "a.json")).toMatchObject({
    status: 1,
    stderr: "error: Shard 2/2 is missing.\n",
  });
  write({ "other.json": ladder(43) });
  expect(tanteo("search", "other.json", "--merge", "a.json", "b.json").stderr).toContain("another version");
  expect(tanteo("search", "ladder.json", "--merge", "ladder.json").stderr).toContain(
    "ladder.json is not what tanteo search",
  );

  folder.link();
  write({
    "use.mjs": `import { search } from "tanteo/search";
      const { hands } = await search(import.meta.resolve("tanteo/games/fantasy-realms"), { size: 5, choices: false, threads: 2 });
      console.log(hands);`,
  });
  expect(node("use.mjs")).toMatchObject({ status: 0, stdout: "2869685\n" });
});

test("takes zones, inputs and counts with --set", () => {
  const { tanteo } = project({ "orchard.json": orchard });
  const search = (...flags) =>
    tanteo("search", "orchard.json", "--size", "2", "--box", "base", "--box", "autumn", ...flags);
  expect(search()).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("--set compost=") });
  const given = search(
    "--with",
    "worm",
    "--with",
    "barrel",
    "--set",
    "compost=Bee, apple",
    "--set",
    "litres=2",
    "--set",
    "coins=1",
    "--json",
  );
  expect(JSON.parse(given.stdout).top).toEqual([
    {
      total: 9,
      hand: {
        boxes: ["base", "autumn"],
        coins: 1,
        compost: ["bee", "apple"],
        cards: ["worm", { id: "barrel", counts: { litres: 2 } }],
      },
    },
  ]);
});

test.each([[[]], [["--size", "2", "--shard", "0/2"]], [["--size", "2", "--merge", "a.json"]]])(
  "%j is bad usage",
  (flags) => {
    expect(project().tanteo("search", "fantasy-realms", ...flags)).toMatchObject({ status: 2, stdout: "" });
  },
);

test.skipIf(process.platform === "win32").each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("shows progress, and on %s prints what it has seen", async (signal, status) => {
  const { child } = project().start(
    "search",
    "fantasy-realms",
    "--size",
    "7",
    "--box",
    "base",
    "--box",
    "promos",
    "--full",
    "--json",
  );
  let stdout = "";
  child.stdout.on("data", (chunk) => (stdout += chunk));
  const [progress] = await once(child.stderr, "data");
  const closed = once(child, "close");
  // Under npx, one Ctrl-C may arrive twice, at any moment before the figures are printed.
  for (let sent = 0; sent < 30 && stdout === ""; sent++) await setTimeout(1, child.kill(signal));
  expect(await closed).toEqual([status, null]);
  expect(String(progress)).toMatch(/\d+%.* left/);
  const { complete, hands, histogram } = JSON.parse(stdout);
  expect(complete).toBe(false);
  expect(histogram.reduce((sum, bin) => sum + bin.hands, 0)).toBe(hands);
});

test("a search that finds no legal hand says what can cause that", () => {
  const { tanteo } = project({ "ladder.json": { ...ladder(3), requires: { small: "hand.length < 2" } } });
  expect(tanteo("search", "ladder.json", "--size", "2").stdout).toContain("every such hand breaks a requirement");
});
