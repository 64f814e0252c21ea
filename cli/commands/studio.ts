import { join } from "node:path";
import { Argument, type Command } from "commander";
import { plural } from "../../compiler/diagnostics/text.js";
import { applyOutput, InputError, locateGame, planOutput, readIfPresent } from "../../disk/index.js";
import type { PackedGame } from "../../studio/model/packed.js";
import { bareGame, starterExamples, starterGame, starterSheet } from "../games/starter.js";
import { printNote, printResult } from "../reports/terminal.js";
import { folderName, portOption } from "./options.js";

/** A browser keeps drafts by address, so the port is the same each time, and a busy one is an error. */
const DEFAULT_PORT = 4748;

export function register(program: Command): void {
  program
    .command("studio")
    .description("write a game in the browser, beside its score pad")
    .addArgument(new Argument("[game]", "a JSON file or a folder with a game.json to edit, or a bundled game to copy"))
    .option("--out <dir>", "write a static site here instead of serving it", folderName)
    .addOption(portOption(DEFAULT_PORT))
    .action(studio);
}

function starter(texts: Readonly<Record<string, string>>): PackedGame {
  const files = Object.entries(texts).map(([path, text]) => ({ path, bytes: Buffer.from(text).toString("base64") }));
  return { name: "my-game", game: "game.json", files };
}

function startersByTitle(): Map<string, PackedGame> {
  const game = (csv: boolean) => ({
    "game.json": starterGame("My game", undefined, csv),
    "examples.json": starterExamples,
  });
  return new Map([
    ["Starter game", starter(game(false))],
    ["Starter with a spreadsheet", starter({ ...game(true), "cards.csv": starterSheet })],
    ["Just one card", starter({ "game.json": bareGame })],
  ]);
}

async function studio(name: string | undefined, { out, port }: { out?: string; port: number }): Promise<void> {
  const game = name === undefined ? undefined : locateGame(name);
  const { GameFolder, isOfStudio, serveStudio, studioFiles } = await import("../../studio/server/index.js");
  // A bundled game's files are the package's, so the author gets a copy.
  const folder = game && !game.bundled ? new GameFolder(game) : undefined;
  const first = folder?.read() ?? game?.name;
  const starters = startersByTitle();

  if (out !== undefined) {
    if (readIfPresent(join(out, "manifest.webmanifest")) !== undefined)
      throw new InputError(
        `${out} holds another site. Give the studio a folder of its own, such as ${join(out, "write")}.`,
      );
    const files = studioFiles({ starters, first });
    applyOutput(planOutput(out, files, isOfStudio));
    return printNote(`The studio is in ${out}: ${plural(files.length, "file")} for any static web host.`);
  }
  const files = studioFiles(folder ? { starters, folder: folder.file } : { starters, first });
  printResult((await serveStudio(files, folder, port)).url);
  const saving = folder ? "Save there writes the game's files." : "Save there downloads the files.";
  printNote(`Open this address in a browser. ${saving} Press Ctrl-C to stop.`);
}
