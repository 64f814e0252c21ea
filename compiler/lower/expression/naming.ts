// How an argument or a `const` comes to stand in the tree: in the place of its name, or in a `let` around its readers.
import { nodeCount, reads } from "../../facts/reads.js";
import { bind, naming, read } from "../../tree/build.js";
import type { DefUse, Expression, Variable } from "../../tree/expression.js";
import { isLazyRead, isVariable } from "../../tree/patterns.js";
import { children, isLambda, replace, substitute, valueOfConst } from "../../tree/walk.js";
import { checkSize } from "./cost.js";
import type { Local, Scope } from "./scope.js";

export type Named = readonly [Variable, Expression];

/** Anything else is worked out once and named, so that it is neither repeated in the output nor run twice. */
export function isSubstituted(value: Expression): boolean {
  if (value.kind === "list") return value.items.every((item) => item.kind === "literal");
  if (value.kind === "cards") return isSubstituted(value.seat);
  if (value.kind === "field") return value.type.kind === "list" && isSubstituted(value.card);
  return ["literal", "variable", "self", "seat", "seats", "typesInPlay"].includes(value.kind);
}

/** The same for an argument. Passing a `const` is a use of it, which may refuse the hand. */
export const isPassedInPlace = (value: Expression): boolean => isSubstituted(value) && !isLazyRead(value);

/** For a member's argument that is worked out once, before the loop that reads it. */
export function withArgument(name: string, value: Expression, use: (value: Expression) => Expression): Expression {
  const variable = naming(name, value);
  return isPassedInPlace(value) ? use(value) : bind(variable, value, use(read(variable)));
}

/** A list that the body never reads is left out, so that it needs no zone, input or table. */
export function bindArgument(body: Expression, [variable, value]: Named): Expression {
  return value.type.kind !== "list" || reads(body, variable) ? bind(variable, value, body) : body;
}

/** A `const` goes no deeper than this into what reads it, so that a chain of them cannot nest too deeply. */
const DEEPEST_PLACE = 48;

/**
 * A `const` that is read once, and in no loop, is as if it were written there. Any other is named in the innermost
 * branch that holds all its readers, where it is the likeliest to be needed.
 */
export function bindConst(body: Expression, [variable, value]: Named): Expression {
  if (!reads(body, variable)) return body;
  checkSize(nodeCount(body), 0);
  const path = [body];
  for (let node = body; path.length < DEEPEST_PLACE; path.push(node)) {
    if (isVariable(node, variable)) return substitute(body, variable, valueOfConst(variable, value));
    const [reader, another] = children(node).filter((child) => reads(child, variable));
    if (another || (isLambda(node) && reader !== node.list)) break;
    node = reader!;
  }
  const branch = path.findLast((node, i) => i > 0 && isBranchOf(path[i - 1]!, node));
  return branch
    ? replace(body, (node) => (node === branch ? bind(variable, value, node) : undefined))
    : bind(variable, value, body);
}

const isBranchOf = (node: Expression, child: Expression): boolean =>
  ["if", "and", "or"].includes(node.kind) && children(node)[0] !== child;

export const valuesOf = (args: readonly Local[]): DefUse["args"] =>
  args.map(({ value }) => (value?.kind === "function" ? undefined : value));

/** The value of a def or a `const`, marked if an explanation or a trace is to show it. */
export function shown<Value extends Expression | undefined>(
  name: string,
  value: Value,
  { context, defs }: Scope,
  args: DefUse["args"] = [],
): Value {
  if (!value) return value;
  const hasText = value.type.kind === "integer" && Object.hasOwn(context.file.translations?.others ?? {}, name);
  const mark = context.traced?.({ name, args }, defs.length) ?? (hasText && { name });
  return mark ? { ...value, shownAs: [...(value.shownAs ?? []), mark] } : value;
}
