// index.ts, types.ts and data.ts: the public half of a module.
import type { Game } from "../tree/game.js";
import { Code, code } from "./code.js";
import { dataDeclarations } from "./data/index.js";
import type { Declaration, OutputModule } from "./module.js";
import { RUNTIME_VALUES } from "./names.js";
import { publicFunctions, RUNTIME_TYPES, typeDeclarations } from "./types/index.js";

function importsOf(game: Game, runtimeImport: string, declarations: readonly Declaration[]): OutputModule["imports"] {
  const own = new Set(typeDeclarations(game).map(({ name }) => name.text));
  const signatures = declarations.flatMap((one) =>
    one.kind === "function"
      ? [one, ...(one.overloads ?? [])].flatMap(({ parameters, returns }) => [
          returns,
          ...parameters.map((p) => p.type),
        ])
      : one.kind === "interface"
        ? []
        : [one.type],
  );
  const types = [...Code.namesIn(signatures)].filter((name) => !own.has(name));
  return [
    { from: runtimeImport, values: [...RUNTIME_VALUES], types },
    { from: "./types.js", types: [...own] },
  ];
}

export function typesModule(game: Game, runtimeImport: string): OutputModule {
  const declarations = typeDeclarations(game);
  const summary = `The ids of ${game.title}, and the exact shape of its hands and tables.`;
  return { path: "types.ts", summary, imports: importsOf(game, runtimeImport, declarations), declarations };
}

export function dataModule(game: Game, runtimeImport: string): OutputModule {
  const declarations = dataDeclarations(game);
  const summary = `The cards, texts and looks of ${game.title}. Scoring uses none of this.`;
  return { path: "data.ts", summary, imports: importsOf(game, runtimeImport, declarations), declarations };
}

export function entryModule(game: Game, runtimeImport: string): OutputModule {
  const declarations = publicFunctions(game, {
    score: code`return scoreHand(compiled, hand);`,
    explain: code`return explainHand(compiled, notes, hand);`,
    broken: code`return explainHand(compiled, notes, hand).broken;`,
    validate: code`throw new Error("validate is not built yet.", { cause: input });`,
    options: code`return optionsOf(compiled, hand, card);`,
    best: code`return bestHand(compiled, sights, ranking, hand, settings);`,
    scoreTable: code`return scoreSeats(compiled, ranking, table);`,
    explainTable: code`return explainSeats(compiled, notes, ranking, table);`,
    bestSeat: code`return bestOfSeat(compiled, sights, ranking, table, seat, settings);`,
    cardIndex: code`return indexOfCard(compiled, id);`,
    scoreBatch: code`scoreHands(compiled, hands, size, totals, shared);`,
    searchKernel: code`return kernelOf(compiled, sights, bounds, requirements, shared, entries);`,
  });
  return {
    path: "index.ts",
    summary: `Scores ${game.title}.`,
    imports: [
      ...importsOf(game, runtimeImport, declarations),
      { from: "./explain.js", values: ["notes"] },
      { from: "./rules.js", values: ["compiled", "ranking", "requirements"] },
      { from: "./search.js", values: ["bounds", "sights"] },
    ],
    reexports: [
      { from: runtimeImport, values: ["TanteoError"], types: [...RUNTIME_TYPES] },
      { from: "./data.js" },
      { from: "./types.js" },
    ],
    declarations,
  };
}
