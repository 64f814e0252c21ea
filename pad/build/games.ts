// Compiles a game for the pad, in the pieces that a page loads apart.
import type { OutputFile } from "../../compiler/compile.js";
import type { Game } from "../../compiler/tree/game.js";
import { SCORING } from "../model/answers.js";
import type { Game as Module } from "../model/game.js";
import { PIECES } from "../model/listing.js";
import { blankAnswers, labelsAndRest } from "./blank.js";
import { bundle, dataModule, fromMemory } from "./bundle.js";
import { displayOf, languagesOf, scorerOf, textsOf } from "./modules.js";

const DISPLAY = `export * from "./display.js";`;

const SCORER = `export { ${SCORING.join()} } from "./index.js";`;

const OPTIMISER = `
  import { serve } from "./site/optimiser.js";
  import { best, bestSeat, moves } from "./index.js";
  serve({ best, bestSeat, moves });`;

const run = (code: string): Promise<object> =>
  import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`) as Promise<object>;

/** The paths of a game's files, after their common beginning. */
export function piecesOf(game: Game): string[] {
  const texts = languagesOf(game).flatMap((_, i) => [PIECES.labels(i), PIECES.texts(i)]);
  return [PIECES.game, PIECES.scorer, PIECES.optimiser, ...texts];
}

/** The pieces import nothing, so a game can be built apart from the app and from the other games. */
export async function buildGame(game: Game): Promise<OutputFile[]> {
  const modules = [
    { path: "index.ts", text: await scorerOf(game) },
    { path: "display.ts", text: await displayOf(game) },
  ];
  async function script(text: string): Promise<string> {
    const [chunk] = await bundle({
      input: "entry.ts",
      plugins: [fromMemory([...modules, { path: "entry.ts", text }])],
    });
    return chunk!.code;
  }
  const [display, scorer, optimiser] = await Promise.all([script(DISPLAY), script(SCORER), script(OPTIMISER)]);
  const module = { ...(await run(display)), ...(await run(scorer)) } as Module;
  const answers = JSON.stringify(JSON.stringify(blankAnswers(module)));
  return [
    { path: PIECES.game, text: await script(`${DISPLAY} export const answers = JSON.parse(${answers});`) },
    { path: PIECES.scorer, text: scorer },
    { path: PIECES.optimiser, text: optimiser },
    ...textsOf(game).flatMap((all, i) => {
      const [labels, rest] = labelsAndRest(module, all);
      return [
        { path: PIECES.labels(i), text: dataModule(labels) },
        { path: PIECES.texts(i), text: dataModule(rest) },
      ];
    }),
  ];
}
