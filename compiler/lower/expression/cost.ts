// Bounds on the size of an expression and on the time that it can take, on any hand.
import { MAX_HAND, MAX_INTEGER, MAX_SEATS } from "../../../runtime/limits.js";
import { plural } from "../../diagnostics/text.js";
import { sizesOf } from "../../facts/bounds.js";
import { type Bounds, factsWithin } from "../../facts/index.js";
import { between, times } from "../../facts/range.js";
import { reads } from "../../facts/reads.js";
import { workOf } from "../../facts/steps.js";
import { DEFAULT_ROUNDS } from "../../schema/limits.js";
import { type Expression, HAND } from "../../tree/expression.js";
import { children, isLambda } from "../../tree/walk.js";
import type { Context } from "../context.js";
import { MAX_LOOPS, MAX_NESTING, MAX_NODES, MAX_SLOTS, MAX_STEPS } from "../limits.js";
import type { Scope } from "./scope.js";

/** Thrown to abandon an expression at once, since going on could take very long. */
export class LimitReached extends Error {}

export function checkSize(nodes: number, depth: number): void {
  if (nodes <= MAX_NODES && depth <= MAX_NESTING) return;
  const excess =
    nodes > MAX_NODES ? `has more than ${plural(MAX_NODES, "part")}` : `is nested more than ${MAX_NESTING} deep`;
  throw new LimitReached(`The expression ${excess} once its defs are written out.`);
}

/** What the file declares. Paths, and what `modify` adds to lists, are counted when a hand is scored. */
function declaredBounds({ file, fields, zones, inputs }: Context): Bounds {
  const { maxCards = null, grid, slots = {} } = file;
  const sizes = sizesOf({ maxCards, grid, slots: Object.values(slots).slice(0, MAX_SLOTS) });
  return {
    ...sizes,
    seats: file.players?.max ?? MAX_SEATS,
    rounds: file.rounds?.max ?? DEFAULT_ROUNDS,
    types: fields.printedTypes.size,
    paths: 1,
    grid,
    cardsIn: (zone) => (zone === HAND ? sizes.hand : (zones.get(zone)?.maxCards ?? MAX_HAND)),
    input: (name) => between(inputs.ofSeats.get(name)?.min ?? 0, inputs.ofSeats.get(name)?.max ?? 0),
    field({ name, kind, type }) {
      const { magnitude = MAX_INTEGER, mostPicks = 1, texts } = fields.byName.get(name) ?? {};
      const length =
        kind === "pick" ? Math.min(mostPicks, sizes.hand) : kind === "builtin" ? texts!.size : fields.longestList;
      return between(-magnitude, magnitude, ...(type.kind === "list" ? [length] : []));
    },
  };
}

type Size = Readonly<Record<"nodes" | "depth" | "loops", number>>;

/** Gives the number of nodes. */
export function checkCost(root: Expression, { context, site }: Scope): number {
  // Some nodes are shared, so the tree can be far larger than the nodes in memory.
  const known = new Map<Expression, Size>();
  const measure = (node: Expression, level: number): Size => {
    if (known.has(node)) return known.get(node)!;
    checkSize(0, level);
    const size = { nodes: 1, depth: 1, loops: 0 };
    children(node).forEach((child, index) => {
      const { nodes, depth, loops } = measure(child, level + 1);
      size.nodes += nodes;
      size.depth = Math.max(size.depth, depth + 1);
      size.loops = Math.max(size.loops, loops + (index === 0 || !isLambda(node) ? 0 : node.kind === "linked" ? 2 : 1));
    });
    checkSize(size.nodes, size.depth);
    known.set(node, size);
    return size;
  };
  const { nodes, loops } = measure(root, 1);
  if (loops > MAX_LOOPS)
    throw new LimitReached(`Loops may be nested ${MAX_LOOPS} deep, and these are nested ${loops} deep.`);
  // An editor has this from `check`, and here wants its notes soon.
  if (context.notes) return nodes;
  const bounds = declaredBounds(context);
  // An expression about a candidate runs once for each card in the hand.
  const runs = site.candidate ? Math.max(1, bounds.cardsIn(HAND)) : 1;
  if (times(workOf(factsWithin(bounds), true).steps(root), runs) <= MAX_STEPS) return nodes;
  const limits = reads(root, "earlier") ? "`maxCards`, `players` or `rounds.max`" : "`maxCards` or `players`";
  throw new LimitReached(`The expression could take more than 2³⁰ steps. Nest fewer loops, or set ${limits}.`);
}
