import type { Command } from "commander";
import { UsageError } from "../errors.js";
import { loadGame, type GameModule } from "../games/load.js";
import { howToGiveInputs } from "../hands/advice.js";
import { bestRounds, bestTable, hasCards, isRounds, isTable, type Given } from "../hands/given.js";
import { showHand, takingHands, type HandFlags } from "../hands/input.js";
import { fillerOf, settingsOf } from "../hands/settings.js";
import { scoreSheet } from "../reports/sheet.js";
import { roundsReport, tableReport } from "../reports/standings.js";
import { printJson, printResult } from "../reports/terminal.js";
import { wordingOf } from "../reports/wording.js";
import { locateOneGame } from "./options.js";

export function register(program: Command): void {
  takingHands(program.command("score").description("score a hand or a table, and show why"), "explanation").action(
    score,
  );
}

async function score(game: string, cards: string[], flags: HandFlags): Promise<void> {
  const { hand, batch } = flags;
  const module = await loadGame(locateOneGame(game, flags.mod));
  const isRead = hand !== undefined || batch === true;
  // Inputs and zones alone can be a whole hand.
  const isBlank = cards.length === 0 && !isRead && !flags.set?.length;
  if (!hasCards(module) && (isBlank || cards.length > 0)) throw new UsageError(howToGiveInputs(module));
  if (isBlank || (cards.length > 0 && isRead))
    throw new UsageError("Give one of these: the cards of a hand, --hand FILE or --batch.");
  const fill = fillerOf(module, await settingsOf(module, flags));
  if (batch) return (await import("../hands/batch.js")).scoreLines(module, fill, flags.best === true);
  await showHand(module, cards, flags, fill, (given) => show(module, given, flags));
}

function show(module: GameModule, given: Given, { best, json, lang }: HandFlags): void {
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
