// The compiler prints with ts-morph and never parses with it. Of the 13 MB that ts-morph brings for parsing, which take
// a fifth of a second to load, printing needs only TypeScript's enums and its scanner. The package leaves the rest out.
// Each cut must find its place, and tests/package/compiler.test.ts compares what is left with the whole.
import { readFileSync } from "node:fs";
import type { Plugin } from "rolldown";
import { packagePath } from "../../disk/index.js";
import { noticesIn, type Library } from "../../pad/build/licences.js";

const COMMON = /[\\/]@ts-morph[\\/]common[\\/]dist[\\/]ts-morph-common\.js$/;
const TYPESCRIPT = /[\\/]@ts-morph[\\/]common[\\/]dist[\\/]typescript\.js$/;
const NOTHING = "\0nothing";

/** The source files of TypeScript that the scanner draws on. In its bundle, a comment opens each. */
const PARTS = ["corePublic", "core", "debug", "types", "diagnosticInformationMap.generated", "scanner", "utilities"];

/** What ts-morph imports for the file system. */
const UNUSED = /^(node:(fs|fs\/promises|os|path)|minimatch|path-browserify|tinyglobby)$/;

function moved(what: string): never {
  throw new Error(`ts-morph has changed: ${what}. Fit scripts/package/ts-morph.ts to its new version.`);
}

const find = (pattern: RegExp, code: string): RegExpMatchArray =>
  code.match(pattern) ?? moved(`nothing matches ${pattern}`);

export function scannerOf(typescript: string): string {
  const parts = typescript.split(/^\/\/ src\/compiler\//m);
  const kept = parts.filter((part) => PARTS.some((name) => part.startsWith(`${name}.ts\n`)));
  for (const name of PARTS) {
    const { length } = kept.filter((part) => part.startsWith(`${name}.ts\n`));
    if (length !== 1) moved(`its TypeScript has ${length} parts named ${name}.ts`);
  }
  const code = kept.map((part) => `// ${part}`).join("");
  const enums = find(/(?<=^var )[A-Z]\w*(Kind|Flags|Target)(?= = )/gm, code);
  return `${code}export { version, createScanner, ${enums.join(", ")} };`;
}

export function withoutLibFiles(common: string): string {
  return common.replace(find(/^const libFiles = \[[^]*?^ *\}\];$/m, common)[0], "const libFiles = [];");
}

export const tsMorphPrinter: Plugin = {
  name: "ts-morph-printer",
  resolveId: {
    order: "pre",
    handler(path, importer = "") {
      if (!COMMON.test(importer) || path === "./typescript") return null;
      return UNUSED.test(path) ? NOTHING : moved(`it imports ${path}`);
    },
  },
  load(id) {
    if (id === NOTHING) return "module.exports = {};";
    if (TYPESCRIPT.test(id)) return scannerOf(readFileSync(id, "utf8"));
    if (COMMON.test(id)) return withoutLibFiles(readFileSync(id, "utf8"));
    return null;
  },
  generateBundle() {
    for (const file of [COMMON, TYPESCRIPT]) {
      if (![...this.getModuleIds()].some((id) => file.test(id))) moved(`no file matches ${file}`);
    }
  },
};

/** ts-morph has a copy of TypeScript, and not its licence. That comes from the TypeScript that checks this project. */
export function typeScriptInTsMorph(): Library {
  const copy = readFileSync(packagePath("node_modules", "@ts-morph", "common", "dist", "typescript.js"), "utf8");
  return {
    title: `typescript ${find(/^var version = "(.+)";$/m, copy)[1]}`,
    notices: [
      "It comes with @ts-morph/common, under Apache-2.0. Tanteo has changed it: only its scanner and enums are kept.",
      ...noticesIn(packagePath("node_modules", "typescript")),
    ],
  };
}
