// Tests of equality and membership, where mistyped words are caught and struck words are guarded.
import { compare, includes, isNumeric, itemType } from "../../tree/build.js";
import type { Expression, Type } from "../../tree/expression.js";
import type { Place } from "../problems.js";
import { describe } from "../vocabulary.js";
import { checkWord, holderOf, strikeable } from "../words.js";
import { noteMeeting, originsOf } from "./origins.js";
import { fail, isEmptyList, valueOf, type Operand, type Scope } from "./scope.js";

/** `!==` asks for `canBeStruck: false`. */
export function equals(left: Operand, right: Operand, canBeStruck: boolean, scope: Scope): Expression | undefined {
  const [a, b] = [left, right].map((operand) => {
    const value = valueOf(operand, scope);
    if (value?.type.kind !== "list") return value;
    const isTypes = value.kind === "field" && value.field.kind === "builtin";
    const suggestion = isTypes ? "Write `c.is('name')` to test for a type." : "Use `.includes(...)` or `.length`.";
    return fail(scope, operand.at, "wrong-kind", "A list cannot be compared.", suggestion);
  });
  if (a === undefined || b === undefined || !comparable(a, a.type, b, right.at, scope)) return undefined;
  const test = compare("===", a, b);
  return canBeStruck ? guard(guard(test, b, scope), a, scope) : test;
}

export function contains(list: Expression, item: Operand, scope: Scope): Expression | undefined {
  const [typed, value] = listAndItem(list, item, scope) ?? [];
  return typed && value && guard(includes(typed, value), value, scope);
}

/** The list and a value to look for in it, if its items can be compared with that. */
export function listAndItem(list: Expression, item: Operand, scope: Scope): [Expression, Expression] | undefined {
  const value = valueOf(item, scope);
  if (value === undefined) return undefined;
  if (value.type.kind === "list")
    return fail(scope, item.at, "wrong-kind", "A list cannot be compared.", "Test its items, with `some` or `every`.");
  const typed: Expression = isEmptyList(list) ? { ...list, type: { kind: "list", of: itemType(value.type) } } : list;
  return comparable(typed, itemType(typed.type), value, item.at, scope) ? [typed, value] : undefined;
}

function guard(test: Expression, word: Expression, { site, context }: Scope): Expression {
  return word.kind === "literal" && typeof word.value === "string" ? strikeable(test, word.value, site, context) : test;
}

function comparable(holder: Expression, type: Type, value: Expression, at: Place, scope: Scope): boolean {
  if (type.kind !== value.type.kind && !(isNumeric(type) && isNumeric(value.type))) {
    const suggestion =
      [type.kind, value.type.kind].toSorted().join() === "card,text" ? "Compare the card's `id`." : undefined;
    fail(
      scope,
      at,
      "wrong-kind",
      `This is ${describe(value.type)}, and cannot be compared with ${describe(type)}.`,
      suggestion,
    );
    return false;
  }
  if (type.kind === "text") {
    noteMeeting([holder, value], scope.context);
    checkLiterals(value, holder, scope);
    checkLiterals(holder, value, scope);
  }
  return true;
}

/** Checks each literal that `value` can yield against what `other` can hold. */
function checkLiterals(value: Expression, other: Expression, scope: Scope): void {
  const { context, work } = scope;
  const held = itemType(other.type);
  // Two sides that are both written out, as when a def branches on its argument, may differ freely.
  if (
    held.kind !== "text" ||
    isEmptyList(other) ||
    countedOriginsOf(other, scope).every(({ node }) => node.kind === "literal")
  )
    return;
  for (const { node, named } of countedOriginsOf(value, scope)) {
    const at = work.literals.get(node);
    if (node.kind !== "literal" || at === undefined) continue;
    const word = String(node.value);
    context.usage.words.add(word);
    // One variable may be tested against several fields, so its words need only exist somewhere.
    if (!held.values.has(word) && !(named && holderOf(word, context) !== undefined))
      checkWord(word, held.values, at, context);
  }
}

function countedOriginsOf(root: Expression, { context }: Scope) {
  const { origins, passed } = originsOf(root);
  context.usage.nodes += passed >> 5;
  return origins;
}
