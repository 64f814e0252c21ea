// Runs the built command, as a game's author would.
import { spawnSync } from "node:child_process";
import { expect } from "vitest";
import { projectPath, readJson } from "../support/paths.js";

export function tanteo(args, cwd = projectPath("")) {
  const command = projectPath(readJson(projectPath("package.json")).bin.tanteo);
  const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], { cwd, encoding: "utf8" });
  return { status, stdout, stderr };
}

export function expectNoDiagnostics(...game) {
  const { status, stdout, stderr } = tanteo(["check", ...game]);
  expect(stdout + stderr).not.toMatch(/\b(warning|error)\b/);
  expect(status).toBe(0);
}

/** `folder` holds the examples.json that `tanteo test` should find. */
export function expectExamplesPass(folder, ...game) {
  const { length } = readJson(projectPath(`${folder}/examples.json`));
  const { status, stdout, stderr } = tanteo(["test", ...game]);
  expect(stdout + stderr).toContain(`${length} of ${length} examples passed`);
  expect(status).toBe(0);
}
