// Takes apart what is then made of plain counts, each of which may be a tally.
import { fold } from "../facts/fold.js";
import { nodeCount, reads } from "../facts/reads.js";
import { and, BOOLEAN, compare, conditional, FALSE, filter, literal, or, reduce, struck, TRUE } from "../tree/build.js";
import type { Expression, Variable } from "../tree/expression.js";
import { conjunctsOf, isVariable, literalTest } from "../tree/patterns.js";
import { nodesOf } from "../tree/walk.js";
import { rewriting } from "./program.js";

/** A count that one struck word changes becomes a choice between two counts. */
export const splitOnStruckWords = rewriting((node, { facts }, { phase, onlyFor }) => {
  if (node.kind !== "reduce" || !reads(node, "struck") || phase !== "scored" || onlyFor === "explain") return undefined;
  const [word, another] = new Set(nodesOf([node], "struck").map((test) => test.word));
  const assuming = (is: Expression): Expression =>
    fold(node, facts, (part) => (part.kind === "struck" ? is : undefined));
  return another === undefined ? conditional(struck(word!), assuming(TRUE), assuming(FALSE)) : undefined;
});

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

/** The counts repeat the list and the tests. */
const LARGEST_MATCHING = 200;

/** By Hall's theorem, every test can have its own item if each group of tests is passed by as many items as it has tests. */
export const splitMatchings = rewriting((node) => {
  if (node.kind !== "matching" || nodeCount(node) > LARGEST_MATCHING) return undefined;
  const { list, variable, tests } = node;
  const passing = (group: readonly Expression[]): Expression => filter(list, variable, or(group));
  const overlaps = (group: readonly Expression[]): boolean =>
    group.some((a, i) => group.slice(0, i).some((b) => !areExclusive(a, b, variable)));
  const alone = tests.map((test) => reduce("any", passing([test])));
  if (!overlaps(tests)) return and(alone);
  if (tests.length > 3) return undefined;
  const groups = tests.length === 2 ? [tests] : [...tests.map((_, out) => tests.toSpliced(out, 1)), tests];
  const together = groups
    .filter(overlaps)
    .map((group) => compare(">=", reduce("length", passing(group)), literal(group.length)));
  return and([...alone, { kind: "seldom", value: and(together), type: BOOLEAN }]);
});
