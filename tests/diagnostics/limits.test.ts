import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { projectPath } from "../support/paths.js";
import { cardWith, checkText, errorsOf, gameWith } from "./support.js";

const MiB = 2 ** 20;
const codesOf = (text) => errorsOf(checkText(text)).map(({ code }) => code);

test("a file may be exactly 8 MiB, counted in bytes", () => {
  const padded = (bytes) => `/*${"é".repeat(MiB)}*/${cardWith('"points": 1')}`.padEnd(bytes - MiB);
  expect(codesOf(padded(8 * MiB))).toEqual([]);
  expect(codesOf(padded(8 * MiB + 1))).toEqual(["file-too-large"]);
});

test("a file may be exactly 64 deep", () => {
  const nested = (depth) => cardWith(`"metadata": { "a": ${"[".repeat(depth - 6)}${"]".repeat(depth - 6)} }`);
  expect(codesOf(nested(64))).toEqual([]);
  expect(codesOf(nested(65))).toEqual(["nested-too-deep"]);
});

test("a game may have exactly 4,096 cards", () => {
  const deck = (size) => gameWith(Array.from({ length: size - 1 }, (_, i) => `{ "id": "c${i}" }`).join());
  expect(codesOf(deck(4096))).toEqual([]);
  expect(codesOf(deck(4097))).toEqual(["game-limit"]);
});

test("a key may be exactly 4,000 characters", () => {
  const keyed = (length) => cardWith(`"metadata": { "${"k".repeat(length)}": 1 }`);
  expect(codesOf(keyed(4000))).toEqual([]);
  expect(codesOf(keyed(4001))).toEqual(["game-limit"]);
});

test("the worst files of 8 MiB are answered within a heap of 512 MB", () => {
  const flags = ["--max-old-space-size=512", "--import", "tsx"];
  const script = projectPath("tests/diagnostics/worst-files.ts");
  const { stdout, stderr } = spawnSync(process.execPath, [...flags, script], {
    encoding: "utf8",
    cwd: projectPath(""),
  });
  expect(stderr).toBe("");
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => line.split("\t").slice(0, 2)),
  ).toEqual([
    ["endless nesting", "nested-too-deep"],
    ["endless accents", "encoding"],
    ["millions of cards", "game-limit"],
    ["millions of wrong values", "game-limit"],
    ["as many wrong values as fit", "wrong-type list-cut-short"],
    ["millions of missing commas", "syntax list-cut-short"],
    ["a million unknown keys", "game-limit"],
    ["millions of small lists", "unknown-key"],
    ["millions of escapes", "unknown-key"],
    ["millions of backslashes", "unknown-key"],
    ["one huge expression", "expression-limit"],
  ]);
});
