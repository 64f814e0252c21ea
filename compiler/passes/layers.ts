// The sizes of the groups of a small subset, from masks that its walk carries: layer `n` has the keys that `n` items or
// more share. So "two pairs" is a count of bits.
import { fold } from "../facts/fold.js";
import { lengthOf } from "../facts/range.js";
import { reads, variablesOf } from "../facts/reads.js";
import * as build from "../tree/build.js";
import type { Expression, NodeOf, Variable } from "../tree/expression.js";
import { isSlotOfAttached, isVariable, sidesOf, sourceOf } from "../tree/patterns.js";
import { isSameShape, replaceAll } from "../tree/shape.js";
import { mapChildren, nodesOf, substituteApart } from "../tree/walk.js";
import { hasBits, without, wordsFor } from "./masks.js";
import { type Context, rewriting, rewritingEvenFailures, topDown } from "./program.js";

const { arithmetic, bitwise, conditional, isLiteral, literal, read, reduce, ZERO } = build;

const MOST_LAYERS = 8;

/** A list with one item for each group, or with `isPerItem` for each of a group's items. `size` is the group's. */
interface Sizes extends Record<"items" | "key" | "size", Expression> {
  readonly item: Variable;
  readonly isPerItem: boolean;
}

function sizesIn(source: Expression, variable: Variable, parts: readonly Expression[]): Sizes | undefined {
  if (source.kind === "groups")
    return {
      items: source.list,
      item: source.variable,
      key: source.body,
      size: reduce("length", read(variable)),
      isPerItem: false,
    };
  // `cards.count(b => b.rank === a.rank)` is the size of the group of `a`.
  for (const size of nodesOf(parts, "reduce")) {
    if (size.operator !== "length" || size.list.kind !== "filter" || !isSameShape(size.list.list, source)) continue;
    const { variable: item, body } = size.list;
    const isOwnKey = ([key, own]: readonly [Expression, Expression]): boolean =>
      key.type.kind === "integer" &&
      !reads(key, variable) &&
      isSameShape(own, substituteApart(key, item, read(variable)));
    const [key] = sidesOf(body).find(isOwnKey) ?? [];
    if (key) return { items: source, item, key, size, isPerItem: true };
  }
  return undefined;
}

/** For a chain that reads only the sizes of groups: each layer, and what the chain makes of a group of that size. */
function layersOf(chain: Expression, walked: Variable, context: Context) {
  const [mapped, rest] = chain.kind === "map" ? [chain, chain.list] : [undefined, chain];
  const [sifted, source] = rest.kind === "filter" ? [rest, rest.list] : [undefined, rest];
  const variable = (mapped ?? sifted)?.variable;
  // A map leaves out what is absent, which a count of groups would not.
  if (!variable || (mapped && context.facts(mapped.body).mayBeAbsent)) return undefined;
  const parts = [
    sifted ? substituteApart(sifted.body, sifted.variable, read(variable)) : build.TRUE,
    mapped?.body ?? literal(1),
  ];
  const sizes = sizesIn(source, variable, parts);
  if (!sizes || !isVariable(sourceOf(sizes.items), walked)) return undefined;
  const { items, item, key, size, isPerItem } = sizes;
  // The layers are worked out before the chain, so the key can read nothing that is named inside it.
  if (variablesOf(key).some((one) => one !== item && !reads(chain, one))) return undefined;
  const most = lengthOf(context.facts(items));
  const [word] = (most > 0 && most <= MOST_LAYERS && wordsFor(key, 1, context)) || [];
  if (!word || parts.some((part) => reads(replaceAll(part, size, ZERO), variable))) return undefined;
  return Array.from({ length: most }, (_, i) => {
    const [passes, value] = parts.map((part) => fold(replaceAll(part, size, literal(i + 1)), context.facts));
    const layer = build.union(build.map(items, item, word.bit(key)), i + 1);
    return { layer, passes: passes!, value: value!, weight: isPerItem ? i + 1 : 1 };
  });
}

