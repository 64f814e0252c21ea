// The five strategies of an `inCollection` test.
import type { Path } from "../../diagnostics/index.js";
import type { RequiredFile } from "../../schema/index.js";
import { and, FALSE, filter, matching, ME, not, or, reduce, TRUE } from "../../tree/build.js";
import type { Expression, Filter } from "../../tree/expression.js";
import type { Context, Site } from "../context.js";
import { handOf } from "../phases.js";
import { keyAt } from "../problems.js";
import { lowerParts, voidedBy, type Reach } from "./filters.js";

export const matchesOf = ({ variable, test }: Filter): Expression => filter(handOf(ME, "bonus"), variable, test);

export function lowerStrategy(
  rule: RequiredFile,
  inherited: Reach,
  path: Path,
  site: Site,
  context: Context,
): Expression {
  checkOperator(rule, path, context);
  const parts = lowerParts(rule, inherited, path, site, context);
  const { variable, reach, passing } = parts;
  const written = [...parts.conditions, ...parts.where];
  const tests = written.length > 0 ? written : [TRUE];
  const some = (test: Filter): Expression => reduce("any", matchesOf(test));
  switch (rule.strategy ?? "oneCardFulfillSomeCondition") {
    case "oneCardFulfillSomeCondition":
      return some(passing([or(tests)]));
    case "oneCardFulfillAllTheConditions":
      return some(passing(tests));
    case "eachConditionIsFulfilledByACard": {
      const [only, ...others] = tests.map((test) => passing([test]));
      return only && others.length === 0 ? some(only) : matching(matchesOf({ variable, test: reach }), variable, tests);
    }
    case "eachConditionIsFulfilledByAllCards":
      passing(tests);
      return not(some({ variable, test: and([reach, not(and(tests))]) }));
    case "unlessOneCardFulfillAllTheConditions":
      return and([not(voidedBy(parts) ?? FALSE), not(some(passing(tests)))]);
  }
}

/** The first is the default strategy. */
const READINGS_OF_AND = [
  ["oneCardFulfillSomeCondition", "Ask for any one condition."],
  ["eachConditionIsFulfilledByACard", "Ask for a different card for each condition."],
  ["oneCardFulfillAllTheConditions", "Ask for one card that passes them all."],
] as const;

function checkOperator(rule: RequiredFile, rulePath: Path, { problems }: Context): void {
  const { operator, strategy, conditions = [] } = rule;
  if (operator === undefined) return;
  const path = [...rulePath, "operator"];
  if (operator === "and" && strategy === undefined && conditions.length > 1) {
    const message = "`operator` has no effect here, so one of these conditions would be enough.";
    problems.report(path, "ambiguous-operator", message, {
      suggestion:
        'Use `"strategy": "eachConditionIsFulfilledByACard"` for a different card for each condition, or ' +
        '`"oneCardFulfillAllTheConditions"` for one card that passes them all.',
      fixes: READINGS_OF_AND.map(([value, title], i) => ({ title, keepsScores: i === 0, key: "strategy", value })),
    });
  } else {
    const message = "`operator` has no effect here: `strategy` says how the conditions combine.";
    problems.report(keyAt(path), "ignored-key", message, { suggestion: "Remove it.", group: "operator" });
  }
}
