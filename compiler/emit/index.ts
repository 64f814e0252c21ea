// A planned game as the files of its module. Each is apart, so that an app ships only those that it uses.
import type { Plan } from "../plan.js";
import { runtimeDeclarations } from "../runtime.gen.js";
import type { Game } from "../tree/game.js";
import { writeCard } from "./cards/index.js";
import { declareClasses } from "./classes.js";
import { dataDeclarations } from "./data/index.js";
import { entryDeclarations } from "./entry.js";
import { CULPRITS, declareNotes, NOTES } from "./explain.js";
import { COMPILED_GAME, declareGame, TABLE_RULES } from "./game.js";
import type { OutputModule } from "./module.js";
import { type FileName, Output, PROBES } from "./output.js";
import { declareProbes } from "./probes.js";
import { rt } from "./runtime.js";
import { writeRules, writeStages } from "./scoring.js";
import { declareSearch, GUIDE, SAFETIES } from "./search.js";
import { declareSights, SIGHTS } from "./sights.js";
import { tableRulesOf } from "./table.js";
import { typeDeclarations } from "./types/index.js";

export interface EmitOptions {
  /** False leaves the `rule` of every explained line empty, for an app that shows no expressions. */
  readonly ruleTexts?: boolean;
  readonly only?: readonly string[] | undefined;
  /** The same game with probes in its rules, which runs in its place, and plain data for whoever listens to them. */
  readonly probed?: { readonly game: Game; readonly notes?: unknown };
}

/** In the order in which they may use one another. The last is `index.ts`. */
export function emit(written: Game, makePlan: () => Plan, options: EmitOptions): OutputModule[] {
  const { ruleTexts = true, only, probed } = options;
  const { title } = written;
  const types = {
    path: "types.ts",
    summary: `The ids of ${title}, and the exact shape of its hands and tables.`,
    declarations: typeDeclarations(written),
  };
  const data = {
    path: "data.ts",
    summary: `The cards, texts and looks of ${title}. Scoring uses none of this.`,
    declarations: dataDeclarations(written),
  };
  const entry = { path: "index.ts", summary: `Scores ${title}.`, declarations: entryDeclarations(written) };
  // Planning takes most of the time, and only the functions of `index.ts` reach the rules.
  if (only && !entry.declarations.some(({ name }) => only.includes(name.text))) return [types, data, entry];

  const plan = makePlan();
  const fixed = [
    ...[types, data, entry].flatMap(({ declarations }) => declarations.map(({ name }) => name)),
    COMPILED_GAME,
    TABLE_RULES,
    NOTES,
    CULPRITS,
    GUIDE,
    SAFETIES,
    SIGHTS,
    ...(probed ? [PROBES] : []),
  ];
  const output = new Output(plan, [...runtimeDeclarations.map(({ name }) => name), ...fixed.map(({ text }) => text)]);

  if (probed) declareProbes(output, probed.notes);
  declareClasses(output);
  output.file = "rules";
  const cards = plan.game.cards.map((card) => writeCard(output, card));
  const rules = writeRules(output);
  const tableRules = tableRulesOf(output);
  output.file = "game";
  output.owner = "game";
  declareGame(output, cards, writeStages(output, cards, rules));
  output.add({ kind: "const", name: TABLE_RULES, type: rt.TableRules, value: tableRules });
  output.file = "explain";
  declareNotes(output, rules, ruleTexts);
  output.file = "search";
  declareSearch(output);
  output.file = "position";
  declareSights(output, rules);

  const file = (name: FileName, summary: string): OutputModule => ({
    path: `${name}.ts`,
    summary,
    declarations: output.declarationsOf(name),
  });
  return [
    types,
    file("numbers", `The numbers that stand for the texts, rules and counts of ${title}.`),
    file("rules", `The cards of ${title} and their rules.`),
    file("game", `${title}, as the runtime takes it.`),
    file("explain", `Why each card of ${title} scores what it does.`),
    file("search", `What lets a search of ${title} skip choices.`),
    file("position", `Which rules of ${title} an edit of a position can affect.`),
    data,
    entry,
  ];
}
