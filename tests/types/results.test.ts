// The public functions only claim their types. Here real hands and what the modules return for them are written out
// as code, and tsc holds them to those types.
import { expect, test } from "vitest";
import { bundledGames } from "../../disk/package.js";
import { compileGame, loadFiles } from "../support/compile.js";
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
    `game.${score}(${text(chosen)})`,
    `(${text(result)}) satisfies game.${type}`,
    `(${text(options)}) satisfies game.CardOptions[]`,
  ];
}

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
    const text = [`import * as game from "./${name}/index.js"`, ...claims].join(";\n");
    files.push(...compiled, { path: `use-${name}.ts`, text });
  }
  expect(typeErrors(files, ["nodenext"])).toEqual([]);
});
