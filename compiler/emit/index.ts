// A checked game as the files of its module. Each is apart, so that an app ships only those that it uses.
import type { Game } from "../tree/game.js";
import { dataModule, entryModule, typesModule } from "./entry.js";
import { explainModule } from "./explain.js";
import { Layout } from "./layout.js";
import type { OutputModule } from "./module.js";
import { rulesModule } from "./rules.js";
import { searchModule } from "./search.js";

export interface EmitOptions {
  readonly runtimeImport: string;
  /** False leaves the `rule` of every explained line empty, for an app that shows no expressions. */
  readonly ruleTexts?: boolean;
}

export function emit(game: Game, { runtimeImport, ruleTexts = true }: EmitOptions): OutputModule[] {
  const layout = new Layout(game);
  return [
    entryModule(game, runtimeImport),
    typesModule(game, runtimeImport),
    rulesModule(layout, runtimeImport),
    explainModule(layout, runtimeImport, ruleTexts),
    searchModule(layout, runtimeImport),
    dataModule(game, runtimeImport),
  ];
}
