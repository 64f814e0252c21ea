import { Argument, type Command } from "commander";
import { filesOf } from "../../compiler/check/index.js";
import {
  evaluate,
  showTrace,
  type Evaluation,
  type ExpressionModule,
  type Step,
} from "../../compiler/inspect/evaluate.js";
import { compileExpression } from "../../compiler/inspect/expression.js";
import { jsonOfValue, showValue } from "../../compiler/inspect/values.js";
import { checkGame, loadChecked } from "../games/checked.js";
import { urlOfFiles, type GameModule } from "../games/load.js";
import { boxesOf, withBestChoices, type Given } from "../hands/given.js";
import { refuseTwoHands, showHand, takingHands, type HandFlags } from "../hands/input.js";
import { resolveCard } from "../hands/names.js";
import { fillerOf, settingsOf } from "../hands/settings.js";
import { reportDiagnostics } from "../reports/diagnostics.js";
import { pageWidth, printJson, printNote, printResult, safe } from "../reports/terminal.js";
import { locateOneGame, seatOption } from "./options.js";

interface EvalFlags extends HandFlags {
  readonly seat?: number;
  readonly self?: string;
  readonly trace?: boolean;
}

export function register(program: Command): void {
  const command = program.command("eval").description("work out an expression on a hand or a table");
  takingHands(command, "value", new Argument("<expression>", "an expression, as a rule would have it"))
    .addOption(seatOption("is `me`"))
    .option("--self <card>", "the card that is `self`: one that the seat holds, or its index in the hand")
    .option("--trace", "show each def and const on the way")
    .action(evalExpression);
  const parseOptions = program.parseOptions.bind(program);
  program.parseOptions = (words) => parseOptions(words[0] === "eval" ? withMinusHidden(command, words) : words);
}

/** As the expression, `-hand.length` is no option. A space in front says so, until the action takes it off. */
function withMinusHidden({ options }: Command, words: readonly string[]): string[] {
  const takesValue = (word?: string): boolean => options.some(({ long, required }) => required && long === word);
  const [_command, _game, expression] = [...words.keys()].filter(
    (i) => !/^(--|-h$)/.test(words[i]!) && !takesValue(words[i - 1]),
  );
  return words.map((word, i) => (i === expression && word.startsWith("-") ? ` ${word}` : word));
}

/** A number is an index, unless a card has it as its id. */
function selfOf(module: GameModule, given: Given, { self, lang }: EvalFlags): string | number | undefined {
  if (self === undefined) return undefined;
  const isIndex = /^\d+$/.test(self) && !module.cardsInPlay(module.game.boxes).some(({ id }) => id === self);
  return isIndex ? Number(self) : resolveCard(module, self, { boxes: boxesOf(module.game, given), language: lang });
}

function jsonOf({ value, trace }: Evaluation, isTraced = false): object {
  const steps = trace.map(({ name, depth, value, items, more }) => ({
    name,
    depth,
    value: jsonOfValue(value),
    ...(items.length > 0 && { for: Object.fromEntries(items.map((item) => [item.name, jsonOfValue(item.value)])) }),
    more,
  }));
  return { value: jsonOfValue(value), ...(isTraced && { trace: steps }) };
}

async function evalExpression(name: string, expression: string, cards: string[], flags: EvalFlags): Promise<void> {
  refuseTwoHands(cards, flags);
  const game = locateOneGame(name, flags.mod);
  // A def is tried out before a rule uses it.
  const checked = await checkGame(game, ({ code }) => code !== "unused-def");
  const options = { emit: "js", hasSelf: flags.self !== undefined, trace: flags.trace === true } as const;
  const { files, file, diagnostics } = await compileExpression(checked, expression.replace(/^ -/, "-"), options);
  const advised = diagnostics.map((one) =>
    one.message.includes("has no `self`") ? { ...one, suggestion: "Give --self CARD." } : one,
  );
  reportDiagnostics(advised, [file, ...filesOf(checked.source)]);
  const probed = (await import(urlOfFiles(files))) as ExpressionModule;
  const module = await loadChecked(game, checked);
  const fill = fillerOf(module, await settingsOf(module, flags));
  const workOut = (given: Given, trace?: Step[]): Evaluation => {
    const viewpoint = { seat: flags.seat, self: selfOf(module, given, flags) };
    return evaluate(probed, flags.best ? withBestChoices(module, given) : given, viewpoint, trace);
  };
  if (flags.batch) {
    const { answerLines } = await import("../hands/batch.js");
    return answerLines(module, fill, (given) => safe(JSON.stringify(jsonOf(workOut(given), flags.trace))));
  }

  const cardName = (id: string): string => module.cardName(id, flags.lang);
  const trace: Step[] = [];
  try {
    await showHand(module, cards, flags, fill, (given) => {
      const evaluation = workOut(given, trace);
      if (flags.json) return printJson(jsonOf(evaluation, flags.trace));
      const lines = [...showTrace(trace, cardName), ...showValue(evaluation.value, cardName, pageWidth())];
      printResult(lines.map(safe).join("\n"));
    });
  } catch (error) {
    // How far it got says where to look.
    for (const line of showTrace(trace, cardName)) printNote(line);
    throw error;
  }
}
