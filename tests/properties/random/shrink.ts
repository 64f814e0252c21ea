// Smaller versions of a JSON value. Many are no longer valid, and the properties pass over those.
import { parse } from "acorn";

const EXPRESSION_KEYS = ["expr", "where", "rules", "requires", "tieBreak", "defs", "until", "on", "takes"];

/** Largest cuts first. `path` has the keys that lead to the value. */
export function* smaller(value, path = []) {
  if (Array.isArray(value)) {
    for (let size = value.length; size >= 1; size >>= 1)
      for (let start = 0; start < value.length; start += size) yield value.toSpliced(start, size);
    for (const [i, item] of value.entries()) for (const small of smaller(item, path)) yield value.with(i, small);
  } else if (typeof value === "object" && value !== null) {
    const entries = Object.entries(value);
    for (const i of entries.keys()) yield Object.fromEntries(entries.toSpliced(i, 1));
    for (const [key, item] of entries)
      for (const small of smaller(item, [...path, key])) yield { ...value, [key]: small };
  } else if (typeof value === "string" && path.slice(-2).some((key) => EXPRESSION_KEYS.includes(key))) {
    yield* smallerExpressions(value);
  }
}

const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === "string");

/** One line of a def is seldom whole. */
function treesOf(text) {
  try {
    return parse(text, { ecmaVersion: 2022, preserveParens: true, allowReturnOutsideFunction: true }).body;
  } catch {
    return [];
  }
}

function* smallerExpressions(text) {
  const queue = treesOf(text);
  for (const node of queue) {
    const children = childrenOf(node);
    queue.push(...children);
    const parts = [...children, ...children.flatMap(childrenOf)].map(({ start, end }) => text.slice(start, end));
    for (const part of ["1", "true", "false", "hand", ...parts])
      if (part.length < node.end - node.start) yield text.slice(0, node.start) + part + text.slice(node.end);
  }
}
