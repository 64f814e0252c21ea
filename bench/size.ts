// What an app ships, minified and gzipped.
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { packagePath } from "../disk/package.js";
import { builtPath, GAMES } from "./hands.js";
import type { Row } from "./measure.js";

/** Not yet minified, so that a comment still names the file that each part came from. */
async function bundle(entry: string, names: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: `export ${names} from ${JSON.stringify(entry)};`, resolveDir: packagePath() },
    absWorkingDir: packagePath(),
    bundle: true,
    format: "esm",
    minifySyntax: true,
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

function runtimePartOf(code: string): string {
  const parts = code
    .split(/^(?=\/\/ (?:runtime|generated)\/|export \{)/m)
    .filter((part) => part.startsWith("// runtime/"));
  if (parts.length === 0) throw new Error("The bundle names no file of the runtime.");
  return parts.join("");
}

function sizeRow(name: string, code: () => Promise<string>, atMost?: number): Row {
  async function measure() {
    const minified = (await transform(await code(), { minify: true, format: "esm", treeShaking: false })).code;
    const note = `${(Buffer.byteLength(minified) / 1024).toFixed(1)} KB before gzip`;
    return { value: gzipSync(minified, { level: 9 }).length / 1024, note };
  }
  return { name: `size/${name}`, unit: "KB", ...(atMost !== undefined && { atMost }), measure };
}

export const sizeRows: Row[] = Object.keys(GAMES).flatMap((game) => {
  const scorer = game === "sushi-go" ? "scoreTable" : "score";
  const [runtime, whole] = game === "fantasy-realms" ? [3, 12] : [];
  return [
    sizeRow(`${game}/${scorer}`, () => bundle(builtPath(game), `{ ${scorer} }`), whole),
    sizeRow(
      `${game}/${scorer}/runtime`,
      async () => runtimePartOf(await bundle(packagePath("generated", game, "index.ts"), `{ ${scorer} }`)),
      runtime,
    ),
    sizeRow(`${game}/everything`, () => bundle(builtPath(game), "*")),
  ];
});
