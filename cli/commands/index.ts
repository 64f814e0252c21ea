import type { Command } from "commander";

export interface CommandModule {
  register(program: Command): void;
}

/** In the order of the help. Only the command that runs is loaded. */
export const commands = new Map<string, () => Promise<CommandModule>>([
  ["init", () => import("./init.js")],
  ["check", () => import("./check.js")],
  ["build", () => import("./build.js")],
  ["types", () => import("./types.js")],
  ["score", () => import("./score.js")],
  ["eval", () => import("./eval.js")],
  ["moves", () => import("./moves.js")],
  ["test", () => import("./test.js")],
  ["search", () => import("./search.js")],
  ["pad", () => import("./pad.js")],
  ["studio", () => import("./studio.js")],
  ["lsp", () => import("./lsp.js")],
]);
