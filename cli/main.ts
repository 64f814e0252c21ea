// The `tanteo` command. Exit status: 0, 1 for bad input, 2 for bad usage.
import { readFileSync } from "node:fs";
import Module from "node:module";
import { Command, CommanderError } from "commander";
import { commands } from "./commands/index.js";
import { packagePath } from "../disk/index.js";
import { UsageError } from "./errors.js";
import { printError, safe } from "./reports/terminal.js";

async function run(): Promise<void> {
  const manifest = readFileSync(packagePath("package.json"), "utf8");
  const { version, description } = JSON.parse(manifest) as { version: string; description: string };
  const program = new Command("tanteo")
    .description(description)
    .version(version)
    .exitOverride()
    .showHelpAfterError("Add --help for the options.")
    .configureOutput({ outputError: (text, write) => write(text.split("\n").map(safe).join("\n")) });

  const named = commands.get(process.argv[2] ?? "");
  for (const load of named ? [named] : commands.values()) (await load()).register(program);
  await program.parseAsync();
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  printError(error);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no fault.
  if (error.code !== "EPIPE") fail(error);
  process.exit();
});
// Results can still be delivered when nobody reads the notes.
process.stderr.on("error", () => {});

// From Node 22 on, this keeps the compiled form of everything that is loaded from here.
(Module as { enableCompileCache?: () => void }).enableCompileCache?.();

/** Tests call it again, to run one command after another without loading all anew. */
export const main = (): void => void run().catch(fail);

main();
