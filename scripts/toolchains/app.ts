// An app in a folder of its own, with the packed tarball installed.
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { writeAll } from "../../disk/index.js";

export class App {
  readonly folder: string;
  /** The bundled games that it plays. */
  readonly games: readonly string[];

  constructor(folder: string, games: readonly string[]) {
    this.games = games;
    this.folder = folder;
  }

  /** A value that is not text is written as JSON. */
  write(files: Record<string, string | object>): void {
    const textOf = (value: string | object) => (typeof value === "string" ? value : JSON.stringify(value));
    writeAll(Object.entries(files).map(([name, value]) => ({ path: join(this.folder, name), text: textOf(value) })));
  }

  read(name: string): string {
    return readFileSync(join(this.folder, name), "utf8");
  }

  copy(from: string, to: string): void {
    cpSync(from, join(this.folder, to), { recursive: true });
  }

  remove(...names: string[]): void {
    for (const name of names) rmSync(join(this.folder, name), { recursive: true, force: true });
  }

  /** What a command prints. It finds the app's own tools and this Node first, and throws if it fails. */
  run(command: string, ...args: string[]): string {
    const PATH = [join(this.folder, "node_modules", ".bin"), dirname(process.execPath), process.env.PATH].join(
      delimiter,
    );
    const env = { ...process.env, PATH, NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1" };
    const { status, stdout, stderr, error } = spawnSync(command, args, {
      cwd: this.folder,
      env,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    if (status !== 0) throw new Error(`${[command, ...args].join(" ")} failed:\n${error?.message ?? stdout + stderr}`);
    return stdout;
  }

  install(...packages: string[]): void {
    this.write({ "package.json": { private: true } });
    this.run("npm", "install", "--save-dev", "--prefer-offline", "--no-audit", "--no-fund", ...packages);
  }

  versionOf(name: string): string {
    return (JSON.parse(this.read(`node_modules/${name}/package.json`)) as { version: string }).version;
  }
}
