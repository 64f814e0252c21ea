// The compiler as it is published: bundled, and with only a part of ts-morph.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { compile } from "../../compiler/index.js";
import { bundledGames, locateGame, packagePath, readSource } from "../../disk/index.js";
import { scannerOf, withoutLibFiles } from "../../scripts/package/ts-morph.js";
import { grove, project } from "../cli/project.js";
import { sourceOf } from "../support/compile.js";

test("it runs in a browser, and writes what its source does", async () => {
  const entryPoints = [packagePath("dist", "compiler", "index.js")];
  const [{ text }] = buildSync({ entryPoints, bundle: true, globalName: "tanteo", write: false }).outputFiles;
  const published = runInNewContext(`${text}; tanteo`, { TextEncoder, TextDecoder });
  const source = await readSource(locateGame("cascadia"));
  const [{ text: expected }] = (await compile(source, { format: false })).files;
  expect((await published.compile(source, { format: false })).files[0].text).toBe(expected);

  const { files } = await published.compile(sourceOf(grove()), { emit: "js" });
  expect(files.map(({ path }) => path)).toEqual(["game/index.js", "game/package.json"]);
  const { score } = await import(`data:text/javascript,${encodeURIComponent(files[0].text)}`);
  expect(score(["oak", "owl"])).toBe(10);
  for (const options of [{ emit: "cjs" }, { emit: "js", declarations: true }])
    await expect(published.compile(sourceOf(grove()), options)).rejects.toThrow("In a browser");
});

// The other tests run the whole of ts-morph. Its scanner reads names and strings, so these are odd ones.
const ids = ["árbol", "木", "🌳", "a b", "1st", "class", "`${x}`", 'it\'s "so"', "/* a */", "a\\b"];
const odd = { game: "Odd", boxes: [{ name: "base", cards: ids.map((id) => ({ id, type: id, points: 1 })) }] };

test.each([...bundledGames(), "odd"])("the part of ts-morph prints %s as the whole does", async (name) => {
  const published = await import(packagePath("dist", "compiler", "index.js"));
  const source = name === "odd" ? sourceOf(odd) : await readSource(locateGame(name));
  const options = { format: false, runtimeImport: "tanteo/runtime" };
  const { files } = await compile(source, options);
  expect(files).not.toEqual([]);
  expect((await published.compile(source, options)).files).toEqual(files);
});

test("the build stops if an update of ts-morph moves what is cut", () => {
  const read = (name) => readFileSync(packagePath("node_modules", "@ts-morph", "common", "dist", name), "utf8");
  const [typescript, common] = [read("typescript.js"), read("ts-morph-common.js")];
  expect(() => scannerOf(typescript.replace("compiler/core.ts", "compiler/base.ts"))).toThrow("0 parts named core.ts");
  expect(() => withoutLibFiles(common.replace("const libFiles", "var libFiles"))).toThrow("ts-morph has changed");
});

test.each([
  ["js", undefined],
  ["cjs", undefined],
  ["js", "tanteo/runtime"],
  ["cjs", "tanteo/runtime"],
])("emit %s, with the runtime from %s, runs in an app of the other format", async (emit, runtimeImport) => {
  const { files } = await compile(sourceOf(grove()), { emit, runtimeImport });
  const { node, link } = project({
    ...Object.fromEntries(files.map(({ path, text }) => [path, text])),
    "package.json": { type: emit === "js" ? "commonjs" : "module" },
    "app.mjs": 'import { score } from "./game/index.js"; console.log(score(["oak", "owl"]));',
  });
  link();
  expect(files.map(({ path }) => path)).toContain("game/index.d.ts");
  expect(node("app.mjs")).toEqual({ status: 0, stdout: "10\n", stderr: "" });
});
