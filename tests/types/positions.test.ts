import { expect, test } from "vitest";
import { compileGame } from "../support/compile.js";
import { bundledGame } from "../support/paths.js";
import { typeErrors } from "../support/typecheck.js";

const USES = {
  "forest-shuffle": `
    const p = game.position({ seats: [[{ id: "oak" }], []] }, 1);
    const kept: game.Position = p.clone();
    const index: number = p.add({ id: "tawny_owl", symbol: "oak" }, { host: 0, slot: "top" });
    for (const place of p.places("oak")) p.add("oak", place satisfies game.Place);
    p.replace(index, "bat_cave", { zone: "cave" });
    p.set("cave_cards", 3);
    game.scoreTable(p.toJSON()).totals satisfies readonly number[];
    game.score(game.position(["oak"]).toJSON());
    p.broken() satisfies "shared_slots"[];
    p.explain() satisfies game.Explanation;
    const ids: game.CardId[] = ["oak"];
    const edits: game.Edit[] = [{ card: "oak" }, { replaces: 0 }];
    game.moves({ seats: [ids, ids] }, { candidates: new Set([edits]) }) satisfies game.RankedMove[];
    game.moves(kept.toJSON(), { cards: ids, swap: true } satisfies game.MovesOptions);
    // @ts-expect-error
    game.position(["oka"]);
    // @ts-expect-error
    p.add("oka");
    // @ts-expect-error It has no grid.
    p.add("oak", [0, 0]);
    // @ts-expect-error
    p.add("tawny_owl", { host: 0, slot: "tip" });
    // @ts-expect-error
    p.remove(0, { zone: "cove" });
    // @ts-expect-error
    p.set("cave_cards", "3");
    // @ts-expect-error
    p.set("symbol", "oak");
    // @ts-expect-error
    game.moves([], { cards: ["oka"] });
    // @ts-expect-error
    game.moves([], { candidates: [[{}]] });`,
  kingdomino: `
    const p = game.position([{ id: "castle", at: [0, 0] }]);
    const [x, y] = p.places("lake_1")[0]!;
    for (const edit of game.moves(p.toJSON(), { cards: [{ id: "lake_1", at: [x, y] }] })[0]!.edits) p.apply(edit);`,
  skyjo: `
    const rounds: game.LooseRounds = { rounds: [] };
    game.scoreTable(game.position(rounds).toJSON()).over satisfies boolean;
    // @ts-expect-error Its rules read other seats.
    game.position([]);`,
};

test("positions and moves are typed with the game's names", async () => {
  const files = [];
  for (const [name, uses] of Object.entries(USES)) {
    files.push(...(await compileGame(bundledGame(name), { name, oneFile: true })));
    files.push({ path: `use-${name}.ts`, text: `import * as game from "./${name}/index.js";${uses}` });
  }
  expect(typeErrors(files)).toEqual([]);
});
