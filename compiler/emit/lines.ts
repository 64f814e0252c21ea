// The bonus phase: an evaluator for each card's bonus and penalty, and for each of the game's own rules.
import { once } from "../analyse/once.js";
import type { Card, Game, Line } from "../tree/game.js";
import { printExpression } from "../tree/print.js";
import { type Code, code, join } from "./code.js";
import { statusOf, valueOf } from "./expression.js";
import { type Body, type OutputFile, shorten } from "./file.js";
import { evaluatorOf, prepare, seatFunction } from "./functions.js";
import { camelCase } from "./names.js";

/** The exported function of each line that is not a whole bonus or penalty, and of each game rule, for `explain`. */
export type LineFunctions = Map<object, Code>;

export const stemOf = (card: Card): string => camelCase(card.id, "card");

const hasClears = once((game: Game) => game.cards.some((card) => card.clears.some((rule) => rule.word === undefined)));

/** Declares an exported function, and gives the way to call it. */
function exported(
  file: OutputFile,
  functions: LineFunctions,
  key: object,
  written: ReturnType<typeof evaluatorOf>,
): (body: Body) => Code {
  const name = file.declare({ ...written, exported: true });
  functions.set(key, name);
  return (body) => {
    const values = written.parameters.map((_, i) => (i === 0 ? body.seat() : body.self()));
    return code`${name}(${join(values, ", ")})`;
  };
}

const commentOn = (lines: readonly Line[]): string =>
  shorten(lines.map((line) => printExpression(line.value)).join("; "));

export function cardEvaluator(
  file: OutputFile,
  functions: LineFunctions,
  card: Card,
  part: "bonus" | "penalty",
): Code | undefined {
  const lines = card[part];
  if (lines.length === 0) return undefined;
  const name = stemOf(card) + (part === "bonus" ? "Bonus" : "Penalty");
  const terms =
    lines.length === 1
      ? [(body: Body): Code => valueOf(body, prepare(file, lines[0]!.value))]
      : lines.map((line, i) => exported(file, functions, line, evaluatorOf(file, `${name}Line${i + 1}`, line.value)));
  const header = { name, doc: commentOn(lines), returns: code`number` };
  return file.declare(
    seatFunction(file, header, (body) => [
      ...(part === "penalty" && hasClears(file.layout.game)
        ? [code`if ${statusOf(body.self(), "cleared")} return 0;`]
        : []),
      code`return ${join(
        terms.map((term) => term(body)),
        " + ",
      )};`,
    ]),
  );
}

export function gameRules(file: OutputFile, functions: LineFunctions): Code {
  const terms = file.layout.game.rules.map((rule) => {
    const header = { name: `${camelCase(rule.name, "game")}Rule`, doc: commentOn(rule.lines), returns: code`number` };
    const written = seatFunction(file, header, (body) => [
      code`return ${join(rule.lines.length > 0 ? rule.lines.map((line) => valueOf(body, prepare(file, line.value))) : [0], " + ")};`,
    ]);
    return exported(file, functions, rule, written);
  });
  const header = { name: "gameRules", doc: "The score lines that belong to no card.", returns: code`number` };
  return file.declare(
    seatFunction(file, header, (body) => [
      code`return ${join(terms.length > 0 ? terms.map((term) => term(body)) : [0], " + ")};`,
    ]),
  );
}
