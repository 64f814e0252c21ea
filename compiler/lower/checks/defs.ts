// A def is checked where it is used. These passes cover the defs that nothing uses.
import { quote } from "../../diagnostics/index.js";
import { Usage, type Context } from "../context.js";
import { checkDef } from "../expression/index.js";
import { keyAt } from "../problems.js";

const unusedDefs = ({ defs, usage }: Context): string[] => [...defs.keys()].filter((name) => !usage.defs.has(name));

export function checkDefs(context: Context): void {
  // What an unused def reads does not count as used.
  const usage = new Usage();
  usage.nodes = context.usage.nodes;
  for (const name of unusedDefs(context)) checkDef(name, { ...context, usage });
}

export function warnOfUnusedDefs(context: Context): void {
  for (const name of unusedDefs(context)) {
    context.problems.report(keyAt(["defs", name]), "unused-def", `No rule uses the def ${quote(name)}.`);
  }
}
