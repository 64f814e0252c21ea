// Bounds on the size of an expression and on the time that it can take, on any hand.
import { MAX_HAND, MAX_SEATS } from "../../schema/limits.js";
import { HAND, type Expression, type NodeOf } from "../../tree/expression.js";
import { children } from "../../tree/walk.js";
import type { Context } from "../context.js";
import { MAX_LOOPS, MAX_NESTING, MAX_NODES, MAX_RANGE, MAX_STEPS } from "../limits.js";
import { plural } from "../problems.js";
import type { Scope } from "./scope.js";

/** Thrown to abandon an expression at once, since going on could take very long. */
export class LimitReached extends Error {}

export function checkSize(nodes: number, depth: number): void {
  if (nodes <= MAX_NODES && depth <= MAX_NESTING) return;
  const excess =
    nodes > MAX_NODES ? `has more than ${plural(MAX_NODES, "part")}` : `is nested more than ${MAX_NESTING} deep`;
  throw new LimitReached(`The expression ${excess} once its defs are written out.`);
}

interface Cost {
  readonly nodes: number;
  readonly depth: number;
  readonly loops: number;
  readonly steps: number;
  /** The most items, for a list. */
  readonly length: number;
  /** How far from 0 an integer, or an item of a list of them, can be. */
  readonly magnitude: number;
}

/** Gives the number of nodes. */
export function checkCost(root: Expression, { context, site, work }: Scope): number {
  // Lists passed to defs are shared, so the tree can be far larger than the nodes in memory.
  const known = new Map<Expression | undefined, Cost>();
  const measure = (node: Expression, level: number): Cost => {
    let cost = known.get(node);
    if (cost) return cost;
    checkSize(0, level);
    const parts = children(node).map((child) => measure(child, level + 1));
    const source = node.kind === "variable" ? known.get(work.sources.get(node.variable)) : undefined;
    const { loops, steps } = loopsOf(node, parts);
    cost = {
      nodes: sum(parts, "nodes") + 1,
      depth: most(parts, "depth") + 1,
      loops,
      steps,
      length: lengthOf(node, parts, context),
      magnitude: source?.magnitude ?? magnitudeOf(node, parts, context),
    };
    checkSize(cost.nodes, cost.depth);
    known.set(node, cost);
    return cost;
  };
  const { nodes, loops, steps } = measure(root, 1);
  if (loops > MAX_LOOPS)
    throw new LimitReached(`Loops may be nested ${MAX_LOOPS} deep, and these are nested ${loops} deep.`);
  // An expression about a candidate runs once for each card in the hand.
  if (steps * (site.candidate ? handLength(context) : 1) <= MAX_STEPS) return nodes;
  throw new LimitReached(
    "The expression could take more than 2³⁰ steps. Nest fewer loops, or set `maxCards` or `players`.",
  );
}

const handLength = (context: Context): number => context.file.maxCards ?? MAX_HAND;
const sum = (costs: readonly Cost[], key: keyof Cost): number => costs.reduce((total, cost) => total + cost[key], 0);
const most = (costs: readonly Cost[], key: keyof Cost): number =>
  costs.reduce((top, cost) => Math.max(top, cost[key]), 0);

/** Nothing times no bound is nothing, where `*` would give NaN. */
const times = (a: number, b: number): number => (a === 0 || b === 0 ? 0 : a * b);

function loopsOf(node: Expression, parts: readonly Cost[]): Pick<Cost, "loops" | "steps"> {
  const [list, ...bodies] = parts;
  if (list && "list" in node && "variable" in node) {
    const steps = list.steps + times(list.length, Math.max(bodies.length, sum(bodies, "steps")));
    return { loops: Math.max(list.loops, most(bodies, "loops") + 1), steps };
  }
  // Reading a card's own short list, as `is` does, counts as one step.
  const scanned = list && "list" in node && node.list.kind !== "field" ? list.length : 0;
  const steps = node.kind === "runs" || node.kind === "distinct" ? scanned ** 2 : scanned;
  return { loops: most(parts, "loops"), steps: sum(parts, "steps") + steps };
}

function lengthOf(node: Expression, parts: readonly Cost[], context: Context): number {
  if (node.type.kind !== "list") return 0;
  const { fields, file } = context;
  switch (node.kind) {
    case "cards":
      return node.zone === HAND ? handLength(context) : MAX_HAND;
    case "seats":
      return file.players?.max ?? MAX_SEATS;
    case "typesInPlay":
      return fields.printedTypes.size;
    case "field":
      if (node.field.kind === "pick") return 1;
      return node.field.kind === "builtin" ? (fields.byName.get("types")?.texts.size ?? 0) : fields.longestList;
    case "range":
      return rangeLength(node) ?? Math.min(MAX_RANGE, sum(parts, "magnitude"));
    case "list":
      return parts.length;
    case "concat":
      return sum(parts, "length");
    case "flatMap":
      return parts.map((part) => part.length).reduce(times);
    default:
      return most(parts, "length");
  }
}

/** Only `range` needs this, so that `range(wilds + 1)` is not taken for a thousand numbers. */
function magnitudeOf(node: Expression, parts: readonly Cost[], { fields, inputs }: Context): number {
  switch (node.kind) {
    case "literal":
      return typeof node.value === "number" ? Math.abs(node.value) : 0;
    case "input": {
      const { min = 0, max = 0 } = inputs.ofSeats.get(node.name) ?? {};
      return Math.max(-min, max);
    }
    case "field": {
      const entry = fields.byName.get(node.field.name);
      return entry?.sources.has("modify") ? Infinity : (entry?.magnitude ?? Infinity);
    }
    case "status":
      return MAX_HAND;
    case "runs":
      return most(parts, "length");
    case "reduce":
      if (node.operator === "length") return most(parts, "length");
      return times(most(parts, "magnitude"), node.operator === "sum" ? most(parts, "length") : 1);
    case "arithmetic":
      if (node.operator === "*") return parts.map((part) => part.magnitude).reduce(times);
      return (node.operator === "+" || node.operator === "-" ? sum : most)(parts, "magnitude");
    case "if":
    case "table":
    case "let":
    case "map":
    case "flatMap":
      return most(parts.slice(1), "magnitude");
    case "filter":
      return most(parts.slice(0, 1), "magnitude");
    default:
      return most(parts, "magnitude");
  }
}

/** Known only when both ends are written out. */
export function rangeLength({ from, to }: Pick<NodeOf<"range">, "from" | "to">): number | undefined {
  if (from.kind !== "literal" || to.kind !== "literal") return undefined;
  return Math.max(0, Number(to.value) - Number(from.value));
}
