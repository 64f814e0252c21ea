// The compiler prints with ts-morph and never parses with it. Of the 13 MB that ts-morph brings for parsing, which take
// a fifth of a second to load, printing needs only TypeScript's enums and its scanner. The package leaves the rest out.
import { readFileSync } from "node:fs";
import type { Plugin } from "rolldown";

const COMMON = /[\\/]@ts-morph[\\/]common[\\/]dist[\\/]ts-morph-common\.js$/;
const TYPESCRIPT = /[\\/]@ts-morph[\\/]common[\\/]dist[\\/]typescript\.js$/;
const NOTHING = "\0nothing";

/** The source files of TypeScript that the scanner draws on. In its bundle, a comment opens each. */
const PARTS = ["corePublic", "core", "debug", "types", "diagnosticInformationMap.generated", "scanner", "utilities"];

function scannerOf(typescript: string): string {
  const parts = typescript.split(/^\/\/ src\/compiler\//m);
  const kept = parts.filter((part) => PARTS.some((name) => part.startsWith(`${name}.ts\n`)));
  const code = kept.map((part) => `// ${part}`).join("");
  const enums = code.match(/(?<=^var )[A-Z]\w*(Kind|Flags|Target)(?= = )/gm) ?? [];
  return `${code}export { version, createScanner, ${enums.join(", ")} };`;
}

export const tsMorphPrinter: Plugin = {
  name: "ts-morph-printer",
  resolveId: {
    order: "pre",
    // Its other imports serve the file system.
    handler: (path, importer = "") => (COMMON.test(importer) && path !== "./typescript" ? NOTHING : null),
  },
  load(id) {
    if (id === NOTHING) return "module.exports = {};";
    if (TYPESCRIPT.test(id)) return scannerOf(readFileSync(id, "utf8"));
    if (COMMON.test(id)) return readFileSync(id, "utf8").replace(/^(const libFiles = \[)[^]*?^ *\}\];$/m, "$1];");
    return null;
  },
};
