// npm run fuzz -- [NAME...] [--seed N] [--runs N]
// Runs the properties for longer, on a fresh seed. A name picks a test file, such as `defs`.
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { Command } from "commander";
import { integerBetween } from "../../cli/commands/options.js";
import { projectPath } from "../support/paths.js";

const MOST = 2 ** 31 - 1;
const program = new Command("npm run fuzz --")
  .argument("[name...]", "the files of tests/properties to run; the default is all")
  .option("--seed <n>", "repeat an earlier run", integerBetween(0, MOST))
  .option("--runs <n>", "how many times as many cases as in `npm test`", integerBetween(1, MOST), 10)
  .parse();
const { seed = randomInt(MOST), runs } = program.opts();

const again = `Seed ${seed}. To repeat: npm run fuzz -- ${[...program.args, "--seed", seed, "--runs", runs].join(" ")}`;
console.log(again);
const files = (program.args.length > 0 ? program.args : [""]).map((name) => `tests/properties/${name}`);
const { status } = spawnSync(process.execPath, [projectPath("node_modules/vitest/vitest.mjs"), "run", ...files], {
  cwd: projectPath(""),
  env: { ...process.env, TANTEO_SEED: String(seed), TANTEO_RUNS: String(runs) },
  stdio: "inherit",
});
console.log(again);
process.exitCode = status ?? 1;
