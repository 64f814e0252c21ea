// The compiler as it is published: bundled, and with only a part of ts-morph.
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { compile } from "../../compiler/index.js";
import { locateGame, packagePath, readSource } from "../../disk/index.js";
import { grove, project } from "../cli/project.js";
import { sourceOf } from "../support/compile.js";

test("it runs in a browser, and writes what its source does", async () => {
  const entryPoints = [packagePath("dist", "compiler", "index.js")];
  const [{ text }] = buildSync({ entryPoints, bundle: true, globalName: "tanteo", write: false }).outputFiles;
  const published = runInNewContext(`${text}; tanteo`, { TextEncoder, TextDecoder });
  const source = readSource(locateGame("cascadia"));
  const [{ text: expected }] = (await compile(source, { format: false })).files;
  expect((await published.compile(source, { format: false })).files[0].text).toBe(expected);
  await expect(published.compile(sourceOf(grove()), { emit: "js" })).rejects.toThrow("In a browser");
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
