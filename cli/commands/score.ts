import { Option, type Command } from "commander";
import { UsageError } from "../errors.js";
import { loadGame, type GameModule } from "../games/load.js";
import { withAdvice, withFlags } from "../hands/advice.js";
import { bestRounds, bestTable, isRounds, isTable, type Given } from "../hands/given.js";
import { withoutQuotes } from "../hands/quoted.js";
import { fillerOf, settingsOf, type SettingFlags } from "../hands/settings.js";
import { typedCards, withIds } from "../hands/typed.js";
import { scoreSheet } from "../reports/sheet.js";
import { roundsReport, tableReport } from "../reports/standings.js";
import { printJson, printNote, printResult } from "../reports/terminal.js";
import { wordingOf } from "../reports/wording.js";
import { boxOption, gameArgument, locateOneGame, modOption, setOption } from "./options.js";

interface ScoreOptions extends SettingFlags {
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
    .option("--hand <file>", "read a hand, a table or rounds from this JSON file, or from standard input with -")
    .addOption(boxOption())
    .addOption(setOption())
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
  const module = await loadGame(locateOneGame(game, options.mod));
  const fill = fillerOf(module, await settingsOf(module, options));
  if (batch) return (await import("../hands/batch.js")).scoreLines(module, fill, options.best === true);

  if (lang !== undefined) noteMissingLanguage(module.game.languages, lang);
  const given =
    hand === undefined
      ? await typedCards(module.game, cards)
      : await (await import("../hands/file.js")).readHandFile(hand);
  // Names depend on the boxes, and a card's values on its id.
  const whole = fill(withIds(module, fill(given as Given), lang));
  try {
    withoutQuotes(module, whole, () => show(module, whole, options));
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

function show(module: GameModule, given: Given, { best, json, lang }: ScoreOptions): void {
  if (isRounds(module.game, given)) {
    const table = best ? bestRounds(module, given) : given;
    const explanation = module.explainTable(table);
    if (json) printJson({ ...explanation, ...(best && { table }) });
    else printResult(roundsReport(module, lang, table, explanation));
  } else if (isTable(given)) {
    const table = best ? bestTable(module, given) : given;
    const explanation = module.explainTable(table);
    if (json) printJson({ ...explanation, ...(best && { table }) });
    else printResult(tableReport(module, lang, table, explanation));
  } else {
    const hand = best ? module.best(given).hand : given;
    const explanation = module.explain(hand);
    if (json) printJson({ ...explanation, ...(best && { hand }) });
    else printResult(scoreSheet(hand, explanation, wordingOf(module, lang)));
  }
}
