// The keys that every rule about cards shares: `conditions`, `operator`, `where` and `affectCards`.
import type { Path } from "../../diagnostics/index.js";
import type { FilterFile } from "../../schema/index.js";
import { and, CARD, compare, FALSE, not, or, read, SELF, TRUE } from "../../tree/build.js";
import type { Expression, Filter, Variable } from "../../tree/expression.js";
import type { Context, Site } from "../context.js";
import { lowerExpression } from "../expression/index.js";
import { lowerCondition } from "./conditions.js";

export type Reach = NonNullable<FilterFile["affectCards"]>;

export interface FilterParts {
  readonly variable: Variable;
  /** The test that `affectCards` stands for. */
  readonly reach: Expression;
  readonly conditions: readonly Expression[];
  /** The `where`, if there is one. */
  readonly where: readonly Expression[];
  /** The filter of the cards in reach that pass all these tests. It is noted for the check that some card can pass. */
  readonly passing: (tests: readonly Expression[], withOr?: readonly Expression[]) => Filter;
}

/** The rule's own `affectCards`, or else the one that it inherits. */
export function reachOf(
  rule: Pick<FilterFile, "affectCards">,
  inherited: Reach,
  path: Path,
  site: Site,
  context: Context,
): Reach {
  if (rule.affectCards === "me" && site.card === undefined) {
    const message = 'This rule belongs to no card, so there is no "me" for it to look at.';
    context.problems.report([...path, "affectCards"], "conflicting-keys", message);
  }
  return rule.affectCards ?? inherited;
}

export function lowerParts(rule: FilterFile, inherited: Reach, path: Path, site: Site, context: Context): FilterParts {
  // A bonus prints as a loop, `c => ...`; any other filter prints as a `where` would be written.
  const variable = { name: site.phase === "bonus" || site.phase === "rules" ? "c" : "card", type: CARD };
  const card = read(variable);
  const whom = reachOf(rule, inherited, path, site, context);
  const isSelf = compare("===", card, SELF);
  const reach = whom === "all" || site.card === undefined ? TRUE : whom === "me" ? isSelf : not(isSelf);
  const conditions = (rule.conditions ?? []).map(
    (condition, index) => lowerCondition(condition, card, [...path, "conditions", index], site, context) ?? FALSE,
  );
  const where = (rule.where === undefined ? [] : [rule.where]).map(
    (text) => lowerExpression(text, [...path, "where"], "boolean", { ...site, candidate: variable }, context) ?? FALSE,
  );
  const filterOf = (tests: readonly Expression[]): Filter => ({ variable, test: and([reach, ...tests]) });
  const passing: FilterParts["passing"] = (tests, withOr) => {
    const filter = filterOf(tests);
    context.usage.filters.push({ filter, path, site, withOr: withOr && filterOf(withOr) });
    return filter;
  };
  return { variable, reach, conditions, where, passing };
}

export function joinParts(parts: FilterParts, { operator, where, affectCards }: FilterFile, site: Site): Filter {
  const conditions = operator === "or" && parts.conditions.length > 0 ? [or(parts.conditions)] : parts.conditions;
  // The catalog's manual gives a default for the filters of layouts, and for no others.
  const isLayout = site.phase === "printed" && site.card === undefined;
  const withOr =
    operator === undefined && !isLayout && conditions.length > 1 ? [or(conditions), ...parts.where] : undefined;
  const filter = parts.passing([...conditions, ...parts.where], withOr);
  return where !== undefined && conditions.length === 0 && !affectCards ? { ...filter, source: where } : filter;
}

export function lowerFilter(rule: FilterFile, inherited: Reach, path: Path, site: Site, context: Context): Filter {
  return joinParts(lowerParts(rule, inherited, path, site, context), rule, site);
}

/** For an "unless" rule: true when every one of its tests is struck. Missing if that can never be. */
export function voidedBy({ conditions, where }: FilterParts): Expression | undefined {
  const strikes = new Map<string, Expression>();
  const tests = [...conditions, ...where];
  return tests.length > 0 && tests.every((test) => collectStrikes(test, strikes))
    ? and([...strikes.values()])
    : undefined;
}

/** Whether the test is nothing but guarded tests joined by `and` and `or`. Each guard stands just before its test. */
function collectStrikes(test: Expression, strikes: Map<string, Expression>, seen = new Set<Variable>()): boolean {
  if (test.kind === "let" && (test.value.type.kind === "list" || test.variable.isLazy))
    return collectStrikes(test.body, strikes, seen);
  if (test.kind === "variable" && test.variable.isLazy)
    return seen.has(test.variable) || collectStrikes(test.variable.values![0]!, strikes, seen.add(test.variable));
  if (test.kind === "or") return test.operands.every((operand) => collectStrikes(operand, strikes, seen));
  if (test.kind !== "and") return false;
  let isGuarded = false;
  return test.operands.every((operand) => {
    const follows = isGuarded;
    isGuarded = operand.kind === "not" && operand.operand.kind === "struck";
    if (operand.kind === "not" && operand.operand.kind === "struck") strikes.set(operand.operand.word, operand.operand);
    return isGuarded || follows || collectStrikes(operand, strikes, seen);
  });
}
