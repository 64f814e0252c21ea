// The settings of a table under which a seat would not break a requirement, such as a variant with a larger board.
import { inputsOf, type GameInput } from "./game.js";
import type { Deal } from "./hand.js";
import { givenValue, giveValue } from "./inputs.js";
import { valuesOf } from "./questions.js";
import { scoreSheet } from "./scores.js";
import type { Sheet, Value } from "./sheet.js";

/** An input with more values is an amount, and no setting. */
const MAX_VALUES = 8;

export interface Setting {
  readonly input: GameInput;
  readonly value: Value;
}

/** Each other value of each input that all seats share. */
export function otherSettings({ game, sheet, round }: Deal): Setting[] {
  return inputsOf(game, true).flatMap((input) => {
    const now = givenValue(sheet, { owner: "shared", round }, input) ?? input.default;
    const values = input.fromSeats || input.fromRound ? [] : (valuesOf(input, MAX_VALUES) ?? []);
    return values.flatMap((value) => (value === now ? [] : { input, value }));
  });
}

export function withSetting(sheet: Sheet, round: number, { input, value }: Setting): Sheet {
  return giveValue(sheet, { owner: "shared", round }, input, value);
}

/** Whether the seat would break fewer of these requirements, and no others. It scores the whole sheet. */
export function mends(
  { game, deck, sheet, round }: Deal,
  seat: number,
  broken: readonly string[],
  by: Setting,
): boolean {
  const tried = scoreSheet(game, deck, withSetting(sheet, round, by), round + 1);
  const left = tried.rounds[round]?.seats[seat]?.explanation?.broken;
  return !!left && left.length < broken.length && left.every((name) => broken.includes(name));
}
