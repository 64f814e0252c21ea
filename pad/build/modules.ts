// What the pad needs of a game, before any of it is bundled. This part of the build needs no Node.
import { fingerprintOf } from "../../compiler/check/fingerprint.js";
import { compileChecked } from "../../compiler/compile.js";
import { NAMES, TEXTS } from "../../compiler/emit/data/index.js";
import { cssColor } from "../../compiler/emit/data/looks.js";
import type { Game } from "../../compiler/tree/game.js";
import { SCORING } from "../model/answers.js";
import type { Listing, Texts } from "../model/listing.js";
import type { GameId } from "../model/sheet.js";
import { textOf, withDistinctNames } from "./names.js";
import { unbounded } from "./unbounded.js";

const DISPLAY = [
  "game",
  "cardsInPlay",
  "cardInfo",
  "idsFor",
  "cardName",
  "translate",
  "gameTitle",
  "cardParts",
  "cardColors",
];

const STRIPES = 3;

type Emit = "ts" | "js";

/** English is always there, since it stands for any language that the game lacks. */
export function languagesOf({ translations: { cards, others } }: Game): string[] {
  return [...new Set(["en", ...[...cards.values(), ...others.values()].flatMap((texts) => [...texts.keys()])])];
}

const titleOf = (game: Game, language: string): string =>
  textOf(game.translations.others, "game", language, game.title);

/** Keys and texts compress better apart. */
function textsIn(game: Game, language: string): Texts {
  const { cards, others } = game.translations;
  return [cards, others].map((texts) => {
    const keys = [...texts.keys()];
    return [keys, keys.map((key) => textOf(texts, key, language))];
  });
}

/** For each of its languages. */
export const textsOf = (game: Game): Texts[] =>
  languagesOf(game).map((language) => textsIn(withDistinctNames(game, language), language));

async function moduleOf(game: Game, only: readonly string[], emit: Emit): Promise<string> {
  const [file] = await compileChecked(game, { only, emit, declarations: false, format: false, ruleTexts: false });
  return file!.text;
}

export function scorerOf(game: Game, emit: Emit = "ts"): Promise<string> {
  return moduleOf(unbounded(game), [...SCORING, "best", "bestSeat", "moves"], emit);
}

/** The page adds a language's texts to its tables. */
export async function displayOf(game: Game, emit: Emit = "ts"): Promise<string> {
  const translations = { cards: new Map(), others: new Map() };
  const module = await moduleOf({ ...game, translations }, DISPLAY, emit);
  return `${module}\nexport const tables = [${NAMES.text}, ${TEXTS.text}];`;
}

/** A new title changes no rule. The hash is shorter than a fingerprint, so that the two can be told apart. */
export function idOf(name: string, { title, file }: Game): Required<GameId> {
  return { name, title, rules: fingerprintOf({ ...file, game: "" }).slice(0, 12) };
}

/** `name` is that of the game's folder, and `files` is how the paths of its pieces begin. */
export function listingOf(name: string, game: Game, files: string): Listing {
  const languages = languagesOf(game);
  const borders = game.layouts.colors.filter(({ type, themes }) => type === "border" && themes.includes("light"));
  const colors = new Set(borders.flatMap(({ options }) => options.map(({ argb }) => cssColor(argb))));
  return {
    id: idOf(name, game),
    fingerprint: fingerprintOf(game.file),
    files,
    languages,
    titles: languages.map((language) => titleOf(game, language)),
    stripes: [...colors].slice(0, STRIPES),
  };
}
