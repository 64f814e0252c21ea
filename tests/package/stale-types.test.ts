// `tsc` runs before the bundler, and so reads the types that the last build left.
import { existsSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { project, tallOaks, TSC } from "../cli/project.js";
import { BUNDLERS } from "./bundlers.js";

const TYPES = "src/game.d.json.ts";
const STALE = "game.d.json.ts was out of date";
const compilerOptions = { strict: true, module: "preserve", allowArbitraryExtensions: true, allowJs: true };
const TSCONFIG = { compilerOptions: { ...compilerOptions, checkJs: true, noEmit: true }, include: ["src"] };
const withoutElm = { "src/cards.csv": "id,points\noak,1\n" };

const app = (more = { "tsconfig.json": TSCONFIG }) =>
  project({
    "package.json": { type: "module" },
    "src/game.json": { game: "Wood", boxes: [{ name: "base", cards: ["cards.csv"] }] },
    "src/cards.csv": "id,points\noak,1\nelm,2\n",
    "src/main.js": 'import { score } from "./game.json"; console.log(score(["oak", "elm"]));',
    ...more,
  });

describe.each(Object.entries(BUNDLERS))("%s", (_, { build }) => {
  test("fails a build whose types were stale, and renews them so that tsc finds the lost card", async () => {
    const { root, write, node } = app();
    await build(root, {});
    write(withoutElm);
    expect(node(TSC).status).toBe(0);
    await expect(build(root, {})).rejects.toThrow(STALE);
    expect(node(TSC).stdout).toContain('"elm"');
    await build(root, {});
  });
});

test.each(["Vite", "Rollup", "webpack", "Rspack"])(
  "%s renews stale types in silence while it watches",
  async (name) => {
    const { root, write, read, node, path } = app();
    await BUNDLERS.esbuild.build(root, {});
    write({ "src/cards.csv": "id,points\noak,1\nelm,5\nash,1\n" });
    onTestFinished(await BUNDLERS[name].watch(root, {}, () => {}));
    await expect.poll(() => node(path("dist/main.js")).stdout, { timeout: 30_000 }).toBe("6\n");
    expect(read(TYPES)).toContain('"ash"');
  },
);

test("a build passes after a change that leaves the types alone, and after a formatter", async () => {
  const { root, write, read, node, tanteo } = app();
  await BUNDLERS.Vite.build(root, {});
  const { format } = await import("prettier");
  write({
    "src/cards.csv": "id,points\noak,1\nelm,7\n",
    [TYPES]: await format(read(TYPES), { parser: "typescript", semi: false, singleQuote: true, endOfLine: "crlf" }),
  });
  expect(tanteo("types", "src", "--check").status).toBe(0);
  await BUNDLERS.Vite.build(root, {});
  expect(node("dist/main.js").stdout).toBe("8\n");
});

test("a build passes after a new card, and after an upgrade that adds exports and rewrites the runtime's types", async () => {
  const { root, write, read } = app();
  await BUNDLERS.esbuild.build(root, {});
  const older = read(TYPES)
    .replace(/^export declare function parseHand.*/m, "")
    .replace('"bad-hand"', '"bad-hand" | "old-code"');
  write({ "src/cards.csv": "id,points\noak,1\nelm,2\nash,3\n", [TYPES]: older });
  await BUNDLERS.esbuild.build(root, {});
  expect(read(TYPES)).toMatch(/"ash"[^]*parseHand/);
});

const wood = (elm, more = {}) => ({
  "src/game.json": {
    game: "Wood",
    zones: { compost: {} },
    boxes: [{ name: "base", cards: [{ id: "oak", type: "elm" }, ...(elm ? [{ id: "elm", ...elm }] : [])] }],
    ...more,
  },
});

test.each([
  ["a card is gone, though a type has its name", wood(), "elm"],
  ["a card has left the hand for a zone", wood({ zone: "compost" }), "elm"],
  ["a card has come to need an input", wood({ inputs: { age: { max: 9 } }, bonus: { expr: "self.age" } }), "elm"],
  ["a hand has come to need an input", wood({}, { inputs: { coins: { max: 9 } }, rules: { purse: "coins" } }), "coins"],
])("a build fails when %s", async (_, changed, name) => {
  const { root, write } = app({ "tsconfig.json": TSCONFIG, ...wood({}) });
  await BUNDLERS.esbuild.build(root, {});
  write(changed);
  await expect(BUNDLERS.esbuild.build(root, {})).rejects.toThrow(`${STALE} about "${name}"`);
});

test("a project without TypeScript is never stopped by its types", async () => {
  const { root, write, read } = app({});
  await BUNDLERS.Vite.build(root, {});
  write(withoutElm);
  await BUNDLERS.Vite.build(root, {});
  expect(read(TYPES)).not.toContain('"elm"');
});

test("`vitest run` between tsc and the build does not renew stale types in silence", () => {
  const { write, node, link } = app();
  link("vitest");
  write({
    "vite.config.js": 'import tanteo from "tanteo/vite"; export default { plugins: [tanteo()] };',
    "oak.test.js": `import { expect, test } from "vitest";
      import { score } from "./src/game.json";
      test("oak", () => expect(score(["oak"])).toBe(1));`,
  });
  const vitest = () => node("node_modules/vitest/vitest.mjs", "run");
  expect(vitest().status).toBe(0);
  write(withoutElm);
  expect(vitest()).toMatchObject({ status: 1, stderr: expect.stringContaining(STALE) });
});

test("`vite build` gives the message without a stack of the plugin's", () => {
  const { write, node, link, tanteo } = app();
  link("vite");
  tanteo("types", "src");
  write({
    ...withoutElm,
    "vite.config.js": 'import tanteo from "tanteo/vite"; export default { plugins: [tanteo()] };',
  });
  const { stderr } = node("node_modules/vite/bin/vite.js", "build", "--ssr", "src/main.js");
  expect(stderr).toContain(STALE);
  expect(stderr).not.toMatch(/at .*dist.(chunks|plugin).(?!node)/);
});

test("webpack's cache on disk does not hide types that were checked out stale", async () => {
  const { root, write, read, path } = app();
  const build = () =>
    BUNDLERS.webpack.build(root, {}, { cache: { type: "filesystem", cacheDirectory: path("cache") } });
  await build();
  await build();
  write({ [TYPES]: read(TYPES).replace('"elm"', '"elm" | "ash"') });
  await expect(build()).rejects.toThrow(STALE);
});

describe("tanteo types", () => {
  test("writes what the plugin does, with mods, and --check tells when that is stale", async () => {
    const { root, tanteo, write, read, path, snapshot } = app({ "tsconfig.json": TSCONFIG, ...tallOaks() });
    write({ "tall oaks/data/game.json": { boxes: [{ name: "base", cards: [{ id: "ash", points: 1 }] }] } });
    const types = (...more) => tanteo("types", "src", "--mod", "tall oaks", ...more);
    expect(types("--check")).toMatchObject({ status: 1, stderr: expect.stringContaining("game.d.json.ts") });
    expect(existsSync(path(TYPES))).toBe(false);
    expect(types().status).toBe(0);
    expect(read(TYPES)).toContain('"ash"');

    const before = snapshot("src");
    await BUNDLERS.Vite.build(root, { games: [{ game: "src", mods: ["tall oaks"] }] });
    expect(types("--check").status).toBe(0);
    expect(snapshot("src")).toEqual(before);
    write(withoutElm);
    expect(types("--check").status).toBe(1);
  });

  test("serves games of one name, and writes nothing if any has an error", () => {
    const game = (points) => ({ game: "Wood", boxes: [{ name: "base", cards: [{ id: "oak", points }] }] });
    const { tanteo, write, snapshot } = project({ "a/wood.json": game(1), "b/wood.json": game("many") });
    expect(tanteo("types", "a/wood.json", "b/wood.json").stderr).toMatch(/b.wood\.json:\d+:/);
    expect(Object.keys(snapshot("."))).toHaveLength(2);
    write({ "b/wood.json": game(2) });
    expect(tanteo("types", "a/wood.json", "b/wood.json").status).toBe(0);
    expect(Object.keys(snapshot("."))).toEqual(expect.arrayContaining(["a/wood.d.json.ts", "b/wood.d.json.ts"]));
  });

  test("keeps a file that it did not write, and writes nothing into the package", () => {
    const { tanteo, read } = app({ [TYPES]: "// mine" });
    expect(tanteo("types", "src")).toMatchObject({ status: 1, stderr: expect.stringContaining("not generated") });
    expect(read(TYPES)).toBe("// mine");
    expect(tanteo("types", "skyjo")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("tanteo/games/skyjo"),
    });
  });
});
