// The declaration files that the public modules reach, for `import` and for `require`.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { promisify } from "node:util";
import { parseSync, Visitor } from "rolldown/utils";
import type { OutputFile } from "../../compiler/compile.js";
import { packagePath } from "../../disk/index.js";
import { CJS, isInstalled, RUNTIME, SCORERS, TOOLS } from "./entries.js";

const PUBLIC = [...SCORERS, ...TOOLS];

/** Checking types is the job of `npm run typecheck`. */
async function emitInto(folder: string): Promise<void> {
  const project = {
    extends: packagePath("tsconfig.json"),
    compilerOptions: {
      noCheck: true,
      emitDeclarationOnly: true,
      stripInternal: true,
      outDir: folder,
      typeRoots: [packagePath("node_modules", "@types")],
    },
    include: [],
    files: PUBLIC.map((module) => packagePath(`${module}.ts`)),
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(project));
  const tsc = packagePath("node_modules", "typescript", "bin", "tsc");
  await promisify(execFile)(process.execPath, [tsc, "-p", folder]).catch(({ stdout }: { stdout: string }) => {
    throw new Error(stdout);
  });
}

function importsOf({ path, text }: OutputFile): string[] {
  const found: string[] = [];
  const note = ({ source }: { source: { value: string } | null }) => {
    if (source) found.push(source.value);
  };
  new Visitor({
    ImportDeclaration: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
    TSImportType: note,
  }).visit(parseSync(path, text).program);
  return found;
}

function reachedIn(folder: string): OutputFile[] {
  const paths = new Set(PUBLIC.map((module) => `${module}.d.ts`));
  const files = [];
  for (const path of paths) {
    const file = { path, text: readFileSync(join(folder, path), "utf8") };
    files.push(file);
    for (const specifier of importsOf(file)) {
      if (specifier.startsWith(".")) paths.add(posix.join(path, "..", specifier.replace(/\.js$/, ".d.ts")));
      else if (!isInstalled(specifier))
        throw new Error(`The public types reach ${specifier} in ${path}, and users lack it.`);
    }
  }
  return files;
}

/**
 * An ES module may import the types of a CommonJS one, and not the reverse, so the two share those for `require`.
 * The plugins keep their own: they have default exports, and name bundlers whose types differ between the formats.
 */
function forImport({ path, text }: OutputFile): OutputFile[] {
  if (path.startsWith("plugin/")) return [{ path, text }];
  const module = path.replace(/\.d\.ts$/, "");
  if (!PUBLIC.includes(module)) return [];
  const from = (other: string): string => `from "${posix.relative(posix.dirname(path), other)}.js";\n`;
  // An app's own declarations can name a type of the runtime only if TypeScript has met `tanteo/runtime`.
  const runtime = module === RUNTIME ? "" : `import type {} ${from(RUNTIME)}`;
  return [{ path, text: `${runtime}export * ${from(`${CJS}/${module}`)}` }];
}

export async function declarations(): Promise<OutputFile[]> {
  const folder = mkdtempSync(join(tmpdir(), "tanteo-types-"));
  try {
    await emitInto(folder);
    return reachedIn(folder).flatMap((file) => [...forImport(file), { ...file, path: `${CJS}/${file.path}` }]);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
