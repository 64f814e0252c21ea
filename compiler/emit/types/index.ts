// The types of a generated module: the game's names, and the exact shape of its hands and tables.
import { gameNeeds } from "../../analyse/needs.js";
import { once } from "../../tree/once.js";
import type { Game } from "../../tree/game.js";
import { type Code, code } from "../code.js";
import type { Declaration } from "../module.js";
import { Aliases } from "./aliases.js";
import { exactItems } from "./entries.js";
import { declareFunctions, type FunctionName, type HandFamilies } from "./functions.js";
import { declareHands, draftType, wholeInput } from "./hands.js";
import { looseItems } from "./loose.js";
import { nameDeclarations } from "./names.js";
import { idsByPlace } from "./ids.js";
import { positionDeclarations } from "./positions.js";
import { shape } from "./syntax.js";

/** The runtime's types that are the same for every game, and that a module exports as they are. */
export const RUNTIME_TYPES: readonly string[] = [
  "Best",
  "BestOptions",
  "BestSeat",
  "BestSeatOptions",
  "CardColors",
  "CardName",
  "CardPart",
  "CardParts",
  "Cell",
  "ErrorCode",
  "FieldValue",
  "Parsed",
  "Problem",
  "SearchKernel",
  "TeamStanding",
  "Theme",
  "View",
];

const handTypesOf = once((game: Game): HandFamilies & { readonly declarations: readonly Declaration[] } => {
  const aliases = new Aliases();
  const exact = declareHands(game, aliases, "", exactItems(game, aliases, ""));
  const mayBeOpen = game.cards.some(({ choices }) => choices.some(({ required }) => required));
  const open = mayBeOpen ? declareHands(game, aliases, "Open", exactItems(game, aliases, "Open")) : exact;
  const loose = declareHands(game, aliases, "Loose", looseItems(game, aliases));
  aliases.declare("", "Draft", draftType(loose), "A hand or a table that may be half entered.");
  aliases.declare("", "BatchOptions", shape(loose.handKeys), "What every hand of a batch shares.");
  aliases.declare(
    "",
    "IdsByPlace",
    idsByPlace(game),
    "The cards that may lie by themselves in `cards`, and in each slot and zone.",
  );
  const advice = shape([{ name: "The rules read other seats, so use scoreTable", type: code`never` }]);
  const noLoneHand = gameNeeds(game).table ? aliases.declare("", "NoLoneHand", advice) : undefined;
  const ofPositions = positionDeclarations(game, wholeInput(exact, noLoneHand));
  return { exact, open, loose, noLoneHand, declarations: [...aliases.declarations, ...ofPositions] };
});

export const typeDeclarations = (game: Game): Declaration[] => [
  ...nameDeclarations(game),
  ...handTypesOf(game).declarations,
];

/** The public functions. A body sees its hand or table as `unknown`, and may return the runtime's loose types. */
export const publicFunctions = (game: Game, bodies: Readonly<Record<FunctionName, Code>>): Declaration[] =>
  declareFunctions(handTypesOf(game), bodies);
