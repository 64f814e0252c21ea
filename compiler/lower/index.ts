// From a game file that fits the schema to the typed tree, with every mistake of meaning reported on the way.
import type { Report } from "../diagnostics/index.js";
import type { GameFile } from "../schema/index.js";
import type { Game } from "../tree/game.js";
import { checkDefs, warnOfUnusedDefs } from "./checks/defs.js";
import { checkDuplicates } from "./checks/duplicates.js";
import { checkGivenFields, warnOfMistypedGifts, warnOfUnmatchedOptions } from "./checks/given-fields.js";
import { warnOfIdleKeys } from "./checks/idle-keys.js";
import { checkFeatureNames, checkNames } from "./checks/names.js";
import { warnOfNearNames } from "./checks/near-names.js";
import { warnOfNeverMatching } from "./checks/never-matches.js";
import { checkProtections, checkSharedPicks, warnOfBlankedPicks } from "./checks/picks.js";
import { warnOfPlaceholders } from "./checks/placeholders.js";
import { warnOfMisleadingScores } from "./checks/scores.js";
import { checkStrikes, warnOfIdleStrikes } from "./checks/strikes.js";
import { warnOfMissingTranslations } from "./checks/translations.js";
import type { Context } from "./context.js";
import { declare } from "./declare/index.js";
import { inItsLine } from "./def-lines.js";
import type { Notes } from "./notes.js";
import { Problems } from "./problems.js";
import { lowerCard } from "./rules/cards.js";
import { lowerLayouts, lowerTranslations } from "./rules/display.js";
import { lowerGrid, lowerSlots } from "./rules/places.js";
import {
  lowerOrder,
  lowerPlayers,
  lowerRequires,
  lowerRounds,
  lowerRules,
  lowerTieBreaks,
  lowerWins,
} from "./rules/seats.js";

type Check = (context: Context, game: Game) => void;

const CHECKS: readonly Check[] = [
  checkDuplicates,
  checkNames,
  checkFeatureNames,
  checkStrikes,
  checkProtections,
  checkSharedPicks,
  checkDefs,
  warnOfIdleKeys,
  warnOfMisleadingScores,
];

/** These judge by what the whole game uses, so after an error they would only echo it. */
const CHECKS_OF_SOUND_GAMES: readonly Check[] = [
  checkGivenFields,
  warnOfMistypedGifts,
  warnOfUnmatchedOptions,
  warnOfBlankedPicks,
  warnOfNearNames,
  warnOfNeverMatching,
  warnOfIdleStrikes,
  warnOfUnusedDefs,
  warnOfMissingTranslations,
  warnOfPlaceholders,
];

/** The game means something only if no error was reported. */
export function lower(file: GameFile, report: Report, notes?: Notes): { game: Game; context: Context } {
  const problems = new Problems();
  // Declaring tries some expressions before their types are known, and that is not noted.
  const context = { ...declare(file, problems), notes };
  const game = lowerGame(context);
  for (const check of CHECKS) check(context, game);
  if (!problems.hasErrors && !notes) for (const check of CHECKS_OF_SOUND_GAMES) check(context, game);
  problems.flush((problem) => report(inItsLine(problem, file)));
  return { game, context };
}

function lowerGame(context: Context): Game {
  const { file, fields } = context;
  const { id, version, description, author } = file;
  const { slots, cards } = lowerSlots(
    context.printings.map((card) => lowerCard(card, context)),
    context,
  );
  const [grid, rounds] = [lowerGrid(context), lowerRounds(context)];
  return {
    file,
    title: file.game,
    manifest: { id, version, description, author },
    maxCards: file.maxCards ?? null,
    players: lowerPlayers(context),
    ...lowerOrder(context),
    boxes: file.boxes.map((box) => box.name),
    cards,
    types: [...(fields.byName.get("types")?.texts ?? [])],
    fields: [...[...fields.byName.values()].flatMap((entry) => entry.field ?? []), ...fields.counts.values()],
    struckWords: [...context.struckWords],
    zones: [...context.zones.values()],
    slots,
    ...(grid && { grid }),
    ...(rounds && { rounds }),
    defs: [...context.defs].map(([name, source]) => ({ name, source })),
    inputs: [...context.inputs.ofSeats.values()],
    rules: lowerRules(context),
    requires: lowerRequires(context),
    wins: lowerWins(context),
    tieBreaks: lowerTieBreaks(context),
    translations: lowerTranslations(context),
    layouts: lowerLayouts(context),
  };
}
