// A block marked `from="path"` quotes lines of that file.
import { expect, test } from "vitest";
import { PASSES } from "../../compiler/passes/index.js";
import { projectPath, readText } from "../support/paths.js";

const page = readText(projectPath("docs/architecture.md"));

test("the code that the architecture page quotes is still there", () => {
  const blocks = [...page.matchAll(/^```text from="(.+)"\n([^]*?)\n```$/gm)];
  expect(blocks).not.toEqual([]);
  for (const [, path, lines] of blocks) {
    const file = readText(projectPath(path));
    expect(lines.split("\n").filter((line) => !file.includes(line))).toEqual([]);
  }
});

test("the architecture page lists every pass", () => {
  expect(Object.keys(PASSES).filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
