// Every public function, on every game, on small and large inputs.
import { pathToFileURL } from "node:url";
import { packagePath } from "../disk/package.js";
import type * as Compiler from "../compiler/index.js";
import type { AnyHand, AnyTable } from "../runtime/api.js";
import { Dealer } from "./dealer.js";
import { callInFloors, each, idsIn, inFloors } from "./floors.js";
import { GAMES, loadBuilt, sourceOf, type BuiltGame, type Deal } from "./games.js";
import { timeOf, type Figure, type Row } from "./measure.js";

type Measure = (module: BuiltGame, deal: Deal) => Promise<Figure>;

function onHands(call: (module: BuiltGame) => (hand: AnyHand) => unknown, { open = false } = {}): Measure {
  return (module, deal) => {
    const dealer = new Dealer(module, deal);
    return callInFloors(module.game, open ? dealer.hands(300) : dealer.finishedHands(300), call(module));
  };
}

function onTables(call: (module: BuiltGame) => (table: AnyTable) => unknown): Measure {
  return (module, deal) => callInFloors(module.game, new Dealer(module, deal).tables(30), call(module));
}

const scoreBatch: Measure = (module, { size, boxes, seats, zones }) => {
  const dealt = new Dealer(module, { size, ...(boxes && { boxes }) }).hands(5000);
  const ids = dealt
    .filter(({ cards }) => cards?.every((entry) => typeof entry === "string"))
    .map((hand) => idsIn(hand, module.game));
  const packed = Uint16Array.from(ids.flat(), (id) => module.cardIndex(id));
  const totals = new Int32Array(ids.length);
  const inputs = module.game.inputs
    .filter(({ fromSeats }) => fromSeats)
    .map(({ name }): [string, unknown] => [name, seats]);
  const empty = Object.keys(zones ?? {}).map((name): [string, unknown] => [name, []]);
  const options = { ...(boxes && { boxes }), ...Object.fromEntries([...inputs, ...empty]) };
  return inFloors(() => module.scoreBatch(packed, size, totals, options), ids);
};

const LONE_HAND: Record<string, Measure> = {
  score: onHands((module) => module.score),
  explain: onHands((module) => module.explain),
  best: onHands((module) => (hand) => module.best(hand), { open: true }),
};

const ANY_GAME: Record<string, Measure> = {
  options: onTables((module) => (table) => module.options(table, 0)),
  validate: onTables((module) => module.validate),
  scoreTable: onTables((module) => module.scoreTable),
  explainTable: onTables((module) => module.explainTable),
  bestSeat: onTables((module) => (table) => module.bestSeat(table, 0)),
};

const FOR_EACH_CARD: Record<string, (module: BuiltGame, id: string) => unknown> = {
  cardIndex: (module, id) => module.cardIndex(id),
  cardsInPlay: (module) => module.cardsInPlay(),
  cardInfo: (module, id) => module.cardInfo(id),
  cardName: (module, id) => module.cardName(id, "es-MX"),
  translate: (module) => module.translate("base", "es"),
  gameTitle: (module) => module.gameTitle("es"),
  cardParts: (module, id) => module.cardParts(id, { language: "es" }),
  cardColors: (module, id) => module.cardColors(id, { theme: "dark" }),
};

function compilerRows(game: string): Row[] {
  const calls: Record<string, (compiler: typeof Compiler, source: Compiler.GameSource) => unknown> = {
    check: ({ check }, source) => check(source),
    compile: ({ compile }, source) => compile(source),
    "compile-unformatted": ({ compile }, source) => compile(source, { format: false }),
  };
  return Object.entries(calls).map(([name, call]) => ({
    name: `exports/${game}/${name}`,
    unit: "ms",
    async measure() {
      const compiler = (await import(
        pathToFileURL(packagePath("dist", "compiler", "index.js")).href
      )) as typeof Compiler;
      const source = sourceOf(game);
      await call(compiler, source);
      return { value: (await timeOf(async () => call(compiler, source), { async: true, time: 500 })) / 1e6 };
    },
  }));
}

const ONLY_AT_A_TABLE = ["sushi-go", "cascadia", "skyjo"];
/** The games in which bare ids make a whole hand. */
const BATCHED = ["fantasy-realms", "everdell", "faraway"];

function rowsOf(game: string, deals: Record<string, Deal>): Row[] {
  const measures = Object.entries({
    ...(!ONLY_AT_A_TABLE.includes(game) && LONE_HAND),
    ...(BATCHED.includes(game) && { scoreBatch }),
    ...ANY_GAME,
  });
  const scoring = measures.flatMap(([name, measure]) =>
    Object.entries(deals).map(([scale, deal]) => ({
      name: `exports/${game}/${name}/${scale}`,
      unit: "floors",
      measure: async () => measure(await loadBuilt(game), deal),
    })),
  );
  const describing = Object.entries(FOR_EACH_CARD).map(([name, call]) => ({
    name: `exports/${game}/${name}`,
    unit: "ns",
    async measure() {
      const module = await loadBuilt(game);
      const ids = module.cardsInPlay().map(({ id }) => id);
      return {
        value:
          (await timeOf(
            each(ids, (id) => call(module, id)),
            { time: 100 },
          )) / ids.length,
      };
    },
  }));
  return [...scoring, ...describing, ...compilerRows(game)];
}

export const exportRows: Row[] = Object.entries(GAMES).flatMap(([game, deals]) => rowsOf(game, deals));
