// The libraries of the pad, which `tanteo pad` bundles on the user's machine. Installed whole, they would take 3 MB.
// The package has only the files that the pad imports, unchanged, each library with its notices and its exports.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { OutputFile } from "../../compiler/compile.js";
import { noticesIn } from "../../pad/build/licences.js";
import { bundleApp, LIBRARIES } from "../../pad/build/site.js";

const IN_LIBRARY = /^(?<folder>.*\/node_modules\/(?<name>(?:@[^/]+\/)?[^/]+))\/(?<file>.+)$/;

/** What the bundler and the list of licences read. */
const MANIFEST_KEYS = ["name", "version", "license", "type", "sideEffects", "exports", "browser", "module", "main"];

function manifestOf(folder: string): string {
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Record<string, unknown>;
  return `${JSON.stringify(Object.fromEntries(MANIFEST_KEYS.map((key) => [key, manifest[key]])))}\n`;
}

export async function padLibraries(): Promise<OutputFile[]> {
  // A chunk does not list a module of which nothing is used, though it must be found all the same.
  const imported = new Set<string>();
  const listener = { name: "imported", moduleParsed: ({ id }: { id: string }) => void imported.add(id) };
  await Promise.all([bundleApp("static", listener), bundleApp("served", listener)]);

  const files = new Map<string, string>();
  for (const id of imported) {
    const { folder, name, file } = IN_LIBRARY.exec(id.replaceAll("\\", "/"))?.groups ?? {};
    if (!folder) continue;
    files.set(`${name}/${file}`, readFileSync(id, "utf8"));
    files.set(`${name}/package.json`, manifestOf(folder));
    files.set(`${name}/LICENSE`, `${noticesIn(folder).join("\n\n")}\n`);
  }
  return [...files].map(([path, text]) => ({ path: `${LIBRARIES}/${path}`, text }));
}
