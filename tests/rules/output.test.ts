// How the generated code follows its game file.
import { readFileSync } from "node:fs";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { compileGame, loadFiles } from "../support/compile.js";
import { all, card, pays, perCard, type } from "./play.js";

const KINDS = {
  "fields of their own": (i) => ({
    metadata: { [`f${i}`]: 1, [`g${i}`]: 2, [`h${i}`]: 3 },
    ...pays(`hand.sum(c => c.f${i})`),
  }),
  "a copy from all": (i) => ({ copy: { from: "all", attributes: { bonus: true } }, ...pays(`${i} * hand.length`) }),
};

/** How many properties can be reached from a value. */
function weightOf(root) {
  const seen = new Set([root]);
  let weight = 0;
  for (const object of seen) {
    const values = object instanceof Map ? [...object.values()] : Object.values(object);
    weight += values.length;
    for (const value of values) if (typeof value === "object" && value !== null) seen.add(value);
  }
  return weight;
}

test.each(Object.keys(KINDS))("code and memory grow in step with cards that have %s", async (kind) => {
  async function costOf(count) {
    const cards = Array.from({ length: count }, (_, i) => card(`c${i}`, 0, "", KINDS[kind](i)));
    const files = await compileGame({ game: "Test", boxes: [{ name: "base", cards }] });
    const { compiledGame, score } = loadFiles(
      files.map((file) =>
        file.path.endsWith("/index.ts") ? { ...file, text: `${file.text}\nexport * from "./game.js";` } : file,
      ),
    );
    for (const { id } of cards) score([id]);
    expect(score(["c1"])).toBe(1);
    return { code: files.reduce((sum, { text }) => sum + text.length, 0), heap: weightOf(compiledGame) };
  }
  const [small, large] = [await costOf(150), await costOf(450)];
  expect(large.code / small.code).toBeLessThan(3.3);
  expect(large.heap / small.heap).toBeLessThan(3.3);
});

/** The lines that a diff would remove or add. */
function changedLines(before, after) {
  if (before === after) return 0;
  const [a, b] = [before, after].map((text) => text.split("\n"));
  // The longest common subsequence, a row at a time.
  let row = new Uint32Array(b.length + 1);
  for (const line of a) {
    const next = new Uint32Array(b.length + 1);
    for (let j = 0; j < b.length; j++) next[j + 1] = line === b[j] ? row[j] + 1 : Math.max(row[j + 1], next[j]);
    row = next;
  }
  return a.length + b.length - 2 * row[b.length];
}

test("a new card with a bonus, put first in Fantasy Realms, changes few lines outside numbers.ts", async () => {
  const game = parse(readFileSync(new URL("../../games/fantasy-realms/game.json", import.meta.url), "utf8"));
  const before = await compileGame(game, { format: true });
  game.boxes[0].cards.unshift(card("meadow", 4, "land", { unique: true, bonus: perCard(7, all(type("beast"))) }));
  const after = await compileGame(game, { format: true });
  const changed = after
    .filter(({ path }) => !path.endsWith("numbers.ts"))
    .map(({ path, text }) => [path, changedLines(before.find((file) => file.path === path).text, text)]);
  const sum = changed.reduce((lines, [, count]) => lines + count, 0);
  expect(sum).toBeGreaterThan(0);
  expect(sum, changed.join("; ")).toBeLessThanOrEqual(60);
}, 60_000);
