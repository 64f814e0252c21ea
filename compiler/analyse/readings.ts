// What a line reads on its way, as an expression of its own: a list with an item for each time that it does.
import { nodeCount, readsOtherSeats, variablesOf } from "../facts/reads.js";
import { concat, conditional, itemType, list, not, reduce, table } from "../tree/build.js";
import type { Expression, Variable } from "../tree/expression.js";
import { children, forEachNode, isLambda, variablesBoundBy } from "../tree/walk.js";
import { naming } from "./card-lists.js";

/** Undefined is a list that is always empty. */
export type Found = Expression | undefined;

/** These repeat the tests of their rule, so one that would be larger is left out. */
export const LARGEST_DERIVED = 20_000;

export function joined(lists: readonly Found[]): Found {
  const some = [...new Set(lists)].filter((one) => one !== undefined);
  return some.length > 1 ? concat(some) : some[0];
}

const orEmpty = (found: Found, like: Expression): Expression => found ?? list([], itemType(like.type));

export function either(test: Expression, ifTrue: Found, ifFalse?: Found): Found {
  const like = ifTrue ?? ifFalse;
  return like && conditional(test, orEmpty(ifTrue, like), orEmpty(ifFalse, like));
}

/** The value that a `let` gave it. */
export const namedValue = (node: Expression): Expression | undefined =>
  node.kind === "variable" ? node.variable.values?.[0] : undefined;

/** The same, through any number of names. */
export const resolved = (node: Expression): Expression => (namedValue(node) ? resolved(namedValue(node)!) : node);

const waits = ({ isLazy, type }: Variable): boolean => isLazy === true || type.kind === "list";

/**
 * An item for each node that `pick` gives one for, on the branches that are taken. What differs from one turn of a
 * loop to the next is left out.
 */
export function readingsOf(root: Expression, pick: (node: Expression) => Expression | undefined): Found {
  const varying = new Set<Variable>();
  const varies = (node: Expression): boolean => variablesOf(node).some((variable) => varying.has(variable));
  const known = new Map<Expression, Found>();

  function of(node: Expression): Found {
    if (!known.has(node)) {
      const item = varies(node) ? undefined : pick(node);
      known.set(node, item ? list([item]) : within(node));
    }
    return known.get(node);
  }

  const branching = (test: Expression, ifTrue: Found, ifFalse?: Found): Found =>
    varies(test) ? joined([ifTrue, ifFalse]) : either(test, ifTrue, ifFalse);

  function within(node: Expression): Found {
    switch (node.kind) {
      case "variable":
        return waits(node.variable) && namedValue(node) ? of(namedValue(node)!) : undefined;
      case "let": {
        if (varies(node.value)) varying.add(node.variable);
        const body = of(node.body);
        return joined([waits(node.variable) ? undefined : of(node.value), body && naming(node, body)]);
      }
      case "if":
        return joined([of(node.test), branching(node.test, of(node.ifTrue), of(node.ifFalse))]);
      case "and":
      case "or":
        return node.operands.reduceRight<Found>(
          (rest, operand) => joined([of(operand), branching(node.kind === "and" ? operand : not(operand), rest)]),
          undefined,
        );
      case "table": {
        const items = node.items.map(of);
        const like = varies(node.index) ? undefined : items.find(Boolean);
        return joined([
          of(node.index),
          ...(like
            ? [
                table(
                  node.index,
                  items.map((item) => orEmpty(item, like)),
                ),
              ]
            : items),
        ]);
      }
      default: {
        if (!isLambda(node)) return joined(children(node).map(of));
        for (const variable of variablesBoundBy(node)) varying.add(variable);
        const inLoop = joined(children(node).slice(1).map(of));
        return joined([of(node.list), branching(reduce("any", node.list), inLoop)]);
      }
    }
  }

  const found = of(root);
  return found && nodeCount(found) <= LARGEST_DERIVED ? found : undefined;
}

/** The defs and the `const`s with a text that stand anywhere in it. */
export function shownIn(root: Expression): string[] {
  const names = new Set<string>();
  forEachNode(root, ({ shownAs = [] }) => shownAs.forEach(({ name }) => names.add(name)));
  return [...names];
}

/** The values that a def or a `const` takes. Where it is asked of this seat and of others, only this seat's count. */
export function valuesOf(name: string, root: Expression): Found {
  const isNamed = ({ shownAs = [] }: Expression): boolean => shownAs.some((mark) => mark.name === name);
  return (
    readingsOf(root, (node) => (isNamed(node) && !readsOtherSeats(node) ? node : undefined)) ??
    readingsOf(root, (node) => (isNamed(node) ? node : undefined))
  );
}
