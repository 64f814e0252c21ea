// The package as it is published, in a project that has nothing else.
import { readFileSync, rmSync } from "node:fs";
import { publint } from "publint";
import { expect, test } from "vitest";
import { packagePath } from "../../disk/package.js";
import { project, TSC } from "../cli/project.js";

const STRICT = {
  strict: true,
  noUncheckedIndexedAccess: true,
  exactOptionalPropertyTypes: true,
  noUnusedLocals: true,
  verbatimModuleSyntax: true,
  target: "es2023",
  rootDir: "src",
  outDir: "app",
};

const FILES = {
  "package.json": { private: true, type: "module" },
  "nodenext.json": { compilerOptions: { ...STRICT, module: "nodenext" }, include: ["src"] },
  "bundler.json": {
    compilerOptions: { ...STRICT, module: "preserve", moduleResolution: "bundler", noEmit: true },
    include: ["src"],
  },
  "src/own.ts": `
    import { score, type CardId } from "./games/orchard/index.js";
    const hand: CardId[] = ["apple", "apple", "bee"];
    console.log(score(hand));
    // @ts-expect-error
    export const mistyped = () => score(["aple"]);`,
  "src/entries.ts": `
    import { compile } from "tanteo";
    import tanteo from "tanteo/esbuild";
    import { score } from "tanteo/games/fantasy-realms";
    import { TanteoError } from "tanteo/runtime";
    const { diagnostics } = await compile({ name: "empty", game: { path: "empty.json", text: "[]" } });
    console.log(score(["king", "queen", "knights"]), diagnostics[0]?.severity, tanteo().name, TanteoError.name);`,
};

test("the tarball installs, builds a game that type-checks and scores, and is not needed by the app", async () => {
  const { run, node, path, root } = project(FILES);
  const passes = (result: ReturnType<typeof run>) => {
    expect(result, result.stdout + result.stderr).toMatchObject({ status: 0 });
    return result.stdout;
  };

  const packed = passes(run("npm", ["pack", packagePath(), "--ignore-scripts", "--json", "--pack-destination", root]));
  const [{ filename, files }] = JSON.parse(packed);
  expect(files.filter(({ path }) => /^(tests|bench|docs)\/|\.test\./.test(path))).toEqual([]);
  const tarball = new Uint8Array(readFileSync(path(filename))).buffer;
  expect((await publint({ pack: { tarball }, strict: true })).messages).toEqual([]);

  passes(run("npm", ["install", "--save-dev", "--prefer-offline", "--no-audit", path(filename)]));
  const tanteo = (...args: string[]) => passes(run(path("node_modules/.bin/tanteo"), args));
  tanteo("init", "orchard");
  tanteo("build", "orchard", "--out", "src/games");
  expect(tanteo("score", "orchard", "apple", "bee")).toMatch(/Total +6\n/);
  expect(tanteo("test", "sushi-go")).toContain("examples passed");
  tanteo("pad", "orchard", "--out", "site");
  expect(JSON.parse(tanteo("search", "orchard", "--size", "1", "--json")).max).toBe(9);

  passes(node(TSC, "-p", "bundler.json"));
  passes(node(TSC, "-p", "nodenext.json"));
  expect(passes(node("app/entries.js"))).toBe("74 error tanteo TanteoError\n");
  expect(passes(node("-p", 'require("tanteo/schema.json").type'))).toBe("object\n");

  rmSync(path("node_modules"), { recursive: true });
  expect(passes(node("app/own.js"))).toBe("11\n");
});

test("the lockfile names no registry", () => {
  expect(readFileSync(packagePath("package-lock.json"), "utf8")).not.toContain('"resolved"');
});
