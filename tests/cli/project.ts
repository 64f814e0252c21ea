// A folder in which to use the built package as its users do. `npm test` builds it first.
import { spawn, spawnSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { packagePath } from "../../disk/package.js";
import { writeAll } from "../../disk/write.js";

export const BIN = packagePath("dist", "bin", "tanteo.js");
export const TSC = packagePath("node_modules", "typescript", "bin", "tsc");

/** The name has a space, so that every test is also one of paths with spaces. */
export function project(files: Record<string, unknown> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "tanteo test ")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const path = (name: string) => join(root, name);

  function write(more: Record<string, unknown>) {
    const textOf = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value, null, 2));
    writeAll(Object.entries(more).map(([name, value]) => ({ path: path(name), text: textOf(value) })));
  }

  function run(command: string, args: readonly string[], input?: string | Buffer) {
    const { status, stdout, stderr } = spawnSync(command, args, {
      cwd: root,
      input: input ?? "",
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    return { status, stdout, stderr };
  }

  write(files);
  return {
    root,
    path,
    write,
    run,
    read: (name: string) => readFileSync(path(name), "utf8"),
    node: (...args: string[]) => run(process.execPath, args),
    tanteo: (...args: string[]) => run(process.execPath, [BIN, ...args]),
    pipe: (input: string | Buffer, ...args: string[]) => run(process.execPath, [BIN, ...args], input),

    start(...args: string[]) {
      const child = spawn(process.execPath, [BIN, ...args], { cwd: root });
      onTestFinished(() => void child.kill());
      const started = { child, stderr: "" };
      child.stderr.on("data", (chunk) => (started.stderr += chunk));
      return started;
    },

    /** Each file under a folder, with what changes when it is written. */
    snapshot(folder: string) {
      const names = readdirSync(path(folder), { recursive: true, encoding: "utf8" }).sort();
      const stats = names.map((name) => [name.replaceAll("\\", "/"), statSync(join(path(folder), name))] as const);
      return Object.fromEntries(stats.filter(([, s]) => s.isFile()).map(([name, s]) => [name, [s.ino, s.mtimeMs]]));
    },

    /** Makes this checkout, and tools that it has, importable as if they were installed. */
    link(...tools: string[]) {
      mkdirSync(path("node_modules"), { recursive: true });
      symlinkSync(packagePath(), path("node_modules/tanteo"), "junction");
      for (const tool of tools)
        symlinkSync(packagePath("node_modules", tool), path(`node_modules/${tool}`), "junction");
    },
  };
}

/** A small game with a bonus, a blank, a choice, a zone, an input and a second box. */
export function grove(oak = 5) {
  return {
    game: "Grove",
    zones: { compost: {} },
    inputs: { coins: { max: 9, default: 0 } },
    rules: { purse: "coins" },
    requires: { small: "hand.length <= 4" },
    tieBreak: ["hand.length"],
    boxes: [
      {
        name: "base",
        cards: [
          { id: "oak", points: oak, type: "tree" },
          { id: "árbol", points: 1, type: "tree" },
          { id: "owl", points: 2, type: "bird", bonus: { countCards: [{ multiply: 3, where: "card.is('tree')" }] } },
          { id: "axe", points: 7, unique: true, blanks: [{ where: "card.is('tree')" }] },
          { id: "pond", copy: { from: "hand", attributes: { points: true } } },
          { id: "worm", bonus: { expr: "2 * compost.length" } },
        ],
      },
      { name: "winter", cards: [{ id: "snow", points: 4 }] },
    ],
    translations: {
      cards: {
        oak: { en: "Old Oak", es: "Roble" },
        árbol: { en: "Sapling", es: "Arbolito" },
        owl: { en: "Owl", es: "Búho" },
        axe: { en: "Axe", es: "Hacha" },
        pond: { en: "Pond", es: "Agua" },
        worm: { en: "Worm", es: "Gusano" },
        snow: { en: "Snow", es: "Agua" },
      },
    },
  };
}

export const tallOaks = (points = 10) => ({
  "tall oaks/modinfo.json": { title: "Tall oaks" },
  "tall oaks/data/game.json": { boxes: [{ name: "base", cards: [{ id: "oak", points }] }] },
});

/** The game with a mistake on a line that `lineOfMistake` gives. */
export const brokenGrove = JSON.stringify(grove(), null, 2).replace('"points": 7', '"pionts": 7');
export const lineOfMistake = brokenGrove.split("\n").findIndex((line) => line.includes("pionts")) + 1;
