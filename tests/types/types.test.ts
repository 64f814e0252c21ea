// What compiles against a generated module, and what tsc says of the rest. One run of tsc judges every line.
import { beforeAll, expect, test } from "vitest";
import { compileGame } from "../support/compile.js";
import { typeErrors } from "../support/typecheck.js";
import { harbour, toll } from "./game.js";

const PRELUDE = [
  'import * as harbour from "./harbour/index.js";',
  'import * as toll from "./toll/index.js";',
  'import type { AnyHand, AnyTable, Display } from "./tanteo-runtime/index.js";',
  "const { score, scoreTable, cardInfo, cardName } = harbour;",
];

const ACCEPTED = [
  'score(["schooner", { id: "galleon" }, "mirage", "__proto__", "a-b", "a_b", "3d"]);',
  'score([{ id: "mirage", copy: "galleon" }, { id: "twin", copy: 0 }, { id: "twin", copy: null }]);',
  'score([{ id: "painter", convert: { card: "schooner", types: ["crew"] } }, { id: "pilot", clear: ["galleon"] }]);',
  'score([{ id: "cook", counts: { meals: 2 } }, { id: "net", fish: 3 }, { id: "wheel", turn: "port" }]);',
  'score({ boxes: ["storms"], cards: ["gale"], wrecks: ["cook"], trophies: [{ id: "cup", wins: 1 }], tide: 2 });',
  'scoreTable({ wrecks: [], tide: 1, seats: [["sailor"], { name: "A", team: "B", cards: [], captain: true }] });',
  'toll.score({ cards: [{ id: "cart", round: 1 }], coins: 1, players: 2 });',
  "toll.scoreTable({ seats: [{ cards: [], coins: 1 }] });",
  'cardInfo("schooner").metadata.flag satisfies "red" | "blue" | undefined;',
  'cardInfo("schooner").metadata.cargo satisfies readonly "tea"[] | undefined;',
  'cardName("cup", "es") satisfies string;',
  "harbour satisfies Display;",
  "export const loose = (hand: harbour.Hand, table: harbour.Table): [AnyHand, AnyTable] => [hand, table];",
  "export const again = score(harbour.best([]).hand);",
];

const REFUSED = [
  ['score(["schoner"]);', `Did you mean '"schooner"'?`],
  ['score({ cards: ["sailor", "galeon"] });', `Did you mean '"galleon"'?`],
  ['score([{ id: "schoner" }]);', `Did you mean '"schooner"'?`],
  ['score({ boxes: ["storm"], cards: [] });', `Did you mean '"storms"'?`],
  ['cardName("sailr");', '"sailr"'],
  ['score(["cup"]);', '"cup"'],
  ['score([{ id: "schooner", copy: "galleon" }]);', "'copy' does not exist"],
  ['score([{ id: "mirage", copy: "sailor" }]);', '"sailor"'],
  ['score([{ id: "mirage", copy: 0 }]);', "not assignable"],
  ['score([{ id: "twin", copy: "cook" }]);', '"cook"'],
  ['score([{ id: "painter", convert: { card: "schooner", types: ["crow"] } }]);', '"crow"'],
  ['score([{ id: "painter", convert: { card: "schooner", types: ["crew", "ship"] } }]);', "not assignable"],
  ['score([{ id: "pilot", clear: ["sailor"] }]);', '"sailor"'],
  ['score([{ id: "pilot", clear: ["galleon", 0] }]);', "not assignable"],
  ['score([{ id: "wheel", turn: "aft" }]);', '"aft"'],
  ['score([{ id: "a_b", side: 1 }]);', "not assignable"],
  ['score(["cook"]);', '"cook"'],
  ['score([{ id: "cook" }]);', "cook"],
  ['score([{ id: "cook", counts: { meal: 1 } }]);', "'meals'"],
  ['score([{ id: "net" }]);', "net"],
  ['score({ cards: [], trophies: ["cup"] });', "not assignable"],
  ["score({ cards: [], wreck: [] });", "'wreck' does not exist"],
  ["score({ cards: [], captain: 1 });", "boolean"],
  ["scoreTable({ seats: [{ cards: [], tide: 1 }] });", "'tide' does not exist"],
  ['cardInfo("schooner").metadata.flags;', "Did you mean 'flag'?"],
  ["toll.score({ cards: [], coins: 1 });", "players"],
  ['toll.score({ cards: ["cart"], coins: 1, players: 2 });', "not assignable"],
];

const lines = [...PRELUDE, ...ACCEPTED, ...REFUSED.map(([line]) => line)];
let errors;
const errorsAt = (line) => errors.filter((error) => error.includes(`use.ts(${lines.indexOf(line) + 1},`));

beforeAll(async () => {
  const games = [
    await compileGame(harbour, { name: "harbour", format: true }),
    await compileGame(toll, { name: "toll" }),
  ];
  errors = typeErrors([...games.flat(), { path: "use.ts", text: lines.join("\n") }], ["nodenext"]);
});

test("the modules and every right use of them compile", () => {
  const expected = REFUSED.flatMap(([line]) => errorsAt(line));
  expect(errors.filter((error) => !expected.includes(error))).toEqual([]);
});

test.each(REFUSED)("%s does not compile", (line, words) => {
  expect(errorsAt(line).join("\n")).toContain(words);
});
