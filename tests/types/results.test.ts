// The public functions only claim their types. Here real hands and what the modules return for them are written out
// as code, and tsc holds them to those types.
import { expect, test } from "vitest";
import { bundledGames } from "../../disk/package.js";
import { forAll, timeout } from "../properties/property.js";
import { randomCase } from "../properties/random/case.js";
import { compileGame, loadFiles } from "../support/compile.js";
import { outcome } from "../support/outcome.js";
import { bundledGame, projectPath, readJson } from "../support/paths.js";
import { typeErrors } from "../support/typecheck.js";

const EXAMPLES_A_GAME = 6;

function claimsOf(module, { hand, table }) {
  const text = JSON.stringify;
  if (table?.rounds) {
    return [
      `game.scoreTable(${text(table)})`,
      `(${text(module.explainTable(table))}) satisfies game.RoundsExplanation`,
    ];
  }
  const result = table ? module.explainTable(table) : module.explain(hand);
  const cards = (result.seats?.[0] ?? result).cards;
  const options = cards.map(({ zone, index }) => module.options(table ?? hand, { zone, index }));
  const [score, type, chosen] = table
    ? ["scoreTable", "TableExplanation", module.bestSeat(table, 0).table]
    : ["score", "Explanation", module.best(hand).hand];
  return [
    `game.${score}(${text(table ?? hand)})`,
    `game.${score}(${text(chosen)})`,
    `(${text(result)}) satisfies game.${type}`,
    `(${text(options)}) satisfies game.CardOptions[]`,
  ];
}

const fileOf = (name, claims) => ({
  path: `use-${name}.ts`,
  text: [`import * as game from "./${name}/index.js"`, "game.game", ...claims].join(";\n"),
});

test("the bundled games take their examples, and return what their types say", async () => {
  const files = [];
  for (const name of bundledGames()) {
    const compiled = await compileGame(bundledGame(name), { name });
    const module = loadFiles(compiled);
    const examples = readJson(projectPath(`games/${name}/examples.json`));
    const scored = examples.filter(({ error, best }) => !error && !best);
    const step = Math.ceil(scored.length / EXAMPLES_A_GAME);
    const claims = scored.filter((_, i) => i % step === 0).flatMap((example) => claimsOf(module, example));
    expect(claims, name).not.toEqual([]);
    files.push(...compiled, fileOf(name, claims));
  }
  expect(typeErrors(files, ["nodenext"])).toEqual([]);
});

test("so do random games", { timeout }, async () => {
  const files = [];
  let claimed = 0;
  await forAll(4, randomCase, async ({ file, hands, tables }) => {
    const name = `game${files.length}`;
    const compiled = await compileGame(file, { name });
    const module = loadFiles(compiled);
    const claims = [...hands.map((hand) => ({ hand })), ...tables.map((table) => ({ table }))].flatMap((example) => {
      const claimsOrCode = outcome(() => claimsOf(module, example));
      return Array.isArray(claimsOrCode) ? claimsOrCode : [];
    });
    claimed += claims.length;
    files.push(...compiled, fileOf(name, claims));
  });
  expect(claimed).toBeGreaterThan(40);
  expect(typeErrors(files, ["nodenext"])).toEqual([]);
});
