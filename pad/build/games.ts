// Compiles a game for the pad, in pieces that a page loads apart: the game, its optimiser, and each language's texts.
import type { OutputFile } from "../../compiler/compile.js";
import type { Game } from "../../compiler/tree/game.js";
import { PIECES } from "../model/listing.js";
import { bundle, dataModule, fromMemory } from "./bundle.js";
import { displayOf, languagesOf, scorerOf, SCORING, textsOf } from "./modules.js";

const GAME = `
  export { ${SCORING.join()} } from "./index.js";
  export * from "./display.js";`;

const OPTIMISER = `
  import { serve } from "./site/optimiser.js";
  import { best, bestSeat, moves } from "./index.js";
  serve({ best, bestSeat, moves });`;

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
    ...textsOf(game).map((words, i) => ({ path: PIECES.texts(i), text: dataModule(words) })),
  ];
}
