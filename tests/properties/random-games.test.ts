import { expect, test } from "vitest";
import { reference } from "../reference/index.js";
import { compileGame, loadFiles } from "../support/compile.js";
import { typeErrors } from "../support/typecheck.js";
import { checksFor } from "./agreement/index.js";
import { forAll, timeout } from "./property.js";
import { randomCase } from "./random/case.js";

test("random games agree with the reference interpreter, and their modules pass tsc", { timeout }, async () => {
  const modules = [];
  await forAll(28, randomCase, async ({ file, ...played }) => {
    const files = await compileGame(file, { name: `game${modules.length}` });
    checksFor(file, loadFiles(files), reference(file))(played);
    modules.push(files);
  });
  for (let start = 0; start < modules.length; start += 200)
    expect(typeErrors(modules.slice(start, start + 200).flat())).toEqual([]);
});
