// What belongs to a seat and to no card: game rules, requirements, wins, tie-breaks, rounds and the number of players.
import { MAX_SEATS } from "../../../runtime/limits.js";
import { quote } from "../../diagnostics/index.js";
import { DEFAULT_ROUNDS } from "../../schema/limits.js";
import { TRUE, ZERO } from "../../tree/build.js";
import type { Game } from "../../tree/game.js";
import { Usage, type Context } from "../context.js";
import { lowerExpression } from "../expression/index.js";
import { areInOrder, declaredAt } from "../problems.js";
import { noteText } from "../words.js";
import { lowerScores } from "./scores.js";

export function lowerRules(context: Context): Game["rules"] {
  return Object.entries(context.file.rules ?? {}).map(([name, rule]) => {
    const path = ["rules", name];
    const site = { phase: "rules", rule: name } as const;
    const lines =
      typeof rule === "string"
        ? [{ value: lowerExpression(rule, path, "integer", site, context) ?? ZERO, source: rule, path }]
        : lowerScores(rule, path, site, context).bonus;
    return { name, lines };
  });
}

export function lowerRequires(context: Context): Game["requires"] {
  return Object.entries(context.file.requires ?? {}).map(([name, source]) => {
    const path = ["requires", name];
    // What it reads decides when it is judged, and so what its other names mean.
    const trial = { ...context, problems: context.problems.aside(), usage: new Usage() };
    trial.usage.nodes = context.usage.nodes;
    lowerExpression(source, path, "boolean", { phase: "judging" }, trial);
    const onScores = trial.usage.readsScores;
    const test =
      lowerExpression(source, path, "boolean", { phase: onScores ? "judging" : "requires" }, context) ?? TRUE;
    return { name, test, source, onScores };
  });
}

export function lowerWins(context: Context): Game["wins"] {
  return Object.entries(context.file.wins ?? {}).map(([name, source]) => ({
    name,
    test: lowerExpression(source, ["wins", name], "boolean", { phase: "wins" }, context) ?? TRUE,
    source,
  }));
}

export function lowerTieBreaks(context: Context): Game["tieBreaks"] {
  return (context.file.tieBreak ?? []).map((written, index) => {
    const path = ["tieBreak", index];
    const { expr, order = "highest", translation: text } = typeof written === "string" ? { expr: written } : written;
    const at = typeof written === "string" ? path : [...path, "expr"];
    const value = lowerExpression(expr, at, "integer", { phase: "tieBreak" }, context) ?? ZERO;
    return { value, order, source: expr, text: noteText(text, path, context) };
  });
}

export function lowerRounds(context: Context): Game["rounds"] {
  if (context.file.rounds === undefined) return undefined;
  const { max = DEFAULT_ROUNDS, until: source } = context.file.rounds;
  if (source === undefined) return { max };
  const until = lowerExpression(source, ["rounds", "until"], "boolean", { phase: "until" }, context) ?? TRUE;
  return { max, until, source };
}

export function lowerOrder({ file, inputs, problems }: Context): Pick<Game, "order" | "orderInput"> {
  if (typeof file.order !== "object") return { order: file.order ?? "highest" };
  const { input: name } = file.order;
  const path = ["order", "input"];
  const input = inputs.ofSeats.get(name);
  const related = declaredAt(["inputs", name]);
  if (!Object.hasOwn(file.inputs ?? {}, name)) {
    const suggestion = problems.suggest(name, inputs.ofSeats.keys()) ?? "Declare it under `inputs`.";
    problems.report(path, "unknown-name", `The game has no input ${quote(name)}.`, { suggestion });
  } else if (!input || input.per === "seat") {
    const message = `All seats have one order, so ${quote(name)} must be an input of the table or the game.`;
    problems.report(path, "wrong-kind", message, { suggestion: 'Give it `"per": "game"`.', related });
  } else if (input.options?.toSorted().join() !== "highest,lowest") {
    problems.report(path, "wrong-kind", `The options of ${quote(name)} must be "highest" and "lowest".`, { related });
  }
  return { order: input?.default === "lowest" ? "lowest" : "highest", orderInput: name };
}

export function lowerPlayers({ file, problems }: Context): Game["players"] {
  const { min = 1, max = MAX_SEATS } = file.players ?? {};
  areInOrder(min, max, ["players"], problems);
  return { min, max };
}
