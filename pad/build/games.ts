// Compiles games for the pad, in pieces that a page loads apart: the scorer, its optimiser, and a language's texts.
import { textIn } from "../../runtime/display.js";
import { fingerprintOf } from "../../compiler/check/fingerprint.js";
import { compileChecked, type OutputFile } from "../../compiler/compile.js";
import type { Game } from "../../compiler/tree/game.js";
import type { GameId } from "../model/sheet.js";
import { unbounded } from "./unbounded.js";

export interface PadGames {
  readonly modules: readonly OutputFile[];
  /**
   * A module that exports the `Shelf` of pad/model/game.ts. It imports the others as `./<piece>/<path>`, and each piece
   * must get its own copy of them: the bundler never splits a file, so pieces that shared one would all load all of it.
   */
  readonly shelf: string;
}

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

const OPTIMISER = `
  import { serve } from "./site/optimiser.js";
  import { best, bestSeat } from "./index.js";
  serve({ best, bestSeat });`;

type Texts = Game["translations"]["cards"];

/** English is always there, since it stands for any language that the game lacks. */
function languagesOf({ translations: { cards, others } }: Game): string[] {
  return [...new Set(["en", ...[...cards.values(), ...others.values()].flatMap((texts) => [...texts.keys()])])];
}

/** The game with each text as a reader of this language gets it, fallbacks included. */
function inLanguage(game: Game, language: string): Game {
  const narrow = (texts: Texts): Texts => {
    const all = new Map([...texts].map(([key, versions]) => [key, Object.fromEntries(versions)]));
    const present = [...texts].filter(([, versions]) => versions.size > 0);
    return new Map(present.map(([key]) => [key, new Map([[language, textIn(all, key, language)]])]));
  };
  return {
    ...game,
    translations: { cards: narrow(game.translations.cards), others: narrow(game.translations.others) },
  };
}

async function moduleOf(path: string, game: Game, only: readonly string[]): Promise<OutputFile> {
  const [file] = await compileChecked(game, { only, format: false, ruleTexts: false });
  return { path, text: file!.text };
}

async function modulesOf(game: Game): Promise<OutputFile[]> {
  const files = await Promise.all([
    moduleOf("index.ts", unbounded(game), [...SCORING, "best", "bestSeat"]),
    ...languagesOf(game).map((language, i) => moduleOf(`texts${i}.ts`, inLanguage(game, language), DISPLAY)),
  ]);
  return [
    ...files,
    { path: "scorer.ts", text: `export { ${SCORING.join()} } from "./index.js";` },
    { path: "optimiser.ts", text: OPTIMISER },
  ];
}

/** A new title changes no rule. The hash is shorter than a fingerprint, so that the two can be told apart. */
export function idOf(name: string, { title, file }: Game): Required<GameId> {
  return { name, title, rules: fingerprintOf({ ...file, game: "" }).slice(0, 12) };
}

/** `games` are by the names of their folders. */
export async function compilePadGames(games: ReadonlyMap<string, Game>): Promise<PadGames> {
  const modules: OutputFile[] = [];
  const imports: string[] = [];
  const entries: string[] = [];
  for (const [index, [name, game]] of [...games].entries()) {
    for (const { path, text } of await modulesOf(game)) modules.push({ path: `game${index}/${path}`, text });
    const pathOf = (piece: string, how = ""): string => `"./${piece}-${index}/game${index}/${piece}.js${how}"`;
    const lazy = (piece: string): string => `() => import(${pathOf(piece)})`;
    imports.push(`import optimiser${index} from ${pathOf("optimiser", "?worker")};`);
    // A site's only game comes with the page.
    if (games.size === 1) imports.push(`import { ${SCORING.join()} } from ${pathOf("scorer")};`);
    const scorer = games.size === 1 ? `async () => ({ ${SCORING.join()} })` : lazy("scorer");
    const displays = languagesOf(game).map((language, i) => `[${JSON.stringify(language)}, ${lazy(`texts${i}`)}]`);
    const id = `id: ${JSON.stringify(idOf(name, game))}, fingerprint: "${fingerprintOf(game.file)}"`;
    const parts = `${id}, scorer: ${scorer}, optimiser: optimiser${index}, displays: new Map([${displays.join()}])`;
    entries.push(`[${JSON.stringify(name)}, { ${parts} }]`);
  }
  return { modules, shelf: `${imports.join("")} export const shelf = new Map([${entries.join()}])` };
}
