import { Option, type Command } from "commander";
import { withAdvice, withFlags } from "../hands/advice.js";
import { locateGame } from "../../disk/index.js";
import { UsageError } from "../errors.js";
import { handReport, tableReport } from "../reports/explanation.js";
import { bestTable, isTable, withDefaults, type HandOrTable } from "../hands/given.js";
import { loadGame, type GameModule } from "../games/load.js";
import { boxOption, gameArgument, modOption, repeatable } from "./options.js";
import { printJson, printNote, printResult } from "../reports/terminal.js";
import { typedCards, typedKeys, withIds, type TypedOptions } from "../hands/typed.js";

interface ScoreOptions extends TypedOptions {
  readonly hand?: string;
  readonly mod?: string[];
  readonly best?: boolean;
  readonly json?: boolean;
  readonly batch?: boolean;
}

export function register(program: Command): void {
  program
    .command("score")
    .description("score a hand or a table, and show why")
    .addArgument(gameArgument())
    .argument("[card...]", "ids or names in any of the game's languages, or entries in JSON")
    .option("--hand <file>", "read a hand or a table from this JSON file, or from standard input with -")
    .addOption(boxOption())
    .addOption(repeatable("--set <name=value>", "give an input, or a zone's cards with commas between them"))
    .addOption(modOption())
    .option("--best", "make the open choices that score best")
    .option("--lang <tag>", "show the game's names and texts in this language")
    .option("--json", "print the explanation as JSON")
    .addOption(new Option("--batch", "score a hand or table on each line of standard input").conflicts("hand"))
    .action(score);
}

async function score(game: string, cards: string[], options: ScoreOptions): Promise<void> {
  const { hand, batch, lang } = options;
  if (cards.length > 0 === (hand !== undefined || batch === true)) {
    throw new UsageError("Give one of these: the cards of a hand, --hand FILE or --batch.");
  }
  const module = await loadGame(locateGame(game, options.mod));
  const keys = typedKeys(module, options);
  if (batch) return (await import("../hands/batch.js")).scoreLines(module, keys, options.best === true);

  if (lang !== undefined) noteMissingLanguage(module.game.languages, lang);
  const given =
    hand === undefined ? await typedCards(cards) : await (await import("../hands/file.js")).readHandFile(hand);
  const whole = withIds(module, withDefaults(given as HandOrTable, keys), lang);
  try {
    show(module, whole, options);
  } catch (error) {
    const advised = withAdvice(error, module, whole);
    throw hand === undefined && !isTable(whole) ? withFlags(advised, module, whole) : advised;
  }
}

function noteMissingLanguage(languages: readonly string[], wanted: string): void {
  const primary = (tag: string) => tag.toLowerCase().split(/[-_]/)[0];
  if (languages.some((tag) => primary(tag) === primary(wanted))) return;
  printNote(`The game has no texts in "${wanted}".${languages.length > 0 ? ` It has ${languages.join(", ")}.` : ""}`);
}

function show(module: GameModule, given: HandOrTable, { best, json, lang }: ScoreOptions): void {
  if (isTable(given)) {
    const table = best ? bestTable(module, given) : given;
    const explanation = module.explainTable(table);
    if (json) printJson({ ...explanation, ...(best && { table }) });
    else printResult(tableReport(module, lang, table, explanation));
  } else {
    const hand = best ? module.best(given).hand : given;
    const explanation = module.explain(hand);
    if (json) printJson({ ...explanation, ...(best && { hand }) });
    else printResult(handReport(module, lang, hand, explanation));
  }
}
