// Expressions whose value depends on one seat, and at most on one small key besides.
import { and, literal, ME, read } from "../tree/build.js";
import type { Expression, NodeOf, Variable } from "../tree/expression.js";
import { mapChildren } from "../tree/walk.js";
import { conjunctsOf } from "./expressions.js";
import type { Ranges } from "./ranges.js";
import { reads, shapeOf, type Source, sourcesOf } from "./reads.js";
import type { Storage } from "./storage.js";

const MOST_KEYS = 1024;

export interface Span {
  readonly low: number;
  readonly high: number;
}

export interface Context {
  readonly ranges: Ranges;
  readonly storage: Storage;
}

const isSeat = (source: Source): boolean =>
  typeof source === "string" ? source !== "self" && source !== "total" : source.type.kind === "seat";

/** The one seat that the expressions are about, and how to make one of them speak of `me` instead. */
function seatOf(
  nodes: readonly Expression[],
): { seat: Expression | undefined; asMine: (node: Expression) => Expression } | undefined {
  const seats = [...new Set(nodes.flatMap((node) => [...sourcesOf(node)].filter(isSeat)))];
  const [only] = seats;
  if (seats.length === 0) return { seat: undefined, asMine: (node) => node };
  if (seats.length > 1 || only === "me")
    return seats.every((one) => typeof one === "string") ? { seat: ME, asMine: (node) => node } : undefined;
  const seat: Expression = typeof only === "string" ? { ...ME, kind: "seat", which: only as "left" } : read(only!);
  const asMine = (node: Expression): Expression =>
    !reads(node, only!) ? node : node.type.kind === "seat" && node.kind === seat.kind ? ME : mapChildren(node, asMine);
  return { seat, asMine };
}

/** The numbers that a text or an integer can be, if they are few. */
export function spanOf({ ranges, storage }: Context, node: Expression): Span | undefined {
  const item = node.type.kind === "list" ? node.type.of : node.type;
  if (item.kind !== "text" && item.kind !== "integer") return undefined;
  const { low, high } = item.kind === "text" ? storage.spanOf(item) : ranges.of(node);
  return high - low < MOST_KEYS ? { low, high } : undefined;
}

export interface Closed {
  /** Undefined if it is the same for every seat. */
  readonly seat: Expression | undefined;
  /** The expression, about `me` and the key's variable. */
  readonly value: Expression;
  readonly key?: Span & { readonly value: Expression; readonly variable: Variable };
  readonly shape: string;
}

/** Whether it is a variable, or one field of `self` or of a variable. */
function isKeyLike(node: Expression): boolean {
  if (node.type.kind !== "text" && node.type.kind !== "integer") return false;
  const isRead = node.kind === "field" || node.kind === "place";
  return node.kind === "variable" || (isRead && (node.card.kind === "self" || node.card.kind === "variable"));
}

export function close(context: Context, node: Expression): Closed | undefined {
  const about = seatOf([node]);
  const outer = [...sourcesOf(node)].filter((source) => !isSeat(source));
  if (!about || outer.length > 1 || outer[0] === "total") return undefined;
  const [source] = outer;
  if (source === undefined) {
    const value = about.asMine(node);
    return { seat: about.seat, value, shape: shapeOf(value) };
  }

  let key: Expression | undefined;
  let variable: Variable | undefined;
  const withKey = (part: Expression): Expression => {
    if (!reads(part, source)) return part;
    if (!isKeyLike(part) || shapeOf(part) !== shapeOf((key ??= part))) return mapChildren(part, withKey);
    return read((variable ??= { name: "key", type: part.type }));
  };
  const value = about.asMine(withKey(node));
  const span = key && !reads(value, source) && spanOf(context, key);
  if (!key || !variable || !span) return undefined;
  context.ranges.bind(variable, key);
  // A text may be absent, which is -1.
  const [low, high] = [key.type.kind === "text" ? -1 : span.low, span.high];
  const shape = `${low} ${high} ${shapeOf(value, [variable])}`;
  return high - low < MOST_KEYS
    ? { seat: about.seat, value, key: { low, high, value: key, variable }, shape }
    : undefined;
}

/** For each key, what the items of a list that have it add up to. */
export interface Counts extends Span {
  readonly list: Expression;
  readonly variable: Variable;
  /** Of the item: whether it counts, its key or its list of different keys, and what it adds. */
  readonly test: Expression;
  readonly keys: Expression;
  readonly value: Expression;
  readonly shape: string;
}

/** A count or a sum over the items that have one key, as a look-up in counts by key. */
export function asLookup(
  context: Context,
  node: NodeOf<"reduce">,
): { seat: Expression | undefined; key: Expression; counts: Counts } | undefined {
  const adds = node.operator === "sum" && node.list.kind === "map" ? node.list : undefined;
  const filtered = adds?.list ?? node.list;
  if (filtered.kind !== "filter" || (!adds && node.operator !== "length" && node.operator !== "any")) return undefined;
  if (context.ranges.mayFail(node) || filtered.variable.type.kind === "seat") return undefined;
  const { variable } = filtered;
  const isOfItem = (part: Expression): boolean => [...sourcesOf(part)].every((one) => one === variable || isSeat(one));
  const sidesOf = (test: Expression): (readonly [keys: Expression, key: Expression])[] => {
    if (test.kind === "includes") return [[test.list, test.value]];
    return test.kind === "compare" && test.operator === "==="
      ? [
          [test.left, test.right],
          [test.right, test.left],
        ]
      : [];
  };
  const conjuncts = conjunctsOf(filtered.body);
  const keyed = conjuncts.flatMap((test) =>
    sidesOf(test).flatMap(([keys, key]) =>
      reads(keys, variable) && isOfItem(keys) && !reads(key, variable) ? { test, keys, key } : [],
    ),
  );
  const found = keyed.find(({ key }) => key.kind !== "literal") ?? keyed[0];
  const span = found && found.key.type.kind !== "decimal" && spanOf(context, found.keys);
  if (!found || !span) return undefined;

  const test = and(conjuncts.filter((one) => one !== found.test));
  const rebind = (part: Expression): Expression =>
    part.kind === "variable" && part.variable === adds?.variable ? read(variable) : mapChildren(part, rebind);
  const isMask = found.keys.kind === "field" && context.storage.isTypes(found.keys.field);
  const keys: Expression =
    found.keys.type.kind === "list" && !isMask
      ? { kind: "distinct", list: found.keys, type: found.keys.type }
      : found.keys;
  const parts = [filtered.list, test, keys, adds ? rebind(adds.body) : literal(1)];
  const about = parts.every(isOfItem) ? seatOf(parts) : undefined;
  if (!about) return undefined;
  const [list, ...ofItem] = parts.map(about.asMine) as [Expression, Expression, Expression, Expression];
  const shape = [list, ...ofItem].map((part) => shapeOf(part, [variable])).join(" ");
  const counts = { ...span, list, variable, test: ofItem[0], keys: ofItem[1], value: ofItem[2], shape };
  return { seat: about.seat, key: found.key, counts };
}
