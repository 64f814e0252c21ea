// Installs the tarball and runs the built games under each toolchain: all of them, or those named.
// --game narrows it to some games, and --keep leaves the apps to look at. It needs a Node that strips types.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { bundledGames, messageOf, packagePath } from "../../disk/index.js";
import { App } from "./app.js";
import { TOOLCHAINS, withPackage, type Toolchain } from "./toolchains.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { game: { type: "string", multiple: true }, keep: { type: "boolean" } },
});
const games = values.game ?? bundledGames();
const unknown = positionals.find((name) => !Object.hasOwn(TOOLCHAINS, name));
if (unknown !== undefined) throw new Error(`There is no "${unknown}". Use ${Object.keys(TOOLCHAINS).join(", ")}.`);
if (!(process.features as { typescript?: unknown }).typescript) throw new Error("This needs Node 22.18 or later.");

const root = mkdtempSync(join(tmpdir(), "tanteo-toolchains-"));
if (values.keep) console.log(root);
else process.on("exit", () => rmSync(root, { recursive: true, force: true }));

const packed = new App(root, games).run("npm", "pack", packagePath(), "--ignore-scripts", "--json");
const tarball = join(root, (JSON.parse(packed) as [{ filename: string }])[0].filename);

const builder = new App(join(root, "builder"), games);
builder.install(tarball);
const expected = withPackage(builder).split("\n");
builder.remove("src");
for (const emit of ["ts", "js", "cjs"]) {
  builder.run("tanteo", "build", ...games, "--emit", emit, "--out", `src/${emit === "ts" ? "games" : emit}`);
}

function faultOf(way: () => string): string | undefined {
  try {
    const printed = way().split("\n");
    const line = expected.findIndex((text, i) => text !== printed[i]);
    return line < 0 ? undefined : `expected ${expected[line]}\nbut got  ${printed[line]}`;
  } catch (error) {
    return messageOf(error);
  }
}

function tryOut(name: string, { packages, ways }: Toolchain): void {
  const app = new App(join(root, name), games);
  app.install(tarball, ...packages);
  app.copy(join(builder.folder, "src"), "src");
  const versions = packages.map((spec) => spec.replace(/@[^@]+$/, "")).map((tool) => `${tool} ${app.versionOf(tool)}`);
  console.log([...versions, `Node ${process.versions.node}`].join(", "));
  for (const [label, way] of Object.entries(ways)) {
    const fault = faultOf(() => way(app));
    console.log(fault === undefined ? `  ok      ${label}` : `  FAILED  ${label}\n${fault.slice(0, 4000)}`);
    if (fault !== undefined) process.exitCode = 1;
  }
}

for (const [name, toolchain] of Object.entries(TOOLCHAINS)) {
  if (positionals.length === 0 || positionals.includes(name)) tryOut(name, toolchain);
}
