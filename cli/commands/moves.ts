import type { Command } from "commander";
import { InputError } from "../../disk/index.js";
import type { AnyEntry } from "../../runtime/api.js";
import { show, showAll } from "../../runtime/error.js";
import type { LeftOut, MovesOptions } from "../../runtime/position/api.js";
import { idOf, withValues } from "../../search/entries.js";
import { loadGame, type GameModule } from "../games/load.js";
import { boxesOf, hasCards, isRecord, type Given } from "../hands/given.js";
import { refuseTwoHands, showHand, takingHands, type HandFlags } from "../hands/input.js";
import { resolveCard } from "../hands/names.js";
import { fillerOf, settingsOf, type Settings } from "../hands/settings.js";
import { typedCards, withIds } from "../hands/typed.js";
import { movesReport } from "../reports/moves.js";
import { printJson, printNote, printResult, safe } from "../reports/terminal.js";
import { wordingOf } from "../reports/wording.js";
import { integerBetween, locateOneGame, repeatable, seatOption } from "./options.js";

interface MovesFlags extends HandFlags {
  readonly seat?: number;
  readonly card?: string[];
  readonly swap?: boolean;
  readonly top?: number;
}

const MOST_MOVES = 10_000;

export function register(program: Command): void {
  takingHands(program.command("moves").description("rank the cards that a hand could take next"), "moves")
    .addOption(seatOption("moves"))
    .addOption(repeatable("--card <card>", "try this card or entry; the default is all that are left"))
    .option("--swap", "let each card replace a held one")
    .option("--top <count>", "how many moves to list (default: 10)", integerBetween(1, MOST_MOVES))
    .action(moves);
}

async function moves(game: string, cards: string[], flags: MovesFlags): Promise<void> {
  refuseTwoHands(cards, flags);
  const module = await loadGame(locateOneGame(game, flags.mod));
  if (!hasCards(module)) throw new InputError("The game has no cards, so there are no moves to rank.");
  const settings = await settingsOf(module, flags);
  const fill = fillerOf(module, settings);
  const tried = flags.card && (await typedCards(module.game, flags.card));
  const rank = (given: Given, more?: MovesOptions) =>
    module.moves(given, { ...optionsFor(module, given, tried, flags, settings), ...more });
  if (flags.batch)
    return (await import("../hands/batch.js")).answerLines(module, fill, (given) => safe(JSON.stringify(rank(given))));

  await showHand(module, cards, flags, fill, (given) => {
    let first: LeftOut | undefined;
    const found = rank(given, { onNoMove: (leftOut) => (first = leftOut) });
    if (flags.json) return printJson(found);
    if (found.length > 0) return printResult(movesReport(given, flags.seat ?? 0, found, wordingOf(module, flags.lang)));
    printNote(`No move is legal. ${whyNoMove(first, flags.swap)}`);
  });
}

function whyNoMove(first: LeftOut | undefined, swap = false): string {
  if (!first)
    return swap ? "No card can take the place of a held one." : "No card has a place. If the hand is full, try --swap.";
  const name = show(idOf(first.edits[0]!.card!));
  return `For one, ${name} ${first.error ? `is refused: ${first.error.message}` : `breaks ${showAll(first.broken)}.`}`;
}

/** `--set` also gives its inputs and counts to the cards that are tried. */
function optionsFor(
  module: GameModule,
  given: Given,
  tried: readonly unknown[] | undefined,
  flags: MovesFlags,
  { values }: Settings,
): MovesOptions {
  const { seat = 0, swap = false, best = false, top } = flags;
  const boxes = boxesOf(module.game, given);
  const inPlay = module.cardsInPlay(boxes?.length ? boxes : undefined);
  const named = tried?.map((typed) =>
    isRecord(typed)
      ? (withIds(module, typed, flags.lang) as AnyEntry)
      : resolveCard(module, String(typed), { boxes, language: flags.lang }),
  );
  const cards = (named ?? inPlay.map(({ id }) => id)).map((entry) => {
    const card = inPlay.find((one) => one.id === idOf(entry));
    return card ? withValues(entry, card, values) : entry;
  });
  const isDefault = !named && cards.every((card) => typeof card === "string");
  return { seat, swap, best, ...(top !== undefined && { top }), ...(!isDefault && { cards }) };
}
