import { expect, test } from "vitest";
import { compileGame } from "../support/compile.js";
import { typeErrors } from "../support/typecheck.js";

const file = {
  game: "Nests",
  bggId: 1,
  rounds: { max: 4 },
  grid: { shape: "square", columns: 2, rows: 1, colors: [["ff0000", "00ff00"]] },
  order: { input: "goal" },
  inputs: {
    goal: { per: "game", options: ["highest", "lowest"] },
    war: { options: [0, 2, 5], default: 0 },
    home: { per: "card", options: { field: "homes" } },
  },
  rules: { war: "war", past: "me.earlier.sum(e => e.rules.war + e.hand.count(c => c.home === 'wood'))" },
  wins: { trio: "rules.war === 5" },
  boxes: [
    {
      name: "base",
      cards: [
        { id: "wren", metadata: { homes: ["wood", "marsh"] } },
        { id: "heron", metadata: { homes: ["marsh"] } },
        { id: "cuckoo" },
      ],
    },
  ],
};

const USES = `
  import * as game from "./nests/index.js";
  const { seats, rounds } = game.scoreTable({ rounds: [{ seats: [["heron", "cuckoo"]] }, { seats: [[]], goal: "lowest" }] });
  seats[0]!.wins satisfies readonly "trio"[];
  rounds[0]!.seats[0]!.wins.map((name: game.WinName) => game.translate(name));
  game.explainTable({ seats: [[]], goal: "lowest" }).seats[0]!.wins.length;
  game.score({ cards: [{ id: "wren", home: "wood" }], war: 5 });
  game.position([]).set("war", 2);
  game.game.grid?.colors?.[0]?.[1] satisfies string | undefined;
  game.game.bggId satisfies number | undefined;
  // @ts-expect-error
  game.score({ cards: [], war: 3 });
  // @ts-expect-error
  game.score(["wren"]);
  // @ts-expect-error
  game.score([{ id: "heron", home: "wood" }]);
  // @ts-expect-error
  game.score([{ id: "cuckoo", home: "wood" }]);
  // @ts-expect-error A lone table must give the order.
  game.scoreTable({ seats: [[]] });`;

test("wins, integer options, printed options and inputs of a whole game are typed", async () => {
  const files = await compileGame(file, { name: "nests", oneFile: true });
  expect(typeErrors([...files, { path: "use.ts", text: USES }])).toEqual([]);
});
