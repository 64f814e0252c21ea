import type { Command } from "commander";
import type { AnyTable } from "../../runtime/api.js";
import { UsageError } from "../errors.js";
import { loadGame, type GameModule } from "../games/load.js";
import { howToGiveInputs } from "../hands/advice.js";
import { hasCards, isSeated, withBestChoices, type Given } from "../hands/given.js";
import { showHand, takingHands, type HandFlags } from "../hands/input.js";
import { fillerOf, settingsOf } from "../hands/settings.js";
import { scoreReport } from "../reports/standings.js";
import { printJson, printResult } from "../reports/terminal.js";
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

function show(module: GameModule, open: Given, { best, json, lang }: HandFlags): void {
  const given = best ? withBestChoices(module, open) : open;
  if (!json) return printResult(scoreReport(module, given, lang));
  if (isSeated(module.game, given))
    printJson({ ...module.explainTable(given as AnyTable), ...(best && { table: given }) });
  else printJson({ ...module.explain(given), ...(best && { hand: given }) });
}
