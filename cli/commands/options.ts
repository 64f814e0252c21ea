// The arguments and options that several commands share.
import { Argument, InvalidArgumentError, Option } from "commander";

const GAME = "a JSON file, a folder with a game.json, or a bundled game's name";

export const gameArgument = (): Argument => new Argument("<game>", GAME);
export const gamesArgument = (): Argument => new Argument("<game...>", GAME);

/** An option that may be given several times. Its value is a list, or undefined. */
export function repeatable(flags: string, description: string): Option {
  const append = (value: string, earlier: string[] | undefined) => [...(earlier ?? []), value];
  return new Option(flags, `${description} (repeatable)`).argParser(append);
}

export const modOption = (): Option => repeatable("--mod <dir>", "apply the mod in this folder");
export const boxOption = (): Option => repeatable("--box <name>", "play with this box; the default is the first");

/** A parser for an option's value. */
export function integerBetween(min: number, max: number): (value: string) => number {
  return (value) => {
    if (/^-?\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** A parser for a folder to write in. An empty name is more likely an unset variable than a wish for this folder. */
export function folderName(value: string): string {
  if (value === "") throw new InvalidArgumentError("It must name a folder. Use . for this one.");
  return value;
}
