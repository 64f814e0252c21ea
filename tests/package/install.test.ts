// The package as it is published, in a project that has nothing else. `npm run toolchains` goes on from here.
import { lstatSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { expect, test } from "vitest";
import { bundledGames, packagePath } from "../../disk/index.js";
import { project, TSC } from "../cli/project.js";

const STRICT = { strict: true, target: "es2023", module: "nodenext", rootDir: "src", outDir: "app" };

const FILES = {
  "package.json": { private: true, type: "module" },
  "tsconfig.json": { compilerOptions: STRICT, include: ["src"] },
  "src/own.ts": `
    import { score, type CardId } from "./games/orchard/index.js";
    const hand: CardId[] = ["apple", "apple", "bee"];
    console.log(score(hand));
    // @ts-expect-error
    export const mistyped = () => score(["aple"]);`,
  "src/entries.ts": `
    import { compile, type GameFile } from "tanteo";
    import { score } from "tanteo/games/fantasy-realms";
    import { TanteoError } from "tanteo/runtime";
    import { search } from "tanteo/search";
    import { refusal } from "./required.cjs";
    const game: GameFile = { game: "Gems", boxes: [{ name: "base", cards: ["cards.csv", { id: "gem", points: 1 }] }] };
    // @ts-expect-error
    export const mistyped: GameFile = { game: "Gems", boxes: [{ name: "base", cards: [{ id: "gem", pionts: 1 }] }] };
    const { diagnostics } = await compile({ name: "gems", game: { path: "gems.json", text: JSON.stringify(game) } });
    const { max } = await search(import.meta.resolve("tanteo/games/fantasy-realms"), { size: 1, threads: 2 });
    console.log(score(["king", "queen", "knights"]), diagnostics[0]?.severity, max, refusal() instanceof TanteoError);`,
  // By itself, as an import of tanteo/runtime in any file would hide a fault.
  "library/tsconfig.json": { compilerOptions: { ...STRICT, rootDir: ".", declaration: true } },
  "library/index.ts": `
    import { explain } from "tanteo/games/fantasy-realms";
    export const inferred = explain(["king"]);`,
  "src/required.cts": `
    import { score } from "tanteo/games/fantasy-realms";
    export function refusal(): unknown {
      try { return score(["king", "king"]); } catch (error) { return error; }
    }`,
};

test("the tarball is light and well formed, builds a game that type-checks and scores, and is not needed by the app", async () => {
  const { run, node, path, root } = project(FILES);
  const passes = (result) => {
    expect(result.status, result.stdout + result.stderr).toBe(0);
    return result.stdout;
  };

  const packed = passes(run("npm", ["pack", packagePath(), "--ignore-scripts", "--json", "--pack-destination", root]));
  const [{ filename, files }] = JSON.parse(packed);
  expect(files.filter(({ path }) => /^(tests|bench|docs)\/|\.test\./.test(path))).toEqual([]);
  const tarball = new Uint8Array(readFileSync(path(filename))).buffer;
  expect((await publint({ pack: { tarball }, strict: true })).messages).toEqual([]);
  const games = bundledGames().map((name) => `games/${name}`);
  passes(
    run(packagePath("node_modules", ".bin", "attw"), [
      filename,
      "--no-definitely-typed",
      "--include-entrypoints",
      ...games,
    ]),
  );

  passes(run("npm", ["install", "--save-dev", "--prefer-offline", "--no-audit", path(filename)]));
  const installed = readdirSync(path("node_modules"), { recursive: true, encoding: "utf8" });
  const onDisk = installed.map((name) => lstatSync(join(path("node_modules"), name)).blocks * 512);
  expect(onDisk.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(50e6);
  expect(installed.filter((name) => /\.(node|exe)$|esbuild$/.test(name))).toHaveLength(1);

  const tanteo = (...args) => passes(run(path("node_modules/.bin/tanteo"), args));
  tanteo("init", "orchard");
  tanteo("build", "orchard", "--out", "src/games");
  expect(tanteo("score", "orchard", "apple", "bee")).toMatch(/Total +6\n/);
  expect(tanteo("test", "sushi-go")).toContain("examples passed");
  tanteo("pad", "orchard", "--out", "site");
  // The bundler passes over a library that it cannot find.
  const libraries = ["@noble/ciphers", "@noble/hashes", "partysocket", "preact", "tanteo", "uqr"];
  expect(readFileSync(path("site/LICENSES.txt"), "utf8").match(/(?<=^## )\S+/gm)).toEqual(libraries);
  tanteo("studio", "orchard", "--out", "site/write");
  expect(JSON.parse(tanteo("search", "orchard", "--size", "1", "--json")).max).toBe(9);

  passes(node(TSC));
  passes(node(TSC, "-p", "library"));
  expect(passes(node("app/entries.js"))).toBe("74 error 52 true\n");
  const required = 'require("tanteo/mod-schema.json").type + " " + require("tanteo/esbuild").default().name';
  expect(passes(node("-p", required))).toBe("object tanteo\n");

  rmSync(path("node_modules"), { recursive: true });
  expect(passes(node("app/own.js"))).toBe("11\n");
});

test("the lockfile names no registry", () => {
  expect(readFileSync(packagePath("package-lock.json"), "utf8")).not.toContain('"resolved"');
});