function folded({ operator, list }: NodeOf<"reduce">, walked: Variable, context: Context): Expression | undefined {
  const layers = layersOf(list, walked, context);
  if (!layers) return undefined;
  // Sizes that count alike are one band.
  const starts = layers.filter((one, i) => {
    const before = layers[i - 1];
    return (
      !before ||
      before.weight !== one.weight ||
      !isSameShape(before.passes, one.passes) ||
      !isSameShape(before.value, one.value)
    );
  });
  const bands = starts
    .map((band, i) => ({ ...band, keys: without(band.layer, starts[i + 1]?.layer ?? ZERO) }))
    .filter(({ passes }) => !isLiteral(passes, false));
  const found = bands.map(({ keys, passes, value }) => ({ holds: build.and([hasBits(keys), passes]), value }));
  if (operator === "any") return build.or(found.map(({ holds }) => holds));
  if (operator === "max" || operator === "min") return build.options(operator, found);
  const terms = bands.map(({ keys, passes, value, weight }) => {
    const worth = arithmetic("*", literal(weight), operator === "sum" ? value : literal(1));
    return conditional(passes, arithmetic("*", worth, bitwise("count", keys)), ZERO);
  });
  return fold(build.joinEvenly("+", [ZERO, ...terms]), context.facts);
}

/** In the sizes from largest to smallest, item `i` is the number of layers that have more than `i` keys. */
function nthLargest({ list, index }: NodeOf<"at">, walked: Variable, context: Context): Expression | undefined {
  if (list.kind !== "sortBy" || index.kind !== "literal") return undefined;
  const nth = Number(index.value);
  const order = nth < 0 ? read(list.variable) : arithmetic("-", ZERO, read(list.variable));
  const layers = isSameShape(list.body, order) ? layersOf(list.list, walked, context) : undefined;
  if (
    !layers?.every(({ passes, value, weight }, i) => isLiteral(passes, true) && isLiteral(value, i + 1) && weight === 1)
  )
    return undefined;
  const reaches = (layer: Expression) => build.compare(">", bitwise("count", layer), literal(nth < 0 ? -nth - 1 : nth));
  return build.joinEvenly(
    "+",
    layers.map(({ layer }) => conditional(reaches(layer), literal(1), ZERO)),
  );
}

export const layerGroups = rewritingEvenFailures((walk, context) => {
  if (walk.kind !== "walk") return undefined;
  const layered = (node: Expression): Expression | undefined => {
    if ((node.kind !== "reduce" && node.kind !== "at") || context.facts(node).mayFail) return undefined;
    return node.kind === "at" ? nthLargest(node, walk.variable, context) : folded(node, walk.variable, context);
  };
  return mapChildren(walk, (part, i) => (i > 0 ? topDown(part, layered) : part));
});

/** Among the few cards round one card, keys seldom repeat. So groups that count only from two up wait for a repeat. */
export const waitForRepeats = rewriting((node, context) => {
  const chain = node.kind === "reduce" ? node.list : undefined;
  if (chain?.kind !== "filter" || chain.list.kind !== "groups" || sourceOf(chain.list.list).kind !== "place")
    return undefined;
  const { list, variable, body: key } = chain.list;
  const [word] = wordsFor(key, 1, context) ?? [];
  const ofOne = fold(replaceAll(chain.body, reduce("length", read(chain.variable)), literal(1)), context.facts);
  if (!word || !isLiteral(ofOne, false)) return undefined;
  // The slots in use are counted already.
  const repeats = isSlotOfAttached(chain.list)
    ? build.compare(">", reduce("length", list), reduce("length", build.distinct(build.map(list, variable, key))))
    : hasBits(build.union(build.map(list, variable, word.bit(key)), 2));
  return node.type.kind === "boolean" ? build.and([repeats, node]) : conditional(repeats, node, ZERO);
});
