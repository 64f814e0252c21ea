// The scoring functions that have a target.
import { readFileSync } from "node:fs";
import type { AnyHand } from "../runtime/api.js";
import {
  baseHands,
  Dealer,
  each,
  floorOf,
  GAMES,
  idsIn,
  inFloors,
  loadBuilt,
  sharedFile,
  throughJson,
  type Deal,
} from "./hands.js";
import { duration, median, once, quantile, timeOf, type Row } from "./measure.js";

const realms = once(() => loadBuilt("fantasy-realms"));

function handsRow(name: string, atMost: number, game: string, deal: Deal, call: "score" | "explain" = "score"): Row {
  async function measure() {
    const module = await loadBuilt(game);
    const dealer = new Dealer(module, deal);
    const hands = throughJson(dealer.hands(2000).map((hand) => dealer.withChoices(hand)));
    const ids = hands.map((hand) => idsIn(hand, ["sanctuaries"]));
    return inFloors(each<AnyHand>(hands, module[call]), ids);
  }
  return { name, unit: "floors", atMost, measure };
}

/** The published hands where they are at hand, and otherwise dealt ones that each have a choice. */
async function handsWithOpenChoices(): Promise<{ hands: AnyHand[]; source: string }> {
  const file = sharedFile("cases/fantasy-realms-best.jsonl");
  if (file !== undefined) {
    const lines = readFileSync(file, "utf8").split("\n").filter(Boolean);
    return { hands: lines.map((line) => (JSON.parse(line) as { hand: AnyHand }).hand), source: "fantasy-realms-best" };
  }
  const module = await realms();
  const hands = baseHands(module, 1000).filter((ids) => ids.some((id) => module.cardInfo(id).choices.length > 0));
  return { hands, source: "dealt" };
}

const bestTimes = once(async () => {
  const { best } = await realms();
  const { hands, source } = await handsWithOpenChoices();
  await timeOf(each(hands, best), { time: 500 });
  const times = [];
  for (const hand of hands) times.push(await timeOf(() => best(hand), { time: 3 }));
  const floor = floorOf(hands.map((hand) => idsIn(hand)));
  const floors = [];
  for (let round = 0; round < 9; round++) floors.push((await timeOf(floor)) / hands.length);
  return { times, floor: median(floors), source: `${hands.length} ${source} hands` };
});

function bestRow(name: string, share: number, atMost: number): Row {
  async function measure() {
    const { times, floor, source } = await bestTimes();
    return { value: quantile(times, share) / floor, note: `${duration(quantile(times, share))}, on ${source}` };
  }
  return { name, unit: "floors", atMost, measure };
}

export const scoringRows: Row[] = [
  {
    name: "score/batch",
    unit: "floors",
    atMost: 1.5,
    async measure() {
      const { cardIndex, score, scoreBatch } = await realms();
      const hands = baseHands(await realms(), 100_000);
      const packed = Uint16Array.from(hands.flat(), (id) => cardIndex(id));
      const totals = new Int32Array(hands.length);
      const figure = await inFloors(() => scoreBatch(packed, 7, totals), hands);
      if (hands.some((hand, i) => score(hand) !== totals[i])) throw new Error("scoreBatch and score disagree.");
      return figure;
    },
  },
  {
    name: "score/ids",
    unit: "floors",
    atMost: 3,
    async measure() {
      const module = await realms();
      const hands = baseHands(module, 100_000);
      return inFloors(each(hands, module.score), hands);
    },
  },
  handsRow("score/choices", 8, "fantasy-realms", { size: 7 }),
  handsRow("score/hoard", 8, "fantasy-realms", GAMES["fantasy-realms"].large),
  handsRow("score/everdell", 2.5, "everdell", { size: 15 }),
  handsRow("score/faraway", 3, "faraway", { size: 8, zones: { sanctuaries: 3 } }),
  handsRow("explain", 40, "fantasy-realms", { size: 7 }, "explain"),
  bestRow("best/median", 0.5, 100),
  bestRow("best/p99", 0.99, 10_000),
];
