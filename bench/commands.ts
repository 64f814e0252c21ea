// Every command from a cold start, and `score --batch` on a long stream.
import { appendFileSync, writeFileSync } from "node:fs";
import { baseHands, Dealer } from "./dealer.js";
import { GAMES, loadBuilt, sourcePath, type Deal } from "./games.js";
import { compare, duration, freshPath, median, node, nodeWithPeak, once, TANTEO, type Row } from "./measure.js";

function coldRow(name: string, args: () => string[] | Promise<string[]>, atMost?: number): Row {
  async function measure() {
    const { ratio, ours } = await compare(
      async () => node([TANTEO, ...(await args())]).nanos,
      () => node(["-e", "0"]).nanos,
    );
    return { value: ratio, note: duration(ours) };
  }
  return { name: `cold/${name}`, unit: "times node -e 0", ...(atMost !== undefined && { atMost }), measure };
}

function gameRows(game: string, deals: Record<string, Deal>): Row[] {
  const scoreRows = Object.entries(deals).map(([scale, deal]) => {
    const file = once(async () => {
      const path = freshPath();
      writeFileSync(path, JSON.stringify(new Dealer(await loadBuilt(game), deal).tables(1)[0]));
      return path;
    });
    return coldRow(`${game}/score/${scale}`, async () => ["score", game, "--hand", await file()]);
  });
  return [
    coldRow(`${game}/check`, () => ["check", game]),
    coldRow(`${game}/build`, () => ["build", game, "--out", freshPath()]),
    ...scoreRows,
    coldRow(`${game}/test`, () => ["test", game]),
    coldRow(`${game}/pad`, () => ["pad", game, "--out", freshPath()]),
  ];
}

/** Reads and writes in whole chunks, as the quickest plain program would. */
const JSON_ALONE = `
  let rest = "";
  process.stdin.setEncoding("utf8").on("data", (chunk) => {
    const lines = (rest + chunk).split("\\n");
    rest = lines.pop();
    let out = "";
    for (const line of lines) out += JSON.stringify({ total: JSON.parse(line).length }) + "\\n";
    process.stdout.write(out);
  });`;

const streams = once(async () => {
  const hands = baseHands(await loadBuilt("fantasy-realms"), 100_000);
  const text = hands.map((hand) => `${JSON.stringify(hand)}\n`).join("");
  const [short, long] = [freshPath(), freshPath()];
  writeFileSync(short, text);
  for (let i = 0; i < 10; i++) appendFileSync(long, text);
  return { short, long };
});

const BATCH = [TANTEO, "score", "fantasy-realms", "--batch"];

export const commandRows: Row[] = [
  coldRow("check", () => ["check", sourcePath("fantasy-realms")], 10),
  coldRow("score", () => ["score", "fantasy-realms", "king", "queen", "knights"], 6),
  coldRow("build", () => ["build", sourcePath("fantasy-realms"), "--out", freshPath()], 90),
  coldRow("init", () => ["init", freshPath()]),
  ...Object.entries(GAMES).flatMap(([game, deals]) => gameRows(game, deals)),
  {
    name: "stream/time",
    unit: "times the JSON alone",
    atMost: 4,
    async measure() {
      const { long } = await streams();
      const pairs = [1, 2, 3].map(() => [node(BATCH, long).nanos, node(["-e", JSON_ALONE], long).nanos] as const);
      const note = `${duration(median(pairs.map(([ours]) => ours)))} for a million lines`;
      return { value: median(pairs.map(([ours, floor]) => ours / floor)), note };
    },
  },
  {
    name: "stream/memory",
    unit: "times a tenth of the lines",
    atMost: 1.5,
    async measure() {
      const { short, long } = await streams();
      const { megabytes } = nodeWithPeak(BATCH, long);
      return { value: megabytes / nodeWithPeak(BATCH, short).megabytes, note: `${megabytes.toFixed(0)} MB at most` };
    },
  },
];
