// What each pass of the optimiser is worth: how much longer scoring takes without it, on each game that it changes.
import { compileGames } from "../cli/games/compile.js";
import { PASSES } from "../compiler/passes/index.js";
import { locateGame } from "../disk/index.js";
import { packagePath } from "../disk/package.js";
import { Dealer } from "./dealer.js";
import { each, throughJson } from "./floors.js";
import { GAMES, UNTUNED, type BuiltGame, type Deal } from "./games.js";
import { compare, duration, once, timeOf, type Figure, type Row } from "./measure.js";

const DEALT = 200;

async function codeOf(folder: string, without: readonly string[]): Promise<string> {
  const files = await compileGames([locateGame(folder)], { emit: "js", declarations: false, format: false, without });
  return files.find(({ path }) => path.endsWith("/index.js"))?.text ?? "";
}

let copies = 0;

/** Each is a new copy, so that the engine has seen as much of one side of a comparison as of the other. */
async function load(code: string): Promise<BuiltGame> {
  const text = Buffer.from(`${code}\n// ${copies++}`).toString("base64");
  return (await import(`data:text/javascript;base64,${text}`)) as BuiltGame;
}

/** For each hand or table of the deal, the call that scores it with a module. */
function dealtCalls(module: BuiltGame, deal: Deal): ((module: BuiltGame) => unknown)[] {
  const dealer = new Dealer(module, deal);
  return module.game.needs.table || (deal.seats && module.cardsInPlay(deal.boxes).some(({ needs }) => needs.table))
    ? throughJson(dealer.tables(DEALT)).map((table) => (one) => one.scoreTable(table).totals)
    : throughJson(dealer.finishedHands(DEALT)).map((hand) => (one) => one.score(hand));
}

function gameRows(name: string, folder: string, deal: Deal): Row[] {
  const usual = once(() => codeOf(folder, []));
  const dealt = once(async () => dealtCalls(await load(await usual()), deal));

  async function measure(pass: string): Promise<Figure | undefined> {
    const code = await codeOf(folder, [pass]);
    if (code === (await usual())) return undefined;
    const [calls, without, whole] = [await dealt(), await load(code), await load(await usual())];
    if (calls.some((call) => String(call(without)) !== String(call(whole)))) throw new Error("The totals differ.");
    const [slow, fast] = [each(calls, (call) => call(without)), each(calls, (call) => call(whole))];
    for (const run of [slow, fast]) await timeOf(run, { time: 300 });
    const { ratio, ours, theirs } = await compare(
      () => timeOf(slow),
      () => timeOf(fast),
    );
    return { value: ratio, note: `${duration(ours / DEALT)} against ${duration(theirs / DEALT)}` };
  }
  return Object.keys(PASSES).map((pass) => ({
    name: `without/${name}/${pass}`,
    unit: "times as long",
    measure: () => measure(pass),
  }));
}

export const passRows: Row[] = [
  ...Object.entries(GAMES).flatMap(([game, { large }]) => gameRows(game, packagePath("games", game), large)),
  ...Object.entries(UNTUNED).flatMap(([game, deal]) =>
    gameRows(`untuned/${game}`, packagePath("tests", "authors", game), deal),
  ),
];
