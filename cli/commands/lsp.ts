import { Option, type Command } from "commander";

export function register(program: Command): void {
  program
    .command("lsp")
    .description("run the language server, for an editor")
    .option("--stdio", "talk over standard input and output, which is the only way")
    // Some editors add it, and the library reads it.
    .addOption(new Option("--clientProcessId <id>").hideHelp())
    .action(async () => (await import("../language-server.js")).serveOverStdio());
}
