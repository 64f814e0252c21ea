// What an app ships, minified and gzipped.
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { packagePath } from "../disk/package.js";
import { builtPath, GAMES, loadBuilt, MORE_GAMES } from "./games.js";
import { freshPath, node, TANTEO, type Row } from "./measure.js";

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

/** With only `score`, or `scoreTable` where no lone hand can be scored. */
async function scoringApp(game: string, entry: string): Promise<string> {
  return bundle(entry, (await loadBuilt(game)).game.needs.table ? "{ scoreTable }" : "{ score }");
}

function gameRows(game: string): Row[] {
  const source = packagePath("generated", game, "index.ts");
  return [
    sizeRow(`${game}/score`, () => scoringApp(game, builtPath(game))),
    sizeRow(`${game}/score/runtime`, async () => runtimePartOf(await scoringApp(game, source))),
    sizeRow(`${game}/everything`, () => bundle(builtPath(game), "*")),
  ];
}

function starterApp(): Promise<string> {
  const [game, out] = [join(freshPath(), "starter"), freshPath()];
  node([TANTEO, "init", game]);
  node([TANTEO, "build", game, "--out", out]);
  return bundle(join(out, "starter", "index.ts"), "{ score }");
}

export const sizeRows: Row[] = [
  sizeRow("init/score", starterApp, 5.25),
  ...Object.keys({ ...GAMES, ...MORE_GAMES }).flatMap(gameRows),
];
