// Which texts rules can tell apart, among those that choices can put on cards. Each of the first 30 has a bit.
import { WORD_BITS } from "../../runtime/limits.js";
import type { RuleGuide } from "../../runtime/best/guide.js";
import { textsIn } from "../tree/build.js";
import type * as Tree from "../tree/expression.js";
import type { Expression, Type } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { children } from "../tree/walk.js";
import { conjunctsOf, isBuiltin, isVariable, literalTest } from "../tree/patterns.js";
import { once } from "../tree/once.js";
import { allChanges } from "./expressions.js";

type TextTests = { -readonly [Mask in "namedTexts" | "countedTexts"]: RuleGuide[Mask] };

export const textsWithBits = once((game: Game): string[] => {
  const chosen = game.cards.flatMap((card) => card.choices);
  const texts = new Set<string>();
  for (const field of new Set([...chosen, ...allChanges(game)].map((one) => one.field)))
    for (const text of textsIn(field.type)) if (texts.size < WORD_BITS) texts.add(text);
  return [...texts];
});

/** Whether it keeps only items that equal texts which it names. */
function keepsNamed(node: Expression): boolean {
  if (node.kind !== "filter") return false;
  const names = (test: Expression): boolean => {
    const subject = test.kind === "compare" ? literalTest(test)?.subject : undefined;
    return test.kind === "or" ? test.operands.every(names) : !!subject && isVariable(subject, node.variable);
  };
  return names(conjunctsOf(node.body)[0]!);
}

/** Whether the texts of this child only become part of the node's value, or of a name. */
function passesOn(node: Expression, index: number): boolean {
  if (["list", "concat", "if", "table", "let"].includes(node.kind)) return true;
  return node.kind === "map" || node.kind === "flatMap" ? index === 1 : index === 0 && keepsNamed(node);
}

/** What holds the texts that the node compares with one another. It tells apart those that all of these may hold. */
function comparedBy(node: Expression): Expression[] {
  switch (node.kind) {
    case "compare":
    case "includes":
      return children(node);
    case "distinct":
      return [node];
    case "groups":
    case "mostMatched":
      return [node.body];
    default:
      node.kind satisfies ComparesNoTexts;
      // Types never repeat, so adding one compares it with the others.
      return isBuiltin(node, "types") ? [node] : [];
  }
}

type ComparesNoTexts =
  | ("literal" | "variable" | "let" | "arithmetic" | Tree.ReadKind | Tree.BranchKind | Tree.PlannedKind)
  | ("not" | "and" | "or" | "filter" | "sortBy" | "slice" | "reverse" | "linked" | "paths" | "subsets")
  | ("list" | "concat" | "range" | "runs" | "map" | "flatMap" | "packing")
  | ("reduce" | "at" | "matching" | "countEach" | "pack" | "accumulate" | "findIndex");

/** `card` is the one that these expressions are printed on, if any. */
export function textTestsOf(game: Game, roots: readonly Expression[], card?: Card): TextTests {
  const tests = { namedTexts: 0, countedTexts: 0 };
  const maskOf = ({ type }: { type: Type }): number => {
    const values = textsIn(type);
    return textsWithBits(game).reduce((mask, text, bit) => mask | (+values.has(text) << bit), 0);
  };

  const look = (node: Expression): void => {
    const test = literalTest(node);
    if (test) {
      tests.namedTexts |= maskOf(test.literal);
      return isBuiltin(test.subject, "types") ? look(test.subject.card) : look(test.subject);
    }
    const compared = comparedBy(node).map(maskOf);
    if (compared.length > 0) tests.namedTexts |= compared.reduce((all, mask) => all & mask);
    if (node.kind === "has") tests.countedTexts |= maskOf(node.field);
    children(node).forEach((part, index) => {
      if (!passesOn(node, index) && !keepsNamed(part)) tests.countedTexts |= maskOf(part);
      look(part);
    });
  };

  roots.forEach(look);
  for (const choice of card?.choices ?? [])
    if (choice.from === "expression") tests[choice.count ? "namedTexts" : "countedTexts"] |= maskOf(choice.options);
  for (const { changes, late } of card?.modify ?? []) {
    for (const { operation, value, contested } of changes) {
      if (operation !== "add")
        tests[operation === "remove" || contested || late ? "namedTexts" : "countedTexts"] |= maskOf(value);
    }
  }
  return tests;
}
