// npm run bench -- [NAME...] [--targets] [--seed N] [--list]
// Prints a Markdown table, and exits with 1 if a target is missed. A name picks the rows that have those parts in
// theirs: `score/ids`, `size`, `everdell`, `tallies`.
import { availableParallelism, cpus } from "node:os";
import { Command } from "commander";
import { messageOf } from "../disk/errors.js";
import { integerBetween } from "../cli/commands/options.js";
import { commandRows } from "./commands.js";
import { settings } from "./dealer.js";
import { editorRows } from "./editor.js";
import { exportRows } from "./exports.js";
import type { Row } from "./measure.js";
import { passRows } from "./passes.js";
import { positionRows } from "./positions.js";
import { phrasingRows } from "./phrasings.js";
import { plainRows } from "./plain/rows.js";
import { rivalRows } from "./rivals.js";
import { scaleRows } from "./scale.js";
import { scoringRows } from "./scoring.js";
import { searchRows } from "./search.js";
import { sizeRows } from "./size.js";
import { studioRows } from "./studio.js";
import { tableRows } from "./tables.js";

const ALL = [
  scoringRows,
  phrasingRows,
  plainRows,
  rivalRows,
  sizeRows,
  scaleRows,
  exportRows,
  positionRows,
  commandRows,
  editorRows,
  tableRows,
  studioRows,
  searchRows,
  passRows,
].flat();

/** A name that starts some rows' names means those alone, so that `score` is not every row that calls it. */
function rowsNamed(name: string): Row[] {
  const starting = ALL.filter((row) => `${row.name}/`.startsWith(`${name}/`));
  return starting.length > 0 ? starting : ALL.filter((row) => `/${row.name}/`.includes(`/${name}/`));
}

function targetOf({ atMost, atLeast }: Row): string {
  return atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : "";
}

const program = new Command("npm run bench --")
  .argument("[name...]", "the rows to run; the default is all")
  .option("--targets", "only rows that have a target")
  .option("--seed <n>", "deal other hands", integerBetween(0, 2 ** 32 - 1), 1)
  .option("--list", "name the rows and run none")
  .parse();
const flags = program.opts<{ targets?: true; seed: number; list?: true }>();
settings.seed = flags.seed;
for (const name of program.args)
  if (rowsNamed(name).length === 0) program.error(`No row is called ${name}. See --list.`);
const named = program.args.length > 0 ? [...new Set(program.args.flatMap(rowsNamed))] : ALL;
const rows = named.filter((row) => !flags.targets || targetOf(row) !== "");

const widths = [Math.max(...rows.map(({ name }) => name.length)), 31, 13, 6];
const printLine = (...cells: string[]): void =>
  console.log(`| ${cells.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join(" | ")} |`);

async function run(row: Row): Promise<void> {
  try {
    const figure = await row.measure();
    if (!figure) return;
    const { value, note = "" } = figure;
    const met = value <= (row.atMost ?? Infinity) && value >= (row.atLeast ?? -Infinity);
    const verdict = met ? (targetOf(row) ? "met" : "") : "MISSED";
    printLine(row.name, `${Number(value.toPrecision(3))} ${row.unit}`, targetOf(row), verdict, note);
    if (!met) process.exitCode = 1;
  } catch (error) {
    printLine(row.name, "", targetOf(row), "FAILED", messageOf(error).split("\n")[0] ?? "");
    process.exitCode = 1;
  }
}

if (flags.list) for (const row of rows) console.log(`${row.name} ${targetOf(row)}`.trim());
else {
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}, seed ${flags.seed}\n`);
  printLine("Row", "Figure", "Target", "", "Note");
  printLine(...[...widths, 4].map((width) => "-".repeat(width)));
  for (const row of rows) await run(row);
}
