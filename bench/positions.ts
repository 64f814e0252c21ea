// Small changes to one position, against fresh calls on the same hands. The time includes making the position.
import type { AnyEntry, AnyTable } from "../runtime/api.js";
import { unlessRefused } from "../runtime/error.js";
import type { Position } from "../runtime/position/api.js";
import { packagePath } from "../disk/package.js";
import { Dealer } from "./dealer.js";
import { GAMES, loadBuilt, loadCompiled, UNTUNED, type BuiltGame, type Deal } from "./games.js";
import { compare, duration, timeOf, type Figure, type Row } from "./measure.js";

const TABLES = 10;
const EDITS_A_TABLE = 50;
/** With fewer, the time would be that of making the position. */
const FEWEST_EDITS = 6;

type Change = (position: Position) => unknown;

/** Each kind of edit, as all those that can be made to the first seat of a table. */
const KINDS: Record<string, (module: BuiltGame, table: AnyTable) => Change[]> = {
  add: (module, table) =>
    module.moves(table, { top: Infinity }).map(
      ({ edits: [edit] }) =>
        (position) =>
          position.add(edit!.card as string | AnyEntry, edit!.place),
    ),
  replace: (module, table) =>
    module
      .moves(table, { swap: true, top: Infinity })
      .flatMap(({ edits: [edit] }) =>
        edit!.place ? [] : (position) => position.replace(edit!.replaces!, edit!.card!),
      ),
  remove: (module, table) =>
    module
      .explainTable(table)
      .seats[0]!.cards.flatMap(({ zone, index }) => (zone === "cards" ? (position) => position.remove(index) : [])),
  set: ({ game }) =>
    game.inputs.flatMap((input) => {
      if (input.type !== "integer" || input.per !== "seat") return [];
      const length = Math.min(input.max - input.min + 1, EDITS_A_TABLE);
      return Array.from({ length }, (_, i) => (position: Position) => position.set(input.name, input.min + i));
    }),
};

/** The first seat is a card short, so that there is room for a move. */
function unfinishedTables(module: BuiltGame, deal: Deal): AnyTable[] {
  return new Dealer(module, { seats: 1, ...deal }).tables(TABLES).map((table) => {
    const position = module.position(table);
    position.remove(position.explain().cards.findLastIndex(({ zone }) => zone === "cards"));
    return unlessRefused(() => (position.total(), position.toJSON() as AnyTable), table);
  });
}

async function timesAsFast(module: BuiltGame, deal: Deal, kind: string): Promise<Figure | undefined> {
  const groups = unfinishedTables(module, deal).flatMap((table) => {
    const all = KINDS[kind]!(module, table);
    const spread = all.filter((_, i) => i % Math.ceil(all.length / EDITS_A_TABLE) === 0);
    const made = spread.flatMap((change) => {
      const position = module.position(table);
      change(position);
      const edited = JSON.parse(JSON.stringify(position)) as AnyTable;
      const total = unlessRefused(() => module.scoreTable(edited).totals[0], undefined);
      if (total !== undefined && total !== position.total()) throw new Error("A position and a fresh call disagree.");
      return total === undefined ? [] : [{ change, edited }];
    });
    return made.length < FEWEST_EDITS ? [] : { table, made };
  });
  const count = groups.flatMap(({ made }) => made).length;
  if (count === 0) return undefined;
  const afresh = (): void => {
    for (const { made } of groups) for (const { edited } of made) module.scoreTable(edited);
  };
  const byEdits = (): void => {
    for (const { table, made } of groups) {
      const position = module.position(table);
      for (const { change } of made) {
        change(position);
        position.total();
        position.undo();
      }
    }
  };
  const { ratio, theirs } = await compare(
    () => timeOf(afresh),
    () => timeOf(byEdits),
  );
  return { value: ratio, note: `${duration(theirs / count)} an edit` };
}

function rowsOf(name: string, load: () => Promise<BuiltGame>, deal: Deal): Row[] {
  const edits = Object.keys(KINDS).map((kind) => ({
    name: `positions/${name}/${kind}`,
    unit: "× a fresh call",
    measure: async () => timesAsFast(await load(), deal, kind),
  }));
  async function measure(): Promise<Figure> {
    const module = await load();
    const tables = unfinishedTables(module, deal);
    return { value: (await timeOf(() => tables.map((table) => module.moves(table)), { time: 200 })) / TABLES / 1e3 };
  }
  return [...edits, { name: `positions/${name}/moves`, unit: "µs", measure }];
}

export const positionRows: Row[] = [
  ...Object.entries(GAMES).flatMap(([game, { large }]) => rowsOf(game, () => loadBuilt(game), large)),
  ...Object.entries(UNTUNED).flatMap(([game, deal]) =>
    rowsOf(`untuned/${game}`, () => loadCompiled(packagePath("tests", "authors", game)), deal),
  ),
];
