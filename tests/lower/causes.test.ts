// The cards that `explain` names as the causes of a line.
import { beforeAll, expect, test } from "vitest";
import { loadGame } from "../support/compile.js";
import { gameWith } from "./support.js";

// In the flat list: 0 pier, with 1 sloop and 2 galleon in its berth; 3 buoy; 4 pier; 5 buoy.
const HAND = [{ id: "pier", berth: ["sloop", "galleon"] }, "buoy", null, "pier", null, "buoy"];

const CASES = [
  ["hand.groups(c => c.id).sum(g => g.length > 1 ? 3 : 0)", [0, 3, 4, 5]],
  ["hand.groups((a, b) => a.neighbours.includes(b)).max(g => g.length)", [0, 3, 4]],
  ["hand.paths((p, n) => n.points > p.at(-1).points + 1).max(p => p.length)", [0, 2, 3]],
  ["hand.paths((p, n) => n.points === p.at(-1).points).some(p => p.length > 1) ? 1 : 0", [0, 4]],
  ["hand.subsets(2, 2).pack(g => g.sum(c => c.points) === 11 ? 5 : g.sum(c => c.points) === 4 ? 1 : 0)", [0, 1, 2, 4]],
  ["hand.at(0).attached.count(c => c.points > 3)", [2]],
  ["hand.at(0).neighbours.length", [3, 4]],
  ["hand.sum(h => h.attached.count(c => c.id === 'sloop'))", [0, 1]],
  ["hand.at(1).host.is('building') ? 2 : 0", [0]],
  ["hand.map(c => c.points).sortBy(n => -n).slice(0, 2).sum()", [1, 2]],
  ["hand.map(c => c.points).sortBy(n => n).at(-1)", [2]],
  ["hand.flatMap(c => c.cargo).count(item => item === 'silk')", [2]],
  ["hand.countEach(c => c.old, c => c.masts > 2)", [1, 2]],
  ["(ships => ships.count(c => c.old) + ships.count(c => c.unique))(hand.filter(c => c.is('ship')))", [1]],
  ["(sizes => sizes.max())(hand.map(c => c.masts))", [2]],
];

let rules;
beforeAll(async () => {
  const { explain } = await loadGame(
    gameWith(
      {},
      {
        more: [{ id: "buoy" }],
        maxCards: 10,
        grid: { shape: "square", columns: 3, rows: 2 },
        slots: { berth: { on: "card.is('building')", takes: "card.is('ship')" } },
        rules: Object.fromEntries(CASES.map(([expr]) => [expr, expr])),
      },
    ),
  );
  ({ rules } = explain(HAND));
});

test.each(CASES)("%s", (expr, causes) => {
  const line = rules.find(({ name }) => name === expr);
  expect(line.causes.map((cause) => cause.index).toSorted()).toEqual(causes);
});
