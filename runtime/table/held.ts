// Inputs `per` game: one round gives a value, and it holds for all. A game without any ships none of this.
import { fail, show, TanteoError } from "../error.js";
import type { Game } from "../model/seat.js";
import { faults, isRecord } from "../reading/keys.js";
import { plainCopy } from "../reading/plain.js";
import { countPlayers, type HeldInputs } from "./read.js";
import { inRound, writtenSeats } from "./rounds.js";

function valueIn(game: Game, tables: readonly unknown[], name: string): unknown {
  const key = game.keys.find((each) => each.name === name)!;
  let held: unknown;
  for (let i = 0; i < tables.length; i++) {
    const table = tables[i];
    const given = isRecord(table) ? table[name] : undefined;
    if (given === undefined || given === held) continue;
    try {
      // A wrong value is refused where it is written, and not in the first round that it would hold for.
      key.read({ inputs: [] }, game.cards[0]!, given);
      if (held !== undefined) {
        const message = `${show(name)} holds for the whole game. It is ${show(given)} here, but ${show(held)} in an earlier round.`;
        fail("bad-hand", message, name, [], { allowed: [held as string] });
      }
      held = given;
    } catch (error) {
      if (!(error instanceof TanteoError)) throw error;
      error.path = [name];
      faults.report(inRound(error, i));
    }
  }
  return held;
}

/** One that is `fromSeats` defaults to the number who play the first round. */
export const holdInputs = (inputs: readonly { readonly name: string; readonly fromSeats: boolean }[]): HeldInputs => ({
  names: inputs.map(({ name }) => name),
  from(game, tables) {
    const values = inputs.map(
      ({ name, fromSeats }) =>
        valueIn(game, tables, name) ?? (fromSeats ? countPlayers(writtenSeats(tables[0]), true) : undefined),
    );
    return (table) => {
      if (!isRecord(table)) return table;
      let copy: Record<string, unknown> | undefined;
      for (let i = 0; i < values.length; i++) {
        const { name } = inputs[i]!;
        if (values[i] !== undefined && table[name] === undefined)
          (copy ??= plainCopy(game, table, "table"))[name] = values[i];
      }
      return copy ?? table;
    };
  },
});
