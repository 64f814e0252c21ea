// The arguments and options by which `score`, `eval` and `moves` take a hand, and how they are read.
import { Option, type Argument, type Command } from "commander";
import { withoutQuotes } from "../../compiler/inspect/quoted.js";
import { boxOption, gameArgument, modOption, setOption } from "../commands/options.js";
import { UsageError } from "../errors.js";
import type { GameModule } from "../games/load.js";
import { printNote } from "../reports/terminal.js";
import { withAdvice, withFlags } from "./advice.js";
import type { Given } from "./given.js";
import type { SettingFlags } from "./settings.js";
import { typedCards, withIds } from "./typed.js";

export interface HandFlags extends SettingFlags {
  readonly hand?: string;
  readonly mod?: string[];
  readonly best?: boolean;
  readonly json?: boolean;
  readonly batch?: boolean;
}

/** `result` is what the command prints. Any arguments of its own come between the game and the cards. */
export function takingHands(command: Command, result: string, ...own: Argument[]): Command {
  for (const argument of [gameArgument(), ...own]) command.addArgument(argument);
  return command
    .argument("[card...]", "ids or names in any of the game's languages, or entries in JSON")
    .option("--hand <file>", "read a hand, a table or rounds from this JSON file, or from standard input with -")
    .addOption(boxOption())
    .addOption(setOption())
    .addOption(modOption())
    .option("--best", "make the open choices that score best")
    .option("--lang <tag>", "show the game's names and texts in this language")
    .option("--json", `print the ${result} as JSON`)
    .addOption(new Option("--batch", "take a hand or table on each line of standard input").conflicts("hand"));
}

/** For a command to which no cards are an empty hand. */
export function refuseTwoHands(cards: readonly string[], { hand, batch }: HandFlags): void {
  if (cards.length > 0 && (hand !== undefined || batch))
    throw new UsageError("Give only one of these: the cards of a hand, --hand FILE or --batch.");
}

/** Reads the hand from `cards` or `--hand`, and shows it. A refusal gains advice on how to mend it. */
export async function showHand(
  module: GameModule,
  cards: readonly string[],
  { hand, lang }: HandFlags,
  fill: (given: Given) => Given,
  show: (given: Given) => void,
): Promise<void> {
  if (lang !== undefined) noteMissingLanguage(module.game.languages, lang);
  const given =
    hand === undefined ? await typedCards(module.game, cards) : await (await import("./file.js")).readHandFile(hand);
  // Names depend on the boxes, and a card's values on its id.
  const whole = fill(withIds(module, fill(given as Given), lang));
  try {
    withoutQuotes(module, whole, () => show(whole));
  } catch (error) {
    const advised = withAdvice(error, module, whole);
    throw hand === undefined ? withFlags(advised, module, whole) : advised;
  }
}

function noteMissingLanguage(languages: readonly string[], wanted: string): void {
  const primary = (tag: string) => tag.toLowerCase().split(/[-_]/)[0];
  if (languages.some((tag) => primary(tag) === primary(wanted))) return;
  printNote(`The game has no texts in "${wanted}".${languages.length > 0 ? ` It has ${languages.join(", ")}.` : ""}`);
}
