// The parts of a line: the groups that it adds up, the lists of its packing, or its best path.
import { asSum } from "../facts/accumulate.js";
import { readsOtherSeats, variablesOf } from "../facts/reads.js";
import * as build from "../tree/build.js";
import type { Expression, Kind, NodeOf, Variable } from "../tree/expression.js";
import { once } from "../tree/once.js";
import { isVariable } from "../tree/patterns.js";
import { children, forEachNode, nodesOf, variablesBoundBy } from "../tree/walk.js";
import { firstOf, flattened, holdsCards, isNotZero, naming, NO_CARDS } from "./card-lists.js";
import { causesAtZero } from "./causes.js";
import { either, type Found, joined, namedValue, readingsOf, resolved } from "./readings.js";

const { arithmetic, bind, compare, filter, itemOf, literal, map, read, ZERO } = build;

export interface Part {
  readonly points: Expression;
  readonly causes: Expression;
  /** What is worked out for this part alone. */
  readonly reads: readonly Expression[];
}

/** Gives a list with an item for each part. The parts come in the same order, whatever is asked of them. */
export type Parts = (itemFor: (part: Part) => Expression) => Expression;

/** A list that has an item for each of some groups. `value` is that item, and it and `reads` speak of `variable`. */
interface ByGroup extends Pick<Part, "reads"> {
  readonly groups: Expression;
  readonly variable: Variable;
  readonly value: Expression;
  /** The cards of a group that is only a number. */
  readonly cards?: Expression;
}

/** Whether one of these makes the list, or a list that it is drawn from. */
function comesFrom(list: Expression, ...kinds: readonly Kind[]): boolean {
  const sources = new Set([list]);
  for (const source of sources) {
    if (kinds.includes(source.kind)) return true;
    const from = namedValue(source) ? [namedValue(source)!] : source.kind === "let" ? [source.body] : children(source);
    for (const next of from) if (build.depthOf(next.type) > 1) sources.add(next);
  }
  return false;
}

/** Whether this is `piles.filter(pile => pile.length > n)`. */
function keepsTallerThan(n: Variable, { list, variable, body }: NodeOf<"filter">): boolean {
  if (body.kind !== "compare" || !holdsCards(variable.type) || build.depthOf(list.type) !== 2) return false;
  const [height, least] = body.operator === "<" ? [body.right, body.left] : [body.left, body.right];
  const isHeight = height.kind === "reduce" && height.operator === "length" && isVariable(height.list, variable);
  return (body.operator === ">" || body.operator === "<") && isHeight && isVariable(resolved(least), n);
}

/** Sets of different cards, as in `range(…).map(n => piles.count(pile => pile.length > n))`. Set n has each pile's card n. */
function byLayer(list: Expression): ByGroup | undefined {
  if (list.kind !== "map" || list.list.kind !== "range") return undefined;
  const { list: groups, variable, body } = list;
  const taller = nodesOf([body], "filter").find((node) => keepsTallerThan(variable, node));
  if (!taller) return undefined;
  const inner = new Set<Variable>();
  forEachNode(body, (node) => variablesBoundBy(node).forEach((bound) => inner.add(bound)));
  const piles = [taller.list, resolved(taller.list)].find((one) => !variablesOf(one).some((used) => inner.has(used)));
  if (!piles) return undefined;
  const pile = itemOf("pile", piles);
  const cards = build.flatMap(piles, pile, firstOf(build.slice(read(pile), read(variable))));
  return { groups, variable, value: body, reads: [body], cards };
}

function byGroup(list: Expression): ByGroup | undefined {
  const isOfGroups = build.depthOf(list.type) > 1;
  if (!isOfGroups && build.itemType(list.type).kind !== "integer") return undefined;
  const source = list.kind === "filter" || !isOfGroups ? (throughStep(list) ?? byLayer(list)) : undefined;
  if (source || !isOfGroups) return source;
  const variable = itemOf("group", list);
  const isGrouped = holdsCards(list.type) || comesFrom(list, "groups", "linked", "subsets", "paths");
  return isGrouped ? { groups: list, variable, value: read(variable), reads: [] } : undefined;
}

