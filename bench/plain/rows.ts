// Tanteo against scorers written by hand for one game each. They read the same JSON, but validate nothing, and give
// totals without ranks.
import { isDeepStrictEqual } from "node:util";
import { packagePath } from "../../disk/package.js";
import { Dealer } from "../dealer.js";
import { each, throughJson } from "../floors.js";
import { GAMES, loadBuilt, loadCompiled, UNTUNED, type BuiltGame, type Deal } from "../games.js";
import { compare, duration, timeOf, type Figure, type Row } from "../measure.js";
import { kingdomino } from "./kingdomino.js";
import { railways } from "./railways.js";
import { rummy } from "./rummy.js";

/** Each scorer has its own types for its game's cards and hands. */
type Plain = (deck: never) => (input: never) => number | number[];

async function race<Input>(
  module: BuiltGame,
  plain: Plain,
  dealt: Input[],
  ours: (input: Input) => unknown,
): Promise<Figure> {
  const inputs = throughJson(dealt);
  const theirs = plain(module.cardsInPlay() as never) as (input: Input) => unknown;
  for (const input of inputs)
    if (!isDeepStrictEqual(theirs(input), ours(input))) throw new Error(`Totals differ on ${JSON.stringify(input)}.`);
  const {
    ratio,
    ours: byHand,
    theirs: compiled,
  } = await compare(
    () => timeOf(each(inputs, theirs), { time: 50 }),
    () => timeOf(each(inputs, ours), { time: 50 }),
  );
  return {
    value: ratio,
    note: `${duration(byHand / inputs.length)} by hand against ${duration(compiled / inputs.length)}`,
  };
}

async function onTables(game: string, plain: Plain): Promise<Figure> {
  const module = await loadCompiled(packagePath("tests", "authors", game));
  const tables = new Dealer(module, UNTUNED[game] as Deal).tables(200);
  return race(module, plain, tables, (table) => module.scoreTable(table).totals);
}

async function onKingdoms(): Promise<Figure> {
  const module = await loadBuilt("kingdomino");
  const hands = new Dealer(module, { ...GAMES.kingdomino.large, inputs: ["middle_kingdom", "harmony"] }).hands(200);
  return race(module, kingdomino, hands, module.score);
}

const unit = "times as fast";

export const plainRows: Row[] = [
  { name: "plain/rummy", unit, measure: () => onTables("rummy", rummy) },
  { name: "plain/railways", unit, measure: () => onTables("railways", railways) },
  { name: "plain/kingdomino", unit, measure: onKingdoms },
];
