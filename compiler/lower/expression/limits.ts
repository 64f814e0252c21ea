// Bounds on the size of an expression and on the time that it can take, on any hand.
import { MAX_HAND, MAX_SEATS } from "../../schema/limits.js";
import { HAND, type Expression } from "../../tree/expression.js";
import { children } from "../../tree/walk.js";
import type { Context } from "../context.js";
import { plural } from "../problems.js";

export const MAX_NODES = 20_000;
export const MAX_GAME_NODES = 1_000_000;
export const MAX_NESTING = 256;
export const MAX_LOOPS = 6;
export const MAX_STEPS = 2 ** 30;
export const MAX_RANGE = 1000;

/** Thrown to abandon an expression at once, since going on could take very long. */
export class LimitReached extends Error {}

export function checkSize(nodes: number, depth: number): void {
  if (nodes > MAX_NODES)
    throw new LimitReached(`The expression has more than ${plural(MAX_NODES, "part")} once its defs are written out.`);
  if (depth > MAX_NESTING)
    throw new LimitReached(`The expression is nested more than ${MAX_NESTING} deep once its defs are written out.`);
}

interface Cost {
  readonly nodes: number;
  readonly depth: number;
  readonly loops: number;
  readonly steps: number;
  /** The most items, for a list. */
  readonly length: number;
}

/** Gives the number of nodes. `perCard` is true of an expression that runs once for each card in the hand. */
export function checkCost(root: Expression, perCard: boolean, context: Context): number {
  // Lists passed to defs are shared, so the tree can be far larger than the nodes in memory.
  const known = new Map<Expression, Cost>();
  const measure = (node: Expression, level: number): Cost => {
    checkSize(0, level);
    const cost =
      known.get(node) ??
      costOf(
        node,
        children(node).map((child) => measure(child, level + 1)),
        context,
      );
    checkSize(cost.nodes, cost.depth);
    known.set(node, cost);
    return cost;
  };
  const { nodes, loops, steps } = measure(root, 1);
  if (loops > MAX_LOOPS)
    throw new LimitReached(`Loops may be nested ${MAX_LOOPS} deep, and these are nested ${loops} deep.`);
  if (steps * (perCard ? handLength(context) : 1) > MAX_STEPS) {
    throw new LimitReached(
      "The expression could take more than 2³⁰ steps on the largest table. Nest fewer loops, or set `maxCards` or `players`.",
    );
  }
  return nodes;
}

const handLength = (context: Context): number => context.file.maxCards ?? MAX_HAND;
const sum = (costs: readonly Cost[], key: keyof Cost): number => costs.reduce((total, cost) => total + cost[key], 0);
const most = (costs: readonly Cost[], key: keyof Cost): number =>
  costs.reduce((top, cost) => Math.max(top, cost[key]), 0);

function costOf(node: Expression, parts: readonly Cost[], context: Context): Cost {
  const size = {
    nodes: sum(parts, "nodes") + 1,
    depth: most(parts, "depth") + 1,
    length: lengthOf(node, parts, context),
  };
  const [list, ...bodies] = parts;
  if (list && "list" in node && "variable" in node) {
    const steps = list.steps + list.length * Math.max(bodies.length, sum(bodies, "steps"));
    return { ...size, loops: Math.max(list.loops, most(bodies, "loops") + 1), steps };
  }
  // Reading a card's own short list, as `is` does, counts as one step.
  const scanned = list && "list" in node && node.list.kind !== "field" ? list.length : 0;
  const steps = node.kind === "runs" || node.kind === "distinct" ? scanned ** 2 : scanned;
  return { ...size, loops: most(parts, "loops"), steps: sum(parts, "steps") + steps };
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
      return rangeLength(node.from, node.to) ?? MAX_RANGE;
    case "list":
      return parts.length;
    case "concat":
      return sum(parts, "length");
    case "flatMap":
      return parts.reduce((product, part) => product * part.length, 1);
    default:
      return most(parts, "length");
  }
}

/** Known only when both ends are written out. */
export function rangeLength(from: Expression, to: Expression): number | undefined {
  return from.kind === "literal" && to.kind === "literal"
    ? Math.max(0, Number(to.value) - Number(from.value))
    : undefined;
}
