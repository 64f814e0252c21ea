import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../disk/package.js";
import { project } from "../cli/project.js";

const LAYERS = {
  "runtime/a.ts": { allowed: ["./b.js"], refused: ["node:fs", "acorn", "../compiler/index.js"] },
  "generated/g/a.ts": {
    allowed: ["./b.js", "../../runtime/index.js"],
    refused: ["node:fs", "tanteo", "../other/index.js", "../../compiler/index.js"],
  },
  "compiler/lower/a.ts": {
    allowed: ["acorn", "../../runtime/api.js"],
    refused: ["node:fs", "fs", "../../cli/main.js", "../../generated/g/index.js"],
  },
  "cli/a.ts": {
    allowed: ["node:fs", "../compiler/compile.js", "../disk/index.js"],
    refused: ["../generated/g/index.js", "../disk/write.js", "../plugin/index.js", "../pad/build/site.js"],
  },
  "plugin/a.ts": { allowed: ["../disk/index.js"], refused: ["../cli/errors.js", "../disk/source.js"] },
  "disk/a.ts": { allowed: ["../compiler/marker.js"], refused: ["../cli/errors.js"] },
  "search/a.ts": { allowed: ["../runtime/api.js"], refused: ["../compiler/index.js", "../disk/index.js"] },
  "studio/ui/a.ts": {
    allowed: ["../../pad/main.js", "../../lsp/index.js"],
    refused: ["node:fs", "../server/site.js", "../../disk/index.js"],
  },
  "studio/server/a.ts": { allowed: ["node:fs", "../../disk/index.js"], refused: ["../../cli/errors.js"] },
  "pad/ui/a.ts": { allowed: [], refused: ["../../studio/main.js"] },
  "pad/a.ts": { allowed: ["preact", "../runtime/api.js"], refused: ["../compiler/index.js", "tanteo/games/g"] },
};

test("the linter lets imports run one way only", () => {
  const { write, node } = project({ ".oxlintrc.json": readFileSync(packagePath(".oxlintrc.json"), "utf8") });
  const expected = Object.entries(LAYERS).flatMap(([file, { allowed, refused }]) => {
    write({ [file]: [...refused, ...allowed].map((from) => `export * from "${from}";`).join("\n") });
    return refused.map((_, i) => `${file}:${i + 1}`);
  });
  const { stdout } = node(packagePath("node_modules", "oxlint", "bin", "oxlint"), "--format", "unix");
  expect(new Set(stdout.match(/^\S+\.ts:\d+/gm))).toEqual(new Set(expected));
});

test("the linter refuses a circle of imports, even of types alone", () => {
  const { node } = project({
    ".oxlintrc.json": readFileSync(packagePath(".oxlintrc.json"), "utf8"),
    "search/a.ts": 'import type { B } from "./b.js";\nexport interface A { b: B }',
    "search/b.ts": 'import type { A } from "./a.js";\nexport interface B { a: A }',
  });
  const { stdout } = node(packagePath("node_modules", "oxlint", "bin", "oxlint"), "--format", "unix");
  expect(stdout.match(/no-cycle/g)).toHaveLength(2);
});