/** What is done to the numbers of some groups is done to those groups, so that each number keeps its cards. */
function throughStep(list: Expression): ByGroup | undefined {
  if (namedValue(list)) return byGroup(namedValue(list)!);
  const source = "list" in list ? byGroup(list.list) : undefined;
  if (!source) return undefined;
  const { groups, variable, value, reads } = source;
  if (list.kind === "slice") return { ...source, groups: build.slice(groups, list.from, list.to) };
  if (list.kind === "reverse") return { ...source, groups: build.reverse(groups) };
  if (list.kind !== "map" && list.kind !== "filter" && list.kind !== "sortBy") return undefined;
  const body = bind(list.variable, value, list.body);
  if (list.kind === "map") return { ...source, value: body, reads: [...reads, body] };
  return {
    ...source,
    groups: (list.kind === "filter" ? build.filter : build.sortBy)(groups, variable, body),
    reads: [...reads, body],
  };
}

/** A group of numbers or texts that were taken from cards stands for the cards that have one of them. */
function cardsOf({ groups, variable, cards }: ByGroup): Expression {
  if (cards) return cards;
  if (holdsCards(variable.type)) return flattened(read(variable));
  let source = groups;
  while (build.depthOf(source.type) > 1 && "list" in source && source.kind !== "map") source = source.list;
  source = namedValue(source) ?? source;
  if (source.kind !== "map" || source.variable.type.kind !== "card" || source.body.type.kind === "list")
    return NO_CARDS;
  return filter(source.list, source.variable, build.includes(read(variable), source.body));
}

const eachOf =
  (source: ByGroup, groups: Expression, points = source.value): Parts =>
  (itemFor) =>
    map(groups, source.variable, itemFor({ points, causes: cardsOf(source), reads: source.reads }));

/** The first group that has the value of a `max` or a `min`, as a list. That value is worked out only once. */
function winnerOf(node: NodeOf<"reduce">, { groups, variable, value }: ByGroup): Expression {
  const winning = build.naming("winning", node);
  return bind(winning, node, firstOf(filter(groups, variable, compare("===", value, read(winning)))));
}

function ofReduction(node: NodeOf<"reduce">): Parts | undefined {
  const { operator, list } = node;
  if (list.kind === "let") return inScopeOf(list, partsOf({ ...node, list: list.body }));
  const source = byGroup(list);
  if (!source) {
    const inner = operator === "sum" && list.kind === "map" ? partsOf(list.body) : undefined;
    return inner && list.kind === "map"
      ? (itemFor) => build.flatMap(list.list, list.variable, inner(itemFor))
      : undefined;
  }
  const { groups, variable, value } = source;
  if (operator === "length") return eachOf(source, groups, literal(1));
  if (operator !== "sum") return eachOf(source, winnerOf(node, source));
  // Most of what a search tries is worth nothing.
  return eachOf(source, comesFrom(groups, "subsets", "paths") ? filter(groups, variable, isNotZero(value)) : groups);
}

const inScopeOf = (node: NodeOf<"let">, parts: Parts | undefined): Parts | undefined =>
  parts && ((itemFor) => naming(node, parts(itemFor)));

const scaled = (parts: Parts | undefined, scale: (points: Expression) => Expression): Parts | undefined =>
  parts && ((itemFor) => parts((part) => itemFor({ ...part, points: scale(part.points) })));

const chosen = (test: Expression, ifTrue: Parts | undefined, ifFalse: Parts | undefined): Parts | undefined =>
  (ifTrue ?? ifFalse) && ((itemFor) => either(test, ifTrue?.(itemFor), ifFalse?.(itemFor))!);

