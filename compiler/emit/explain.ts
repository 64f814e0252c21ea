// explain.ts: each rule as text, and the functions that find the cards behind it.
import { causesOf } from "../analyse/causes.js";
import { joinEvenly, nodesOf, partOf } from "../analyse/expressions.js";
import { ZERO } from "../tree/build.js";
import type { Expression } from "../tree/expression.js";
import type { Card } from "../tree/game.js";
import { printExpression } from "../tree/print.js";
import { type Code, code, join, list, object } from "./code.js";
import { valueOf } from "./expression.js";
import { Body, OutputFile } from "./file.js";
import { evaluatorOf, prepare, seatFunction } from "./functions.js";
import type { Layout } from "./layout.js";
import { stemOf } from "./lines.js";
import type { OutputModule } from "./module.js";
import { camelCase, RUNTIME_VALUES } from "./names.js";
import { buildArray } from "./reductions.js";

function causesFunction(file: OutputFile, stem: string, line: Expression): Code | undefined {
  const causes = causesOf(prepare(file, line));
  if (!causes) return undefined;
  const header = { name: `${stem}Causes`, returns: code`readonly Card[]` };
  return file.share(seatFunction(file, header, (body) => buildArray(body, prepare(file, causes))));
}

function cardNotes(file: OutputFile, card: Card, ruleTexts: boolean): Code {
  const linesOf = (part: "bonus" | "penalty"): Code | undefined => {
    const lines = card[part].map((line) =>
      object([
        ["rule", ruleTexts ? printExpression(line.value) : ""],
        ["text", line.text],
        ["value", card[part].length > 1 ? file.share(evaluatorOf(file, `${stemOf(card)}Line`, line.value)) : undefined],
        ["causes", causesFunction(file, stemOf(card), line.value)],
      ]),
    );
    return lines.length > 0 ? list(lines) : undefined;
  };
  const words = new Set(nodesOf(partOf(card, "penalty"), "struck").map((node) => node.word));
  return object([
    ["bonus", linesOf("bonus")],
    ["penalty", linesOf("penalty")],
    [
      "strikable",
      words.size > 0
        ? join(
            [...words].map((word) => file.struckBit(word)),
            " | ",
          )
        : undefined,
    ],
  ]);
}

export function explainModule(layout: Layout, runtimeImport: string, ruleTexts: boolean): OutputModule {
  const { game } = layout;
  const file = new OutputFile(layout);
  file.isBrief = true;
  const rules = game.rules.map((rule) => {
    const stem = camelCase(rule.name, "game");
    const lines = rule.lines.length > 0 ? rule.lines.map((line) => line.value) : [ZERO];
    const sum = joinEvenly("+", lines);
    // As in scoring, only the hand's total has to stay in range, and not the sum of some lines.
    const header = { name: `${stem}Rule`, doc: new Body(file).comment(sum), returns: code`number` };
    const value = seatFunction(file, header, (body) => [
      code`return ${join(
        lines.map((line) => valueOf(body, prepare(file, line))),
        " + ",
      )};`,
    ]);
    return object([
      ["name", rule.name],
      ["value", file.share(value)],
      ["causes", causesFunction(file, stem, sum)],
    ]);
  });
  const value = object([
    ["cards", list(game.cards.map((card) => cardNotes(file, card, ruleTexts)))],
    ["rules", list(rules)],
    ["requirements", code`requirements`],
    ["struckWords", list(game.struckWords)],
  ]);
  file.add({
    kind: "const",
    name: code`notes`,
    type: code`Notes`,
    value,
    exported: true,
    doc: "The cards are in file order.",
  });
  return {
    path: "explain.ts",
    summary: `Why each card of ${game.title} scores what it does.`,
    imports: [
      { from: runtimeImport, values: [...RUNTIME_VALUES], types: ["Notes"] },
      { from: "./rules.js", values: ["requirements"], types: ["Card", "Fields", "Seat"] },
    ],
    declarations: file.declarations,
  };
}
