// Runs the built command, as a game's author would.
import { join } from "node:path";
import { runWarm } from "../cli/warm.js";
import { projectPath, readJson } from "../support/paths.js";

export const tanteo = (args, cwd = projectPath("")) => runWarm(cwd, args);

/** What `tanteo test` says of the examples.json in this folder, if all is well. */
export function passedAll(folder, title = join(folder, "examples.json")) {
  const { length } = readJson(projectPath(`${folder}/examples.json`));
  return `${title}: ${length} of ${length} examples passed`;
}
