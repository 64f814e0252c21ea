// `hasEach` as one plain test for each of its tests, since those can be tallies.
import { nodeCount } from "../facts/reads.js";
import { and, filter, reduce } from "../tree/build.js";
import type { Expression, Variable } from "../tree/expression.js";
import { conjunctsOf, isVariable, literalTest } from "../tree/patterns.js";
import { rewriting } from "./program.js";

/** Whether no item can pass both tests, because they want different values of one field. */
function areExclusive(a: Expression, b: Expression, variable: Variable): boolean {
  const wanted = (test: Expression) =>
    conjunctsOf(test).flatMap((conjunct) => {
      const { subject, literal } = (conjunct.kind === "compare" && literalTest(conjunct)) || {};
      return literal && subject?.kind === "field" && isVariable(subject.card, variable)
        ? { field: subject.field, value: literal.value }
        : [];
    });
  return wanted(a).some((one) => wanted(b).some((other) => one.field === other.field && one.value !== other.value));
}

/** The plain tests repeat the list. */
const LARGEST_MATCHING = 200;

/** Where one item could pass two tests, the matching stays, and runs only once each test has some item. */
export const splitMatchings = rewriting((node) => {
  if (node.kind !== "matching" || nodeCount(node) > LARGEST_MATCHING) return undefined;
  const { list, variable, tests } = node;
  const alone = tests.map((test) => reduce("any", filter(list, variable, test)));
  const overlap = tests.some((a, i) => tests.slice(0, i).some((b) => !areExclusive(a, b, variable)));
  return and(overlap ? [...alone, node] : alone);
});
