import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../disk/package.js";
import { TSC } from "../cli/project.js";

const compilerOptions = {
  module: "preserve",
  target: "es2023",
  strict: true,
  noUncheckedIndexedAccess: true,
  exactOptionalPropertyTypes: true,
  allowArbitraryExtensions: true,
  skipLibCheck: true,
  noEmit: true,
  types: ["node"],
  typeRoots: [packagePath("node_modules", "@types")],
};

/** What tsc says of a page's TypeScript examples, in the folder where the page was followed. */
export function exampleErrors(folder: string, files: readonly string[]): string {
  if (files.length === 0) return "";
  writeFileSync(join(folder, "examples.tsconfig.json"), JSON.stringify({ compilerOptions, files }));
  const args = [TSC, "--project", "examples.tsconfig.json", "--pretty", "false"];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  return stdout + stderr;
}
