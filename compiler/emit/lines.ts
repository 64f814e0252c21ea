// The bonus phase: an evaluator for each card's bonus and penalty, and for each of the game's own rules.
import { once } from "../analyse/once.js";
import type { Card, Game, Line } from "../tree/game.js";
import { printExpression } from "../tree/print.js";
import { type Code, code, join } from "./code.js";
import { statusOf, valueOf } from "./expression.js";
import { type Body, type FunctionCode, type OutputFile, shorten } from "./file.js";
import { evaluatorOf, prepare, seatFunction } from "./functions.js";
import { camelCase } from "./names.js";
import { Tallies } from "./tallies.js";

/** The exported function of each line that is not a whole bonus or penalty, and of each game rule, for `explain`. */
export type LineFunctions = Map<object, Code>;

export const stemOf = (card: Card): string => camelCase(card.id, "card");

const hasClears = once((game: Game) => game.cards.some((card) => card.clears.some((rule) => rule.word === undefined)));

const commentOn = (lines: readonly Line[]): string =>
  shorten(lines.map((line) => printExpression(line.value)).join("; "));

const sumOf = (terms: readonly Code[]): Code => code`return ${join(terms.length > 0 ? terms : [0], " + ")};`;

export class LineWriter {
  readonly functions: LineFunctions = new Map();
  readonly tallies: Tallies;
  private readonly file: OutputFile;

  constructor(file: OutputFile) {
    this.file = file;
    this.tallies = new Tallies(file);
  }

  ofCard(card: Card, part: "bonus" | "penalty"): Code | undefined {
    const { file } = this;
    const { game } = file.layout;
    const lines = card[part];
    if (lines.length === 0) return undefined;
    const name = stemOf(card) + (part === "bonus" ? "Bonus" : "Penalty");
    return this.withTallies(!game.zones.some((zone) => zone.scoring && card.zones.includes(zone.name)), () => {
      const terms =
        lines.length === 1
          ? [(body: Body): Code => valueOf(body, prepare(file, lines[0]!.value))]
          : lines.map((line, i) => this.exported(line, evaluatorOf(file, `${name}Line${i + 1}`, line.value)));
      return file.declare(
        seatFunction(file, { name, doc: commentOn(lines), returns: code`number` }, (body) => [
          ...(part === "penalty" && hasClears(game) ? [code`if ${statusOf(body.self(), "cleared")} return 0;`] : []),
          sumOf(terms.map((term) => term(body))),
        ]),
      );
    });
  }

  ofGame(): Code | undefined {
    const { file } = this;
    const terms = file.layout.game.rules.map((rule) => {
      const header = { name: `${camelCase(rule.name, "game")}Rule`, doc: commentOn(rule.lines), returns: code`number` };
      const write = (body: Body): Code[] => [sumOf(rule.lines.map((line) => valueOf(body, prepare(file, line.value))))];
      return this.exported(
        rule,
        this.withTallies(false, () => seatFunction(file, header, write)),
      );
    });
    if (terms.length === 0) return undefined;
    const header = { name: "gameRules", doc: "The score lines that belong to no card.", returns: code`number` };
    return file.declare(seatFunction(file, header, (body) => [sumOf(terms.map((term) => term(body)))]));
  }

  private withTallies<Result>(selfIsInHand: boolean, write: () => Result): Result {
    this.tallies.selfIsInHand = selfIsInHand;
    this.file.tallies = this.tallies;
    const result = write();
    this.file.tallies = undefined;
    return result;
  }

  /** Declares an exported function, and gives the way to call it. */
  private exported(key: object, written: FunctionCode): (body: Body) => Code {
    const name = this.file.declare({ ...written, exported: true });
    this.functions.set(key, name);
    return (body) =>
      code`${name}(${join(
        written.parameters.map((_, i) => (i === 0 ? body.seat() : body.self())),
        ", ",
      )})`;
  }
}
