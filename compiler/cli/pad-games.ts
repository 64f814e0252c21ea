// Compiles games for the pad, in pieces that a page loads apart: the scorer, its optimiser, and a language's texts.
import { textIn } from "../../runtime/display.js";
import { check, filesOf, type GameSource } from "../check/index.js";
import type { OutputFile } from "../compile.js";
import { dataModule } from "../emit/data.js";
import { emit } from "../emit/index.js";
import { print } from "../print/index.js";
import { runtimeFiles } from "../runtime.gen.js";
import type { Game } from "../tree/game.js";
import { InputError } from "./errors.js";
import { reportDiagnostics } from "./report.js";

export interface PadGames {
  readonly modules: readonly OutputFile[];
  /**
   * A module that exports the `Shelf` of pad/model/game.ts. It imports the others as `./<piece>/<path>`, and each piece
   * must get its own copy of them: the bundler never splits a file, so pieces that shared one would all load all of it.
   */
  readonly shelf: string;
}

const SCORING = "explain, explainTable, options";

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

async function modulesOf(game: Game): Promise<OutputFile[]> {
  const displays = languagesOf(game).map((language, i) => ({
    ...dataModule(inLanguage(game, language), "../runtime/index.js"),
    path: `texts${i}.ts`,
  }));
  const files = await print([...emit(game, { runtimeImport: "../runtime/index.js" }), ...displays], { format: false });
  return [
    ...files,
    { path: "scorer.ts", text: `export { ${SCORING} } from "./index.js";` },
    { path: "optimiser.ts", text: 'export { best, bestSeat } from "./index.js";' },
  ];
}

/** Prints the games' diagnostics, and throws an `InputError` if any is an error. */
export async function compilePadGames(sources: readonly GameSource[]): Promise<PadGames> {
  const twin = sources.find(({ name }, i) => sources.findIndex((other) => other.name === name) < i);
  if (twin) throw new InputError(`Two games are named ${twin.name}, and would share saved games. Rename one.`);
  const checked = sources.map((source) => ({ name: source.name, ...check(source) }));
  reportDiagnostics(
    checked.flatMap(({ diagnostics }) => diagnostics),
    sources.flatMap(filesOf),
  );

  const modules = runtimeFiles.map(({ path, text }) => ({ path: `runtime/${path}`, text }));
  const imports: string[] = [];
  const entries: string[] = [];
  for (const [index, { name, game }] of checked.entries()) {
    if (!game) continue;
    for (const { path, text } of await modulesOf(game)) modules.push({ path: `game${index}/${path}`, text });
    const pathOf = (piece: string): string => `"./${piece}-${index}/game${index}/${piece}.js"`;
    const lazy = (piece: string): string => `() => import(${pathOf(piece)})`;
    // A site's only game comes with the page.
    if (sources.length === 1) imports.push(`import { ${SCORING} } from ${pathOf("scorer")};`);
    const scorer = sources.length === 1 ? `async () => ({ ${SCORING} })` : lazy("scorer");
    const displays = languagesOf(game).map((language, i) => `[${JSON.stringify(language)}, ${lazy(`texts${i}`)}]`);
    const parts = `scorer: ${scorer}, optimiser: ${lazy("optimiser")}, displays: new Map([${displays.join()}])`;
    entries.push(`[${JSON.stringify(name)}, { ${parts} }]`);
  }
  return { modules, shelf: `${imports.join("")} export const shelf = new Map([${entries.join()}])` };
}
