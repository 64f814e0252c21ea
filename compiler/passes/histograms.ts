// A count or sum of the items with one key, in a loop over keys, is read from the sums for all keys. `share` or
// `remember` then works those out only once.
import { lengthOf } from "../facts/range.js";
import { reads, variablesOf } from "../facts/reads.js";
import * as build from "../tree/build.js";
import type { Expression, NodeOf, Variable } from "../tree/expression.js";
import { conjunctsOf, isBuiltin, sidesOf } from "../tree/patterns.js";
import { isSteady } from "../tree/roots.js";
import { inPlaceOf, mapChildren, substituteApart, variablesBoundBy } from "../tree/walk.js";
import { isSet } from "./bits.js";
import { type Context, mapProgram, type Pass, repeats } from "./program.js";

const { filter, INTEGER, literal, read } = build;

const MOST_KEYS = 64;
/** A loop that asks for fewer keys than this is quicker without. */
const FEWEST_ASKED = 4;

/** Each way to read the node as a lookup. */
function lookupsFor({ operator, list: chain }: NodeOf<"reduce">, context: Context): NodeOf<"lookup">[] {
  const { facts, storage } = context;
  if (
    operator === "sum" &&
    chain.kind === "map" &&
    chain.body.kind === "if" &&
    build.isLiteral(chain.body.ifFalse, 0)
  ) {
    const { list, variable, body } = chain;
    const paying = build.map(filter(list, variable, body.test), variable, body.ifTrue);
    return lookupsFor(build.reduce("sum", paying) as NodeOf<"reduce">, context);
  }
  const isSum = operator === "sum" && chain.kind === "map";
  const sifted = isSum ? chain.list : chain;
  if (sifted.kind !== "filter" || (!isSum && operator !== "length")) return [];
  const body = isSum ? substituteApart(chain.body, chain.variable, read(sifted.variable)) : literal(1);
  const lookup = (list: Expression, variable: Variable, key: Expression, index: Expression): NodeOf<"lookup">[] => {
    const span = storage.spanOf(key.type, facts(key));
    if (
      !span ||
      span.high - span.low >= MOST_KEYS ||
      index.type.kind !== key.type.kind ||
      reads(index, sifted.variable)
    )
      return [];
    const { low } = span;
    const type = build.listType(INTEGER);
    const sums: Expression = { kind: "histogram", list, variable, key, body, low, size: span.high - low + 1, type };
    return [{ kind: "lookup", list: sums, index, low, type: INTEGER }];
  };
  const tests = conjunctsOf(sifted.body);
  return tests.flatMap((test) => {
    const items = filter(sifted.list, sifted.variable, build.and(tests.filter((other) => other !== test)));
    if (test.kind !== "includes" || isSum)
      return sidesOf(test).flatMap(([key, index]) =>
        reads(key, sifted.variable) ? lookup(items, sifted.variable, key, index) : [],
      );
    const keys = build.flatMap(
      items,
      sifted.variable,
      isSet(test.list, context) ? test.list : build.distinct(test.list),
    );
    const key = build.itemOf("key", keys);
    return lookup(keys, key, read(key), test.value);
  });
}

export const makeHistograms: Pass = (program, context) =>
  mapProgram(program, ({ value, phase }) => {
    const isShort = (loop: Expression): boolean =>
      "list" in loop && (isBuiltin(loop.list, "types") || lengthOf(context.facts(loop.list)) < FEWEST_ASKED);
    /** `depths` has, for each variable, how many loops lie around its reads at least. */
    const visit = (given: Expression, depths: ReadonlyMap<Variable, number>, depth: number): Expression => {
      const depthOf = (part: Expression): number =>
        Math.max(0, ...variablesOf(part).map((one) => depths.get(one) ?? 0));
      const serves = ({ list, index }: NodeOf<"lookup">): boolean =>
        depthOf(index) > depthOf(list) ||
        (depthOf(index) > 0 &&
          isSteady(phase) &&
          variablesOf(list).length === 1 &&
          variablesOf(list)[0]!.type.kind === "seat" &&
          !reads(list, "self", "me", "total"));
      const isFold = given.kind === "reduce" && depth > 0 && !context.facts(given).mayFail;
      const node = inPlaceOf(given, (isFold && lookupsFor(given, context).find(serves)) || given);
      const inner = depth + +(repeats(node) && !isShort(node));
      const bound = variablesBoundBy(node).map((one) => [one, inner] as const);
      const inside = bound.length > 0 ? new Map([...depths, ...bound]) : depths;
      return mapChildren(node, (child, i) => (i > 0 ? visit(child, inside, inner) : visit(child, depths, depth)));
    };
    return visit(value, new Map(), 0);
  });
