import { existsSync, readdirSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import * as vite from "vite";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { brokenGrove, grove, lineOfMistake, project, tallOaks, TSC } from "../cli/project.js";
import { BUNDLERS, viteOptions } from "./bundlers.js";

const app = (more = {}) =>
  project({
    "package.json": { type: "module" },
    "src/grove/game.json": grove(),
    "src/wood.json": grove(1),
    "src/settings.json": { plain: true },
    ...tallOaks(),
    "src/main.js": `
      import { score, TanteoError } from "./grove/game.json";
      import * as wood from "./wood.json";
      import settings from "./settings.json";
      const foreign = new wood.TanteoError("bad-hand", "") instanceof TanteoError;
      console.log(score(["oak", "owl"]), wood.score(["oak"]), foreign, settings.plain);`,
    ...more,
  });

const withMod = { games: [{ game: "src/wood.json", mods: ["tall oaks"] }] };
const poll = (get) => expect.poll(get, { timeout: 30_000, interval: 150 });

describe.each(Object.entries(BUNDLERS))("%s", (_, { build, watch }) => {
  test("compiles games, with their mods, and leaves other JSON alone", async () => {
    const { root, node, read, path } = app();
    await build(root, { ...withMod, types: false });
    expect(node("dist/main.js").stdout).toBe("10 10 true true\n");
    expect(read("dist/main.js")).not.toMatch(/multiply"?:/);
    expect(existsSync(path("src/wood.d.json.ts"))).toBe(false);
  });

  test("shows an error at its place in the JSON", async () => {
    const { root } = app({ "src/grove/game.json": brokenGrove });
    const { message } = await build(root, withMod).catch((error) => error);
    expect(message).toMatch(new RegExp(`grove.game\\.json:${lineOfMistake}:`));
    expect(message).toContain('Did you mean "points"?');
  });

  test("refuses a game that is listed twice, once without its mod", async () => {
    const games = ["src/wood.json", ...withMod.games];
    await expect(build(app().root, { games })).rejects.toThrow("src/wood.json is listed twice");
  });

  test("follows a mod's new files and a spreadsheet, also through a mistake", async () => {
    const { root, write, node } = project({
      "package.json": { type: "module" },
      "src/game.json": { game: "Wood", boxes: [{ name: "base", cards: ["cards.csv"] }] },
      "src/cards.csv": "id,points\noak,1\nelm,2\n",
      "tall oaks/modinfo.json": { title: "Tall oaks" },
      "tall oaks/texts/en.json": { cards: { oak: "Oak" } },
      "src/main.js": `import { score, cardName } from "./game.json"; console.log(score(["oak", "elm"]), cardName("oak", "de"));`,
    });
    const built = vi.fn();
    onTestFinished(await watch(root, { games: [{ game: "src", mods: ["tall oaks"] }], types: false }, built));
    const printed = () => poll(() => node("dist/main.js").stdout);
    async function change(files) {
      // A watcher starts to listen a moment after its build ends.
      await setTimeout(300);
      built.mockClear();
      write(files);
      await poll(() => built).toHaveBeenCalled();
    }

    await printed().toBe("3 Oak\n");
    await change({ "tall oaks/texts/de.json": { cards: { oak: "Eiche" } } });
    await printed().toBe("3 Eiche\n");
    await change(tallOaks(20));
    await printed().toBe("22 Eiche\n");
    await change({ "src/cards.csv": "id,points\noak,1\nelm,many\n" });
    await change({ "src/cards.csv": "id,points\noak,1\nelm,4\n" });
    await printed().toBe("24 Eiche\n");
  });
});

test.each([
  [{ mods: ["tall oaks"] }, '"mods" goes beside the game'],
  [{ games: [{ game: "src/wood.json", mod: ["tall oaks"] }] }, 'games[0] cannot have "mod". Did you mean "mods"?'],
  [{ games: [{ game: "src/wood.json", mods: "tall oaks" }] }, "games[0] must be a path, or of the form"],
  [{ games: "src/wood.json" }, '"games" must be a list'],
  [{ only: "score" }, '"only" must be a list'],
  [{ games: [{ game: "src/wood.json", only: ["score"] }] }, '"only" goes beside "games"'],
  [["src/wood.json"], "the options must be an object"],
])("the options %j are refused", (options, message) => {
  expect(() => viteOptions(".", options)).toThrow(message);
});

test.each(["Vite", "esbuild", "webpack", "Rspack"])(
  "%s compiles a game that is imported by a template",
  async (name) => {
    const { root, node } = app({
      "src/main.js": "import(`./${process.argv[2]}/game.json`).then(({ score }) => console.log(score(['oak'])));",
    });
    await BUNDLERS[name].build(root, { types: false });
    expect(node("dist/main.js", "grove").stdout).toBe("5\n");
  },
);

test("webpack's cache on disk gives the same game again, and notices a change to a mod or to the options", async () => {
  const { root, node, write, path } = app();
  async function printed(options) {
    const cache = { type: "filesystem", cacheDirectory: path("cache") };
    await BUNDLERS.webpack.build(root, { ...options, types: false }, { cache });
    return node("dist/main.js").stdout;
  }
  expect(await printed(withMod)).toBe("10 10 true true\n");
  expect(await printed(withMod)).toBe("10 10 true true\n");
  write(tallOaks(20));
  expect(await printed(withMod)).toBe("10 20 true true\n");
  expect(await printed({ games: ["src/wood.json"] })).toBe("10 1 true true\n");
});

test("Rollup's cache serves a new instance of the plugin", async () => {
  const { root, node, write } = app();
  const { cache } = await BUNDLERS.Rollup.build(root, withMod);
  write(tallOaks(20));
  await BUNDLERS.Rollup.build(root, withMod, { cache });
  expect(node("dist/main.js").stdout).toBe("10 20 true true\n");
});

test("Vite compiles a game in a worker, by an alias", async () => {
  const { root, node, path } = app({
    "index.html": '<script type="module" src="/src/main.js"></script>',
    "src/main.js": 'new Worker(new URL("./worker.js", import.meta.url), { type: "module" });',
    "src/worker.js": 'import { score } from "@/wood.json"; console.log(score(["oak"]));',
  });
  await vite.build({ ...viteOptions(root, withMod, { lib: false }), resolve: { alias: { "@": path("src") } } });
  const worker = readdirSync(path("dist/assets")).find((name) => name.startsWith("worker"));
  expect(node(`dist/assets/${worker}`).stdout).toBe("10\n");
});

test("an imported game has its own types, and an app that only scores ships no texts", async () => {
  const compilerOptions = { strict: true, module: "preserve", allowArbitraryExtensions: true, noEmit: true };
  const use = (card) => `import { score } from "./grove/game.json"; console.log(score(["${card}"]));`;
  const { root, write, node, read } = app({
    "tsconfig.json": { compilerOptions, include: ["src"] },
    "src/main.js": 'import "./use.ts";',
    "src/use.ts": use("oak"),
  });
  await BUNDLERS.Vite.build(root, {});
  expect(read("dist/main.js")).not.toContain("Roble");
  expect(node(TSC)).toMatchObject({ status: 0, stdout: "" });
  write({ "src/use.ts": use("wormm") });
  expect(node(TSC).stdout).toContain(`Did you mean '"worm"'?`);
});

test("a declaration file that Tanteo did not write is kept", async () => {
  const { root, read } = app({ "src/wood.d.json.ts": "// mine" });
  await expect(BUNDLERS.esbuild.build(root, withMod)).rejects.toThrow("was not generated by Tanteo");
  expect(read("src/wood.d.json.ts")).toBe("// mine");
});

describe("Vite's development server", () => {
  async function serve(root, more = {}) {
    const server = await vite.createServer({
      ...viteOptions(root, withMod),
      server: { middlewareMode: true, ws: false, ...more },
    });
    onTestFinished(() => server.close());
    return server;
  }

  test("hot-reloads a game and its mods, also after a mistake", async () => {
    const { root, write } = app({
      "src/wood.json": brokenGrove,
      "src/hot.js": `export { score, cardName } from "./wood.json"; import.meta.hot.accept();`,
    });
    const server = await serve(root);
    const runner = vite.createServerModuleRunner(server.environments.ssr, { hmr: { logger: false } });
    onTestFinished(() => runner.close());
    const game = () => runner.import("/src/hot.js");

    await expect(game()).rejects.toThrow("pionts");
    const send = vi.spyOn(server.environments.ssr.hot, "send");
    write({ "src/wood.json": grove() });
    await poll(() => send.mock.calls.flat()).toContainEqual({ type: "full-reload" });
    await poll(async () => (await game()).score(["oak"])).toBe(10);
    write(tallOaks(20));
    await poll(async () => (await game()).score(["oak"])).toBe(20);
    write({ "tall oaks/texts/de.json": { cards: { oak: "Eiche" } } });
    await poll(async () => (await game()).cardName("oak", "de")).toBe("Eiche");
  });

  test("gives the new rules at the next request, when hot reloading is off", async () => {
    const { root, write } = app({ "src/plain.js": 'export { score } from "./wood.json";' });
    const server = await serve(root, { hmr: false });
    const points = async () => (await server.ssrLoadModule("/src/plain.js")).score(["oak"]);
    expect(await points()).toBe(10);
    write(tallOaks(20));
    await poll(points).toBe(20);
  });

  test("gives a browser the games that the app imports, and compiles no other", async () => {
    const { root, path } = app({ "src/unused/game.json": grove() });
    const { client } = (await serve(root)).environments;
    const { code } = await client.transformRequest("/src/main.js");
    const [, id] = /"\/@id\/__x00__([^"]+)"/.exec(code);
    expect((await client.transformRequest(`\0${id}`)).code).toContain("function score(");
    await client.transformRequest("/src/unused/game.json");
    expect(existsSync(path("src/unused/game.d.json.ts"))).toBe(false);
  });
});
