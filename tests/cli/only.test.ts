// A module with some of its exports, and the list of parts that opens a one-file build.
import { expect, test } from "vitest";
import { compile } from "../../compiler/compile.js";
import { BUNDLERS } from "../package/bundlers.js";
import { loadFiles, loadGame, sourceOf } from "../support/compile.js";
import { typeErrors } from "../support/typecheck.js";
import { grove } from "./project.js";
import { warmProject } from "./warm.js";

const BUILD = ["build", "grove.json", "--out", "out"];

test("the starter game with --only score is at most 1,200 lines, which score and pass the strictest tsc", () => {
  const { tanteo, read } = warmProject();
  tanteo("init", "orchard");
  expect(tanteo("build", "orchard", "--out", "out", "--only", "score").status).toBe(0);
  const file = { path: "orchard/index.ts", text: read("out/orchard/index.ts") };
  expect(file.text.trimEnd().split("\n").length).toBeLessThanOrEqual(1200);

  const module = loadFiles([file]);
  expect(Object.keys(module).sort()).toEqual(["TanteoError", "score"]);
  expect(module.score(["crow", "apple", "scarecrow"])).toBe(14);
  const use = `import { score, type CardId, type ErrorCode, type Hand } from "./orchard/index.js";
    export const total = (id: CardId, hand: Hand): number => score([id]) + score(hand);
    export const code: ErrorCode = "unknown-card";
    // @ts-expect-error
    score(["aple"]);`;
  expect(typeErrors([file, { path: "use.ts", text: use }])).toEqual([]);
});

test("each export can stand alone, and brings its types in the game's names", async () => {
  const names = Object.keys(await loadGame(grove()));
  const files = [];
  for (const name of names) {
    const [file] = (await compile(sourceOf(grove(), { name }), { only: [name], format: false })).files;
    expect(new Set([...Object.keys(loadFiles([file])), "TanteoError"])).toEqual(new Set([name, "TanteoError"]));
    files.push(file);
  }
  const use = `import { explain, type Explanation } from "./explain/index.js";
    export const explained: Explanation = explain(["oak"]);
    // @ts-expect-error
    export const isElm: boolean = explained.cards[0]?.id === "elm";`;
  expect(typeErrors([...files, { path: "use.ts", text: use }])).toEqual([]);
});

test("`only` holds for a module in several files, and may name a type", async () => {
  const options = { runtimeImport: "../tanteo-runtime/index.js", format: false };
  const build = async (name, only) => (await compile(sourceOf(grove(), { name }), { ...options, only })).files;
  const [scoring, naming] = [await build("a", ["score", "CardType"]), await build("b", ["gameTitle"])];
  expect(loadFiles(scoring).score(["oak", "owl"])).toBe(10);
  expect(loadFiles(naming).gameTitle()).toBe("Grove");
  expect(Object.keys(loadFiles(naming))).toEqual(["gameTitle"]);
  const use = 'export type { CardType } from "./a/index.js";';
  expect(typeErrors([...scoring, ...naming, { path: "use.ts", text: use }])).toEqual([]);
});

test.each([[[]], ["score"], [[1]]])("`only: %j` is refused", async (only) => {
  await expect(compile(sourceOf(grove()), { only })).rejects.toThrow("`only` must be a list");
});

test.each(["js", "cjs"])("--emit %s has those exports, and declares no others", (emit) => {
  const { tanteo, node, read } = warmProject({ "grove.json": grove() });
  const build = (...more) => tanteo(...BUILD, "--emit", emit, ...more).status;
  expect(build("--only", "score, explain", "--only", "cardName")).toBe(0);
  const print =
    'import("./out/grove/index.js").then((m) => console.log(m.explain(["oak"]).total, m.cardName("oak"), m.best))';
  expect(node("-e", print).stdout).toBe("5 Old Oak undefined\n");
  const declared = read("out/grove/index.d.ts").match(/(?<=^export declare (function|const) )\w+/gm);
  expect(declared).toEqual(["cardName", "score", "explain"]);
  expect(build("--only", "cardName,explain,score", "--check")).toBe(0);
  expect(build("--only", "score", "--check")).toBe(1);
});

test.each([
  [["scor"], 'no export called "scor". Did you mean "score"?'],
  [["score,everything", "--watch"], "Choose from game, "],
  [[","], "It must name an export"],
])("--only %j is refused, and nothing is written", (args, message) => {
  const { tanteo, snapshot } = warmProject({ "grove.json": grove() });
  expect(tanteo(...BUILD, "--only", ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(Object.keys(snapshot("."))).toEqual(["grove.json"]);
});

test("--watch keeps to --only", async () => {
  const { start, write, read } = warmProject({ "grove.json": grove() });
  const watcher = start(...BUILD, "--only", "score", "--watch");
  await expect.poll(() => watcher.stderr, { timeout: 60_000 }).toContain("Built grove");
  write({ "grove.json": grove(4321) });
  await expect.poll(() => read("out/grove/index.ts"), { timeout: 60_000 }).toContain("4321");
  expect(read("out/grove/index.ts")).not.toContain("function explain");
});

test.each(Object.entries(BUNDLERS))("the plugin for %s takes `only`, as `tanteo types` does", async (_, { build }) => {
  const { root, node, tanteo } = warmProject({
    "package.json": { type: "module" },
    "src/game.json": grove(),
    "src/main.js": 'import * as grove from "./game.json"; console.log(Object.keys(grove).sort().join());',
  });
  await build(root, {});
  await build(root, { only: ["score"] });
  expect(node("dist/main.js").stdout).toBe("TanteoError,score\n");
  expect(tanteo("types", "src", "--only", "score", "--check").status).toBe(0);
  await expect(build(root, { only: ["scor"] })).rejects.toThrow('Did you mean "score"?');
});

test.each(["ts", "js", "cjs"])("the first lines of index.%s say where each part starts", async (emit) => {
  const [{ text }] = (await compile(sourceOf(grove()), { emit })).files;
  const lines = text.split("\n");
  const parts = lines.slice(0, 12).flatMap((line) => [...line.matchAll(/^\/\/ Line (\d+): +(.*)/g)]);
  for (const [, number, title] of parts) expect(lines[number - 1]).toBe(`// === ${title}`);
  const [, start] = parts.find(([, , title]) => title === "The cards of Grove and their rules.");
  expect(lines.slice(start, Number(start) + 8).join("\n")).toContain("const oakCard");
});
