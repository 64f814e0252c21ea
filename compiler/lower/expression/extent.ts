// How long a list, and how large a number, can be while a game is still being checked.
import { MAX_COORDINATE, MAX_HAND, MAX_SEATS } from "../../schema/limits.js";
import { HAND, type Expression, type NodeOf } from "../../tree/expression.js";
import { sizesOf, sliceLength, subsetCount, times } from "../../tree/sizes.js";
import type { Context } from "../context.js";
import { MAX_RANGE, MAX_SLOTS } from "../limits.js";

export interface Extent {
  /** The most items in a list, then in each of its items, and so on. */
  readonly lengths: readonly number[];
  /** How far from 0 an integer, or one in a list, can be. */
  readonly magnitude: number;
}

export const lengthOf = ({ lengths: [length = 0] }: Extent): number => length;
export const itemOf = ({ lengths, magnitude }: Extent): Extent => ({ lengths: lengths.slice(1), magnitude });

const sizes = ({ file }: Context) => sizesOf({ ...file, slots: Object.values(file.slots ?? {}).slice(0, MAX_SLOTS) });

export const handLength = (context: Context): number => sizes(context).hand;

/** `parts` are the extents of the node's children. */
export function extentOf(node: Expression, parts: readonly Extent[], context: Context): Extent {
  return {
    lengths: node.type.kind === "list" ? lengthsOf(node, parts, context) : [],
    magnitude: magnitudeOf(node, parts, context),
  };
}

const longest = (parts: readonly Extent[]): number[] =>
  [0, 1, 2].map((level) => parts.reduce((top, { lengths }) => Math.max(top, lengths[level] ?? 0), 0));

const largest = (parts: readonly Extent[]): number => parts.reduce((top, part) => Math.max(top, part.magnitude), 0);
const magnitudeSum = (parts: readonly Extent[]): number => parts.reduce((sum, part) => sum + part.magnitude, 0);

function lengthsOf(node: Expression, parts: readonly Extent[], context: Context): readonly number[] {
  const { fields, file, zones } = context;
  const [length = 0, ...inner] = parts[0]?.lengths ?? [];
  const last = parts.at(-1)?.lengths ?? [];
  switch (node.kind) {
    case "cards":
      return [node.zone === HAND ? handLength(context) : (zones.get(node.zone)?.maxCards ?? MAX_HAND)];
    case "place":
      return [sizes(context)[node.member === "attached" ? "attached" : "neighbours"]];
    case "seats":
      return [file.players?.max ?? MAX_SEATS];
    case "typesInPlay":
      return [fields.printedTypes.size];
    case "field":
    case "allPicked": {
      const entry = fields.byName.get(node.field.name);
      if (node.field.kind === "pick") return [Math.min(entry?.mostPicks ?? 1, handLength(context))];
      return [node.field.kind === "builtin" ? (entry?.texts.size ?? 0) : fields.longestList];
    }
    case "range":
      return [rangeLength(node) ?? Math.min(MAX_RANGE, magnitudeSum(parts))];
    case "list":
      return [parts.length, ...longest(parts)];
    case "concat":
      return longest(parts).with(
        0,
        parts.reduce((sum, part) => sum + lengthOf(part), 0),
      );
    case "if":
    case "table":
    case "let":
      return longest(parts.slice(1));
    case "map":
      return [length, ...last];
    case "flatMap":
      return [times(length, last[0] ?? 0), ...last.slice(1)];
    case "groups":
    case "linked":
      return [length, length, ...inner];
    // Paths are counted as they run, so a loop over them is costed as one.
    case "paths":
      return [1, length, ...inner];
    case "subsets":
      return [subsetCount(length, node), Math.min(length, node.max), ...inner];
    case "slice":
      return [Math.min(length, sliceLength(node)), ...inner];
    case "at":
      return inner;
    default:
      return [length, ...inner];
  }
}

/** Only `range` needs this, so that `range(wilds + 1)` is not taken for a thousand numbers. */
function magnitudeOf(node: Expression, parts: readonly Extent[], { file, fields, inputs }: Context): number {
  const [length = 0] = longest(parts);
  switch (node.kind) {
    case "literal":
      return typeof node.value === "number" ? Math.abs(node.value) : 0;
    case "input": {
      const { min = 0, max = 0 } = inputs.ofSeats.get(node.name) ?? {};
      return Math.max(-min, max);
    }
    case "field":
      return fields.byName.get(node.field.name)?.magnitude ?? Infinity;
    case "status":
      return MAX_HAND;
    case "place":
      return Math.max(file.grid?.columns ?? MAX_COORDINATE, file.grid?.rows ?? MAX_COORDINATE);
    case "sideTo":
      return 5;
    case "total":
    case "before":
    case "pack":
      return Infinity;
    case "countEach":
      return node.tests.length;
    case "runs":
      return length;
    case "reduce":
      return node.operator === "length" ? length : times(largest(parts), node.operator === "sum" ? length : 1);
    case "arithmetic":
      if (node.operator === "*") return parts.map((part) => part.magnitude).reduce(times);
      return (node.operator === "+" || node.operator === "-" ? magnitudeSum : largest)(parts);
    case "if":
    case "table":
    case "let":
    case "map":
    case "flatMap":
      return largest(parts.slice(1));
    default:
      return largest("list" in node ? parts.slice(0, 1) : parts);
  }
}

/** Known only when both ends are written out. */
export function rangeLength({ from, to }: Pick<NodeOf<"range">, "from" | "to">): number | undefined {
  if (from.kind !== "literal" || to.kind !== "literal") return undefined;
  return Math.max(0, Number(to.value) - Number(from.value));
}
