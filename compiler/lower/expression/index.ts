// From the text of an expression to a typed tree.
import type { Path } from "../../diagnostics/index.js";
import { plural } from "../../diagnostics/text.js";
import { CARD } from "../../tree/build.js";
import type { Expression } from "../../tree/expression.js";
import type { Context, Site } from "../context.js";
import { MAX_GAME_NODES } from "../limits.js";
import { checkCost, LimitReached } from "./cost.js";
import { inlineDef, lowerText } from "./lower.js";
import { checkUncalled, expect, fail, valueOf, type Scope, type Wanted } from "./scope.js";
import { asksWhichPrint } from "./printed.js";

/** Gives `undefined` if the expression has a mistake that leaves its value unknown. */
export function lowerExpression(
  text: string,
  path: Path,
  wanted: Wanted | undefined,
  site: Site,
  context: Context,
): Expression | undefined {
  return withinLimits(text, path, site, context, (scope) => {
    const operand = lowerText(scope);
    if (operand.value?.kind === "function" && site.candidate) {
      const suggestion = "Write the test on `card` itself, as in `card.points > 3`.";
      return fail(scope, operand.at, "wrong-arguments", "This is a function, where a value belongs.", suggestion);
    }
    const value = wanted ? expect(wanted, operand, scope) : valueOf(operand, scope);
    if (value) scope.work.nodes = Math.max(scope.work.nodes, checkCost(value, scope));
    if (!value || !asksWhichPrint(value)) return value;
    const message =
      "Once `printed` is kept in a list or chosen by a test, it no longer says which card it is, or where.";
    return fail(
      scope,
      { path },
      "wrong-kind",
      message,
      "Keep the card itself, and write `.printed` just before a field.",
    );
  });
}

/** Checks a def that no rule uses, as if it stood where it could read the most. */
export function checkDef(name: string, context: Context): void {
  const path = ["defs", name];
  const site: Site = { phase: "rules", anywhere: true, candidate: { name: "card", type: CARD } };
  withinLimits("", path, site, context, (scope) => checkUncalled([{ value: inlineDef(name, { path }, scope) }]));
}

function withinLimits(
  text: string,
  path: Path,
  site: Site,
  context: Context,
  lower: (scope: Scope) => Expression | undefined,
): Expression | undefined {
  const { usage, problems } = context;
  if (usage.nodes > MAX_GAME_NODES) return undefined;
  const work: Scope["work"] = {
    nodes: 0,
    depth: 0,
    literals: new Map(),
    pathTests: 0,
  };
  let value: Expression | undefined;
  try {
    value = lower({ context, site, text, path, locals: new Map(), calling: [], defs: [], work });
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    const group = work.def === undefined ? undefined : `${work.def} ${error.message}`;
    problems.report(path, "expression-limit", error.message, { group });
  }
  usage.nodes += work.nodes;
  if (usage.nodes > MAX_GAME_NODES && !problems.hasErrors) {
    const message = `The game's expressions have more than ${plural(MAX_GAME_NODES, "part")} in all, once defs are written out.`;
    problems.report(path, "game-limit", message);
  }
  return value;
}
