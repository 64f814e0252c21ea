// The libraries of the pad, which `tanteo pad` bundles on the user's machine. Installed whole, they would take 3 MB.
// The package has only the files that the pad imports, unchanged, each library with its notices.
import { readFileSync } from "node:fs";
import { isAbsolute, join, posix } from "node:path";
import type { Plugin } from "rolldown";
import type { OutputFile } from "../../compiler/compile.js";
import { noticesIn } from "../../pad/build/licences.js";
import { bundleApp, LIBRARIES } from "../../pad/build/site.js";

const IN_LIBRARY = /^(?<folder>.*\/node_modules\/(?<name>(?:@[^/]+\/)?[^/]+))\/(?<file>.+)$/;

/** Each import of the app, as it is written and as the file that it means. */
async function importsOfApp(): Promise<{ specifier: string; id: string }[]> {
  const imports: { specifier: string; id: string }[] = [];
  const listener: Plugin = {
    name: "imports",
    async resolveId(specifier, importer) {
      const found = await this.resolve(specifier, importer);
      if (found) imports.push({ specifier, id: found.id });
      return found;
    },
  };
  await Promise.all([bundleApp("static", listener), bundleApp("served", listener)]);
  return imports;
}

/** What the bundler and the list of licences read. */
function manifestOf(folder: string): object {
  const text = readFileSync(join(folder, "package.json"), "utf8");
  const { name, version, license, type, sideEffects } = JSON.parse(text) as Record<string, unknown>;
  return { name, version, license, type, sideEffects };
}

export async function padLibraries(): Promise<OutputFile[]> {
  const files = new Map<string, string>();
  const manifests = new Map<string, object>();
  for (const { specifier, id } of await importsOfApp()) {
    const { folder, name, file } = IN_LIBRARY.exec(id.replaceAll("\\", "/"))?.groups ?? {};
    if (!folder || !name) continue;
    const path = `${name}/${file}`;
    files.set(path, readFileSync(id, "utf8"));
    files.set(`${name}/LICENSE`, `${noticesIn(folder).join("\n\n")}\n`);
    manifests.set(name, { ...manifestOf(folder), ...manifests.get(name) });
    // `exports` has no place in an inner manifest, so an entry such as preact/hooks is a folder with a `main`.
    if (!specifier.startsWith(".") && !isAbsolute(specifier) && specifier !== path)
      manifests.set(specifier, { ...manifests.get(specifier), main: posix.relative(specifier, path) });
  }
  for (const [folder, manifest] of manifests) files.set(`${folder}/package.json`, `${JSON.stringify(manifest)}\n`);
  return [...files].map(([path, text]) => ({ path: `${LIBRARIES}/${path}`, text }));
}