export function together(all: readonly (Parts | undefined)[]): Parts | undefined {
  return all.some(Boolean) ? (itemFor) => joined(all.map((parts) => parts?.(itemFor)))! : undefined;
}

function ofArithmetic({ operator, left, right }: NodeOf<"arithmetic">): Parts | undefined {
  const [ofLeft, ofRight] = [partsOf(left), partsOf(right)];
  if (operator === "+") return together([ofLeft, ofRight]);
  if (operator === "-") return together([ofLeft, scaled(ofRight, (points) => arithmetic("-", ZERO, points))]);
  if (operator === "*") {
    const isOfLeft = !ofRight || (ofLeft && (left.kind !== "reduce" || left.operator !== "length"));
    return scaled(isOfLeft ? ofLeft : ofRight, (points) => arithmetic("*", points, isOfLeft ? right : left));
  }
  // A share that is rounded, a cap and a floor leave the parts as they are.
  if (operator === "div") return ofLeft;
  if (operator !== "min" && operator !== "max") return undefined;
  if (left.kind === "literal" || right.kind === "literal") return ofLeft ?? ofRight;
  return chosen(compare(operator === "max" ? ">=" : "<=", left, right), ofLeft, ofRight);
}

function asSumOfParts(node: Expression): Parts | undefined {
  switch (node.kind) {
    case "variable":
      return namedValue(node) && partsOf(namedValue(node)!);
    case "let":
      return inScopeOf(node, partsOf(node.body));
    case "if":
      return chosen(node.test, partsOf(node.ifTrue), partsOf(node.ifFalse));
    case "arithmetic":
      return ofArithmetic(node);
    case "reduce":
      return ofReduction(node);
    case "accumulate":
      return asSum(node) && partsOf(asSum(node)!);
    case "pack": {
      const { list, variable, body } = node;
      const packed = build.packing(list, variable, body);
      return eachOf({ groups: packed, variable, value: body, reads: [body] }, packed);
    }
    default:
      return undefined;
  }
}

/** The cards of the best path, if that is what the node takes of this seat's. */
function bestPathOf(node: Expression): Expression | undefined {
  if (node.kind !== "reduce" || (node.operator !== "max" && node.operator !== "min") || readsOtherSeats(node))
    return undefined;
  const source = byGroup(node.list);
  if (!source || !comesFrom(source.groups, "paths")) return undefined;
  return build.flatMap(winnerOf(node, source), source.variable, cardsOf(source));
}

/** Points that follow from a best path in some other way, as a prize for the longest does, are all that path's. */
function asPrize(node: Expression): Parts | undefined {
  const paths: Found = node.kind === "if" || node.kind === "table" ? readingsOf(node, bestPathOf) : undefined;
  if (!paths) return undefined;
  const path = itemOf("path", paths);
  const part = { points: node, causes: read(path), reads: [node] };
  return (itemFor) => either(isNotZero(node), map(firstOf(paths), path, itemFor(part)))!;
}

/** A rule with more nodes than this, once its named values are written out, goes without parts. */
const LARGEST_LINE = 3000;

const sizeWrittenOut: (node: Expression) => number = once((node: Expression) =>
  namedValue(node)
    ? sizeWrittenOut(namedValue(node)!)
    : children(node).reduce((sum, child) => sum + sizeWrittenOut(child), 1),
);

const partsOf = (node: Expression): Parts | undefined => asSumOfParts(node) ?? asPrize(node);

export const partsOfLine = (line: Expression): Parts | undefined =>
  sizeWrittenOut(line) > LARGEST_LINE ? undefined : partsOf(line);

/** Where gains and losses come to exactly 0, a line has no causes, so their cards are its one part. */
export function asBalance(line: Expression): Parts | undefined {
  const causes = causesAtZero(line);
  if (!causes) return undefined;
  const isEven = build.and([compare("===", line, ZERO), build.reduce("any", causes)]);
  return (itemFor) => either(isEven, build.list([itemFor({ points: ZERO, causes, reads: [] })]))!;
}
