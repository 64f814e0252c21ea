// Runs tsc on generated modules as apps would.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { projectPath, readJson } from "./paths.js";

const { compilerOptions: OUTPUT } = readJson(projectPath("tsconfig.output.json"));
const BASE = { target: "es2022", lib: ["es2022"], types: [], noEmit: true };
const STRICT = {
  strict: true,
  noUncheckedIndexedAccess: true,
  exactOptionalPropertyTypes: true,
  noUnusedLocals: true,
  verbatimModuleSyntax: true,
};

const MODES = {
  nodenext: { ...STRICT, module: "nodenext" },
  strictest: { ...STRICT, ...OUTPUT, noUnusedParameters: true, module: "esnext", moduleResolution: "bundler" },
  // What ts-jest and ts-loader take when they are given no settings.
  lax: { strict: false, module: "nodenext" },
};

/**
 * tsc's errors, one line each, for `{ path, text }` files: the output of any number of games with different names,
 * and any code that uses them, such as `use.ts` importing `./game/index.js`. The runtime is added.
 */
export function typeErrors(files, modes = ["strictest", "lax"]) {
  const folder = mkdtempSync(join(tmpdir(), "tanteo-tsc-"));
  try {
    cpSync(projectPath("runtime"), join(folder, "tanteo-runtime"), {
      recursive: true,
      filter: (path) => !path.endsWith(".test.ts"),
    });
    for (const { path, text } of [...files, { path: "package.json", text: '{ "type": "module" }' }]) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    return modes.flatMap((mode) => runTsc(folder, MODES[mode]).map((line) => `${mode}: ${line}`));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function runTsc(folder, mode) {
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions: { ...BASE, ...mode } }));
  const tsc = projectPath("node_modules/typescript/bin/tsc");
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, "--pretty", "false"], {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const errors = stdout.split("\n").filter((line) => /error TS\d+/.test(line));
  if (status !== 0 && errors.length === 0) throw new Error(`tsc failed to run: ${stdout}${stderr}`);
  return errors;
}
