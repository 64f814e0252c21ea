// What earlier builds may have left in an output folder. A file goes only if a build wrote that very name.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { isGenerated } from "../compiler/marker.js";
import { isFolder } from "./read.js";

/** Whether some build writes, or once wrote, this path of the output folder. It has forward slashes. */
export type WrittenByBuild = (path: string) => boolean;

/** A game in any of its forms, and the modules into which version 0.1 split it. */
export const isGameModule: WrittenByBuild = (path) =>
  /^(index\.(ts|js|d\.ts)|package\.json|(data|explain|rules|search|types)\.ts)$/.test(basename(path));

/** The runtime that version 0.1 wrote beside the games, folder by folder. */
const OLD_RUNTIME_FOLDER = "tanteo-runtime";
const OLD_RUNTIME = {
  ".": "api batch display error explain index options requirements table",
  asks: "choices convert copy inputs modify picks",
  expressions: "lists matching numbers",
  model: "card deck game printing seat triggers",
  phases: "blank bonus clear links score transform",
  reading: "read zones",
  search: "best bounds candidates kernel merge optimise",
};

export function isGeneratedFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() === true && isGenerated(readFileSync(path, "utf8"));
}

/** The files of the old runtime, once no module that stays in `folder` imports it. */
export function unusedRuntimeIn(folder: string, staysAsItIs: (path: string) => boolean): string[] {
  const runtime = join(folder, OLD_RUNTIME_FOLDER);
  if (!isFolder(runtime)) return [];
  const modules = readdirSync(folder)
    .map((name) => join(folder, name))
    .filter((path) => path !== runtime && isFolder(path))
    .flatMap((path) => readdirSync(path).map((name) => join(path, name)))
    .filter((path) => path.endsWith(".ts") && staysAsItIs(path) && !isFolder(path));
  if (modules.some((path) => readFileSync(path, "utf8").includes(`/${OLD_RUNTIME_FOLDER}/`))) return [];
  return Object.entries(OLD_RUNTIME)
    .flatMap(([inner, names]) => names.split(" ").map((name) => join(runtime, inner, `${name}.ts`)))
    .filter(isGeneratedFile);
}
