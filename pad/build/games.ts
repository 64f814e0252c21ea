// Compiles a game for the pad, in pieces that a page loads apart: the game, its optimiser, and each language's texts.
import { fingerprintOf } from "../../compiler/check/fingerprint.js";
import { compileChecked, type OutputFile } from "../../compiler/compile.js";
import { NAMES, TEXTS } from "../../compiler/emit/data/index.js";
import { cssColor } from "../../compiler/emit/data/looks.js";
import type { Game } from "../../compiler/tree/game.js";
import { PIECES, type Listing } from "../model/listing.js";
import type { GameId } from "../model/sheet.js";
import { bundle, dataModule, fromMemory } from "./bundle.js";
import { textOf, withDistinctNames } from "./names.js";
import { unbounded } from "./unbounded.js";

const SCORING = ["explain", "explainTable", "options"];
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

const GAME = `
  export { ${SCORING.join()} } from "./index.js";
  export * from "./display.js";`;

const OPTIMISER = `
  import { serve } from "./site/optimiser.js";
  import { best, bestSeat, moves } from "./index.js";
  serve({ best, bestSeat, moves });`;

const STRIPES = 3;

type Texts = Game["translations"]["cards"];

/** English is always there, since it stands for any language that the game lacks. */
function languagesOf({ translations: { cards, others } }: Game): string[] {
  return [...new Set(["en", ...[...cards.values(), ...others.values()].flatMap((texts) => [...texts.keys()])])];
}

const titleOf = (game: Game, language: string): string =>
  textOf(game.translations.others, "game", language, game.title);

/** In the order in which site/shelf.ts takes them. */
function textsOf(game: Game, language: string): string[] {
  const { cards, others } = game.translations;
  return [cards, others].flatMap((texts) =>
    [...texts.keys()]
      .sort()
      .map((key) => (texts === others && key === "game" ? titleOf(game, language) : textOf(texts, key, language))),
  );
}

async function moduleOf(game: Game, only: readonly string[]): Promise<string> {
  const [file] = await compileChecked(game, { only, format: false, ruleTexts: false });
  return file!.text;
}

export function scorerOf(game: Game): Promise<string> {
  return moduleOf(unbounded(game), [...SCORING, "best", "bestSeat", "moves"]);
}

/** It has the key of every text, and the page fills in a language as it loads it. */
async function displayOf(game: Game): Promise<string> {
  const blank = (texts: Texts): Texts => new Map([...texts.keys()].map((key) => [key, new Map()]));
  const translations = { cards: blank(game.translations.cards), others: blank(game.translations.others) };
  const module = await moduleOf({ ...game, translations }, DISPLAY);
  return `${module}\nexport const texts = [${NAMES.text}, ${TEXTS.text}];`;
}

/** The paths of a game's files, after their common beginning. */
export function piecesOf(game: Game): string[] {
  return [PIECES.game, PIECES.optimiser, ...languagesOf(game).map((_, i) => PIECES.texts(i))];
}

/** The pieces import nothing, so a game can be built apart from the app and from the other games. */
export async function buildGame(game: Game): Promise<OutputFile[]> {
  const modules = [
    { path: "index.ts", text: await scorerOf(game) },
    { path: "display.ts", text: await displayOf(game) },
  ];
  async function script(path: string, text: string): Promise<OutputFile> {
    const plugins = [fromMemory([...modules, { path: "entry.ts", text }])];
    const [chunk] = await bundle({ input: "entry.ts", plugins });
    return { path, text: chunk!.code };
  }
  return [
    ...(await Promise.all([script(PIECES.game, GAME), script(PIECES.optimiser, OPTIMISER)])),
    ...languagesOf(game).map((language, i) => ({
      path: PIECES.texts(i),
      text: dataModule(textsOf(withDistinctNames(game, language), language)),
    })),
  ];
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
