import { lstatSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import type { Command } from "commander";
import { InputError, packagePath, readIfPresent, writeAll } from "../../disk/index.js";
import { folderName } from "./options.js";
import { starterExamples, starterGame, starterSheet } from "../games/starter.js";
import { printNote } from "../reports/terminal.js";

export function register(program: Command): void {
  program
    .command("init")
    .description("start a new game: a small one that works, with examples")
    .argument("<name>", "the folder to make, whose name is the game's id", folderName)
    .option("--csv", "keep the cards in a spreadsheet, cards.csv")
    .action(init);
}

/** The project's own link to the package outlasts the place that a package manager gives one version of it. */
function schemaFrom(folder: string): string {
  const installed = resolve("node_modules", "tanteo", "dist", "schema.json");
  const schema = readIfPresent(installed) === undefined ? packagePath("dist", "schema.json") : installed;
  return relative(folder, schema).split(sep).map(encodeURIComponent).join("/");
}

function init(folder: string, { csv = false }: { csv?: boolean }): void {
  const files = [
    {
      path: join(folder, "game.json"),
      text: starterGame(basename(resolve(folder)).normalize(), schemaFrom(folder), csv),
    },
    ...(csv ? [{ path: join(folder, "cards.csv"), text: starterSheet }] : []),
    { path: join(folder, "examples.json"), text: starterExamples },
  ];
  const taken = files.find(({ path }) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken) throw new InputError(`${taken.path} already exists, so nothing was written. Choose another name.`);
  writeAll(files);

  const game = /^[\w./-]+$/.test(folder) ? folder : JSON.stringify(folder);
  printNote(`Wrote ${new Intl.ListFormat("en-GB").format(files.map(({ path }) => path))}. Next:`);
  printNote(`  npx tanteo score ${game} apple apple bee`);
  printNote(`  npx tanteo test ${game}`);
  printNote(`  npx tanteo build ${game} --out src/games`);
}
