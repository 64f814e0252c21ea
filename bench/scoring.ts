// The main scoring functions, and games that nobody tuned. Floors vary too much between runs to carry a target.
import { packagePath } from "../disk/package.js";
import type { AnyRounds, AnyTable } from "../runtime/api.js";
import { baseHands, Dealer } from "./dealer.js";
import { callInFloors, each, inFloors, throughJson } from "./floors.js";
import { GAMES, loadBuilt, loadCompiled, MORE_GAMES, UNTUNED, type BuiltGame, type Deal } from "./games.js";
import { compare, duration, once, timeOf, type Figure, type Row } from "./measure.js";

type Measure = (module: BuiltGame, dealer: Dealer) => Promise<Figure>;

const realms = once(() => loadBuilt("fantasy-realms"));

function onHands(call: "score" | "explain"): Measure {
  return (module, dealer) => callInFloors(module.game, dealer.finishedHands(2000), module[call]);
}

const onTables: Measure = ({ game, scoreTable }, dealer) =>
  game.rounds
    ? callInFloors(game, dealer.rounds(100), (rounds) => scoreTable(rounds))
    : callInFloors(game, dealer.tables(100), (table) => scoreTable(table));

const onOpenHands: Measure = ({ game, best, cardInfo }, dealer) => {
  const hasChoice = (entry: unknown): boolean => typeof entry === "string" && cardInfo(entry).choices.length > 0;
  const hands = dealer.hands(1000).filter(({ cards }) => cards?.some(hasChoice));
  return callInFloors(game, hands, (hand) => best(hand));
};

function dealtRow(name: string, measure: Measure, game: keyof typeof GAMES, deal?: Deal): Row {
  const run = (module: BuiltGame): Promise<Figure> => measure(module, new Dealer(module, deal ?? GAMES[game].large));
  return { name, unit: "floors", measure: () => loadBuilt(game).then(run) };
}

/** Many of these have no cards, and so no floor. */
const moreRows = Object.entries(MORE_GAMES).map(([name, deal]) => ({
  name: `score/${name}`,
  unit: "µs",
  async measure() {
    const module = await loadBuilt(name);
    const dealer = new Dealer(module, deal);
    const dealt = throughJson<(AnyTable | AnyRounds)[]>(module.game.rounds ? dealer.rounds(30) : dealer.tables(100));
    const run = each(dealt, (table) => module.scoreTable(table as AnyTable));
    await timeOf(run, { time: 300 });
    const rounds = dealt.flatMap((one) => ("rounds" in one ? one.rounds : [])).length / dealt.length;
    const note = `${deal.seats} seats${rounds > 0 ? `, ${rounds.toFixed(1)} rounds` : ""}`;
    return { value: (await timeOf(run, { time: 200 })) / dealt.length / 1e3, note };
  },
}));

const untunedRows = Object.entries(UNTUNED).map(([name, deal]) => ({
  name: `untuned/${name}`,
  unit: "floors",
  async measure() {
    const module = await loadCompiled(packagePath("tests", "authors", name));
    return (deal.seats ? onTables : onHands("score"))(module, new Dealer(module, deal));
  },
}));

/** Five cards with choices that all bear on one another. */
const TANGLED_HAND = {
  boxes: ["base", "cursed_hoard", "promos"],
  cards: ["shapeshifter", "mirage", "doppelganger", "book_of_changes", "island", "angel", "collector", "wildfire"],
  players: 4,
  discard: [],
};

export const scoringRows: Row[] = [
  {
    name: "score/batch",
    unit: "floors",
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
    async measure() {
      const module = await realms();
      const hands = baseHands(module, 100_000);
      return inFloors(each(hands, module.score), hands);
    },
  },
  dealtRow("score/choices", onHands("score"), "fantasy-realms", { size: 7 }),
  dealtRow("score/hoard", onHands("score"), "fantasy-realms"),
  dealtRow("score/everdell", onHands("score"), "everdell", { size: 15 }),
  dealtRow("score/faraway", onHands("score"), "faraway", { size: 8, zones: { sanctuaries: 3 } }),
  dealtRow("score/sushi-go", onTables, "sushi-go"),
  dealtRow("score/forest-shuffle", onTables, "forest-shuffle"),
  dealtRow("score/castle-combo", onHands("score"), "castle-combo"),
  dealtRow("score/kingdomino", onHands("score"), "kingdomino"),
  dealtRow("score/cascadia", onTables, "cascadia"),
  dealtRow("score/seven-wonders", onTables, "seven-wonders"),
  dealtRow("score/skyjo", onTables, "skyjo"),
  ...moreRows,
  dealtRow("explain", onHands("explain"), "fantasy-realms", { size: 7 }),
  dealtRow("best/fantasy-realms", onOpenHands, "fantasy-realms", { size: 7 }),
  dealtRow("best/marvel-remix", onOpenHands, "marvel-remix"),
  {
    name: "best/tangled",
    unit: "times a score",
    async measure() {
      const module = await realms();
      const hands = baseHands(module, 10_000);
      const { ratio, ours } = await compare(
        () => timeOf(() => module.best(TANGLED_HAND)),
        async () => (await timeOf(each(hands, module.score))) / hands.length,
      );
      return { value: ratio, note: duration(ours) };
    },
  },
  ...untunedRows,
];
