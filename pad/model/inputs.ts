// The inputs of a seat or the table, as a sheet holds them. One of the whole game is saved with the first round.
import { changeLocal, setInput } from "./edits.js";
import type { Game, GameInput } from "./game.js";
import { fitting } from "./questions.js";
import { areaOf, own, type Sheet, type Spot, type Value } from "./sheet.js";

/** What the players gave. A game's input may be in a later round, if it was once one of each table. */
export function givenValue(sheet: Sheet, spot: Spot, input: GameInput): Value | undefined {
  const areas = input.per === "game" ? sheet.table.rounds : [areaOf(sheet, spot)];
  return areas.map(({ inputs }) => fitting(input, own(inputs, input.name))).find((value) => value !== undefined);
}

export function giveValue(sheet: Sheet, spot: Spot, input: GameInput, value: Value | undefined): Sheet {
  if (input.per !== "game") return setInput(sheet, spot, input.name, value);
  return sheet.table.rounds.reduce(
    (next, { inputs }, round) =>
      round > 0 && own(inputs, input.name) !== undefined
        ? setInput(next, { ...spot, round }, input.name, undefined)
        : next,
    setInput(sheet, { ...spot, round: 0 }, input.name, value),
  );
}

/** `edited` with the inputs of the whole game that `sheet` had, for an edit that may take away their round. */
export function keepingGameInputs({ game }: Game, sheet: Sheet, edited: Sheet): Sheet {
  const spot = { owner: "shared", round: 0 } as const;
  return game.inputs.reduce((next, input) => {
    const value = input.per === "game" ? givenValue(sheet, spot, input) : undefined;
    return value === undefined || value === givenValue(next, spot, input) ? next : giveValue(next, spot, input, value);
  }, edited);
}

/** A new sheet with the settings of the game before. */
export function withSettingsOf(game: Game, last: Sheet, fresh: Sheet): Sheet {
  const sheet = keepingGameInputs(game, last, fresh);
  const carried = Object.keys(areaOf(sheet, { owner: "shared", round: 0 }).inputs);
  return carried.length > 0 ? changeLocal(sheet, { carried }) : sheet;
}

/** Which total wins a round. */
export function orderIn({ game }: Game, sheet: Sheet, round: number): "highest" | "lowest" {
  const input = game.inputs.find(({ name }) => name === game.orderInput);
  const given = input && givenValue(sheet, { owner: "shared", round }, input);
  return given === "highest" || given === "lowest" ? given : game.order;
}
