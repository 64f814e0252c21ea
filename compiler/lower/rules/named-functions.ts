// `function` and `blankFunction`, which name rules of the catalog app.
import { quote, type Path } from "../../diagnostics/index.js";
import type { NamedFunctionFile } from "../../schema/index.js";
import { FALSE, ZERO } from "../../tree/build.js";
import type { Expression } from "../../tree/expression.js";
import type { Line } from "../../tree/game.js";
import { BLANK_FUNCTIONS, BONUS_FUNCTIONS } from "../catalog-functions.js";
import type { Context, Site } from "../context.js";
import { lowerExpression } from "../expression/index.js";
import { noteText } from "../words.js";

const KINDS = {
  function: { table: BONUS_FUNCTIONS, wanted: "integer", advice: "For a new rule, use `expr`." },
  blankFunction: {
    table: BLANK_FUNCTIONS,
    wanted: "boolean",
    advice: "For a new rule, use `blanks` with a `where`, which is written like an `expr`.",
  },
} as const;

type Key = keyof typeof KINDS;

/** `holder` is the path of the object with the key. */
export function lowerNamed(key: Key, rule: NamedFunctionFile, holder: Path, site: Site, context: Context): Line {
  const value = lowerBuiltIn(key, rule.name, [...holder, key, "name"], site, context);
  return {
    value: value ?? (key === "function" ? ZERO : FALSE),
    text: noteText(rule.translation, [...holder, key], context),
    path: [...holder, key],
  };
}

function lowerBuiltIn(key: Key, name: string, path: Path, site: Site, context: Context): Expression | undefined {
  const { table, wanted, advice } = KINDS[key];
  const text = table.get(name);
  if (text === undefined) {
    const other = key === "function" ? "blankFunction" : "function";
    const meant = KINDS[other].table.has(name)
      ? `It belongs under \`${other}\`.`
      : context.problems.suggest(name, table.keys());
    const message = `The catalog app has no built-in \`${key}\` ${quote(name)}.`;
    return context.problems.report(path, "unknown-function", message, {
      suggestion: meant ? `${meant} ${advice}` : advice,
    });
  }
  // The text is not in the file, so its mistakes are gathered and reported at the name.
  const problems = context.problems.aside();
  const value = lowerExpression(text, path, wanted, site, { ...context, problems, notes: undefined });
  const reasons = new Set<string>();
  for (const finding of problems.findings()) {
    if (finding.path === path) reasons.add(finding.message);
    else context.problems.add(finding);
  }
  if (reasons.size > 0) {
    const message = `The built-in rule ${quote(name)} does not fit this game. ${[...reasons].join(" ")}`;
    context.problems.report(path, "unusable-function", message, { suggestion: advice });
  }
  return value;
}
