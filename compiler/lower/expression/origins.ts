// Where the value of a node comes from, for following a text from its literal or its field to where it is compared.
import { leafType, textsIn } from "../../tree/build.js";
import type { Expression, SelectKind } from "../../tree/expression.js";
import type { Context } from "../context.js";
import type { Source } from "../notes.js";

// prettier-ignore
const KEEP_ITEMS: Readonly<Record<SelectKind | "at", true>> = {
  filter: true, distinct: true, sortBy: true, slice: true, at: true, reverse: true,
  groups: true, linked: true, paths: true, subsets: true,
};

function feedersOf(node: Expression): readonly Expression[] | undefined {
  if (node.kind === "list" || node.kind === "table") return node.items;
  if (node.kind === "concat") return node.lists;
  if (node.kind === "if") return [node.ifTrue, node.ifFalse];
  if ("list" in node && node.kind in KEEP_ITEMS) return [node.list];
  if (node.kind === "let" || node.kind === "map" || node.kind === "flatMap") return [node.body];
  if (node.kind !== "variable") return undefined;
  return node.variable.from ? [node.variable.from] : node.variable.values;
}

/**
 * The nodes whose values reach this one unchanged, and how many nodes lie on their ways. `named` is true of those that
 * pass through a variable.
 */
export function originsOf(root: Expression): { origins: { node: Expression; named: boolean }[]; passed: number } {
  const reached = new Map([[root, false]]);
  const origins = [];
  for (const [node, named] of reached) {
    const feeders = feedersOf(node);
    if (feeders === undefined) origins.push({ node, named });
    for (const feeder of feeders ?? [])
      if (!reached.has(feeder)) reached.set(feeder, named || node.kind === "variable");
  }
  return { origins, passed: reached.size };
}

function sourceOf(node: Expression): Source {
  if (node.kind === "field") return node.field.name;
  if (node.kind === "input") return node.name;
  if (node.kind === "place") return "slot";
  return node.kind === "typesInPlay" ? "types" : textsIn(node.type);
}

/** For an editor: the texts of these values, and of the field if one is given, can meet. */
export function noteMeeting(values: readonly Expression[], { notes }: Context, field?: string): void {
  if (!notes || !values.some(({ type }) => leafType(type).kind === "text")) return;
  const sources = values.flatMap((value) => originsOf(value).origins.map(({ node }) => sourceOf(node)));
  notes.meet(field === undefined ? sources : [field, ...sources]);
}
