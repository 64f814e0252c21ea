// The arguments and options that several commands share.
import { Argument, InvalidArgumentError, Option } from "commander";
import { locateGame, type GameLocation } from "../../disk/index.js";
import { MAX_SEATS } from "../../runtime/limits.js";
import { UsageError } from "../errors.js";

const GAME = "a JSON file, a folder with a game.json, or a bundled game's name";

export const gameArgument = (): Argument => new Argument("<game>", GAME);
export const gamesArgument = (): Argument => new Argument("<game...>", GAME);

/** An option that may be given several times. Its value is a list, or undefined. */
export function repeatable(flags: string, description: string): Option {
  const append = (value: string, earlier: string[] | undefined) => [...(earlier ?? []), value];
  return new Option(flags, `${description} (repeatable)`).argParser(append);
}

export const modOption = (): Option =>
  repeatable("--mod <dir>", "apply the mod in this folder; with several games, write GAME=DIR");
export const setOption = (): Option =>
  repeatable("--set <name=value>", "give an input, a count, or a zone's cards with commas between them");
export const seatOption = (role: string): Option =>
  new Option("--seat <index>", `the seat that ${role}, counted from 0 (default: 0)`).argParser(
    integerBetween(0, MAX_SEATS - 1),
  );
export const boxOption = (): Option => repeatable("--box <name>", "play with this box; the default is the first");

/** A mod names no game, and two games may well share a card's id. So among several, each mod must say whose it is. */
export function locateGames(names: readonly string[], mods: readonly string[] = []): GameLocation[] {
  const games = names.map((given) => ({ given, game: locateGame(given), mods: [] as string[] }));
  for (const mod of mods) {
    const [, named, folder = ""] = /^(.+?)=(.+)$/s.exec(mod) ?? [];
    const owner = games.find(({ given, game }) => named === given || named === game.name);
    if (!owner && games.length > 1) {
      const forms = games.map(({ game }) => `--mod ${game.name}=${named === undefined ? mod : folder}`);
      throw new UsageError(`With several games, say which one a mod is for: ${forms.join(" or ")}`);
    }
    (owner ?? games[0])?.mods.push(owner ? folder : mod);
  }
  return games.map(({ game, mods: own }) => ({ ...game, mods: own }));
}

export const locateOneGame = (name: string, mods?: readonly string[]): GameLocation => locateGames([name], mods)[0]!;

/** A parser for an option's value. */
export function integerBetween(min: number, max: number): (value: string) => number {
  return (value) => {
    if (/^-?\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export const portOption = (usual: number): Option =>
  new Option("--port <n>", "the port to serve on; 0 takes any that is free")
    .argParser(integerBetween(0, 65535))
    .default(usual)
    .conflicts("out");

/** A parser for a folder to write in. An empty name is more likely an unset variable than a wish for this folder. */
export function folderName(value: string): string {
  if (value === "") throw new InvalidArgumentError("It must name a folder. Use . for this one.");
  return value;
}
