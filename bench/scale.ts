// Fantasy Realms against the same game with ten times the cards.
import { writeFileSync } from "node:fs";
import { baseHands } from "./dealer.js";
import { each } from "./floors.js";
import { loadCompiled, readGame } from "./games.js";
import { compare, duration, freshPath, median, node, once, TANTEO, timeOf, type Row, type Timer } from "./measure.js";

interface Source {
  readonly id?: string;
  readonly boxes: { cards: { id: string }[] }[];
}

/** Each card gets twins with its rules and new ids. */
function multiplied(times: number): string {
  const { id: _, ...game } = readGame("fantasy-realms") as Source;
  for (const box of game.boxes) {
    const twins = (n: number): { id: string }[] =>
      box.cards.map((card) => (n === 0 ? card : { ...card, id: `${card.id}_${n}` }));
    box.cards = Array.from({ length: times }, (_, n) => twins(n)).flat();
  }
  const file = `${freshPath()}.json`;
  writeFileSync(file, JSON.stringify(game));
  return file;
}

const files = once(() => ({ usual: multiplied(1), tenfold: multiplied(10) }));

async function scoreTimer(file: string): Promise<Timer> {
  const module = await loadCompiled(file);
  const hands = baseHands(module, 20_000);
  const run = each(hands, module.score);
  await timeOf(run, { time: 300 });
  return async () => (await timeOf(run)) / hands.length;
}

export const scaleRows: Row[] = [
  {
    name: "tenfold/build",
    unit: "times as long",
    atMost: 7,
    measure() {
      const build = (file: string): number =>
        median([1, 2, 3].map(() => node([TANTEO, "build", file, "--out", freshPath()]).nanos));
      const tenfold = build(files().tenfold);
      return { value: tenfold / build(files().usual), note: duration(tenfold) };
    },
  },
  {
    name: "tenfold/score",
    unit: "times as long",
    atMost: 4.5,
    async measure() {
      const { ratio, ours } = await compare(await scoreTimer(files().tenfold), await scoreTimer(files().usual));
      return { value: ratio, note: `${duration(ours)} a hand` };
    },
  },
];
