// Bounds on the size of an expression and on the time that it can take, on any hand.
import type { Expression, Variable } from "../../tree/expression.js";
import { times } from "../../tree/sizes.js";
import { children, variablesBoundBy } from "../../tree/walk.js";
import { MAX_LOOPS, MAX_NESTING, MAX_NODES, MAX_STEPS } from "../limits.js";
import { plural } from "../problems.js";
import { extentOf, handLength, itemOf, lengthOf, type Extent } from "./extent.js";
import type { Scope } from "./scope.js";

/** Thrown to abandon an expression at once, since going on could take very long. */
export class LimitReached extends Error {}

export function checkSize(nodes: number, depth: number): void {
  if (nodes <= MAX_NODES && depth <= MAX_NESTING) return;
  const excess =
    nodes > MAX_NODES ? `has more than ${plural(MAX_NODES, "part")}` : `is nested more than ${MAX_NESTING} deep`;
  throw new LimitReached(`The expression ${excess} once its defs are written out.`);
}

interface Cost extends Extent {
  readonly nodes: number;
  readonly depth: number;
  readonly loops: number;
  readonly steps: number;
}

type Measure = Exclude<keyof Cost, "lengths">;

const sum = (costs: readonly Cost[], key: Measure): number => costs.reduce((total, cost) => total + cost[key], 0);
const most = (costs: readonly Cost[], key: Measure): number => costs.reduce((top, cost) => Math.max(top, cost[key]), 0);

/** Gives the number of nodes. */
export function checkCost(root: Expression, { context, site }: Scope): number {
  // Some nodes are shared, so the tree can be far larger than the nodes in memory.
  const known = new Map<Expression, Cost>();
  const variables = new Map<Variable, Extent>();
  const measure = (node: Expression, level: number): Cost => {
    let cost = known.get(node);
    if (cost) return cost;
    checkSize(0, level);
    const parts = children(node).map((child, index) => {
      const part = measure(child, level + 1);
      // The first child is what the node's variables name or run over.
      for (const [place, variable] of index === 0 ? variablesBoundBy(node).entries() : [])
        variables.set(variable, node.kind === "let" || (node.kind === "paths" && place === 0) ? part : itemOf(part));
      return part;
    });
    const { lengths, magnitude } =
      (node.kind === "variable" && variables.get(node.variable)) || extentOf(node, parts, context);
    cost = {
      nodes: sum(parts, "nodes") + 1,
      depth: most(parts, "depth") + 1,
      ...loopsOf(node, parts, lengths),
      lengths,
      magnitude,
    };
    checkSize(cost.nodes, cost.depth);
    known.set(node, cost);
    return cost;
  };
  const { nodes, loops, steps } = measure(root, 1);
  if (loops > MAX_LOOPS)
    throw new LimitReached(`Loops may be nested ${MAX_LOOPS} deep, and these are nested ${loops} deep.`);
  // An expression about a candidate runs once for each card in the hand.
  if (times(steps, site.candidate ? Math.max(1, handLength(context)) : 1) <= MAX_STEPS) return nodes;
  throw new LimitReached(
    "The expression could take more than 2³⁰ steps. Nest fewer loops, or set `maxCards` or `players`.",
  );
}

function loopsOf(
  node: Expression,
  parts: readonly Cost[],
  [made = 0]: readonly number[],
): Pick<Cost, "loops" | "steps"> {
  const [list, ...bodies] = parts;
  const length = list ? lengthOf(list) : 0;
  if (list && "list" in node && "variable" in node) {
    const nested = node.kind === "linked" ? 2 : 1;
    const steps = list.steps + times(length ** nested, Math.max(bodies.length, sum(bodies, "steps")));
    return { loops: Math.max(list.loops, most(bodies, "loops") + nested), steps };
  }
  // A named list is stored item by item.
  if (node.kind === "let") return { loops: most(parts, "loops"), steps: sum(parts, "steps") + length };
  // Reading a card's own short list, as `is` does, counts as one step.
  const scanned = "list" in node && node.list.kind !== "field" && node.kind !== "at" ? length : 0;
  const steps =
    node.kind === "subsets" ? made : node.kind === "runs" || node.kind === "distinct" ? scanned ** 2 : scanned;
  return { loops: most(parts, "loops"), steps: sum(parts, "steps") + steps };
}
