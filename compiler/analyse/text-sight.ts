// Which texts rules can tell apart, among those that choices can put on cards. Each of the first 30 has a bit.
import { WORD_BITS } from "../../runtime/limits.js";
import { leafType } from "../tree/build.js";
import type { Expression, Type } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { children, expressionsOf } from "../tree/walk.js";
import { conjunctsOf, isBuiltin, isVariable, literalTest } from "../tree/patterns.js";
import { once } from "../tree/once.js";

export interface TextSight {
  /** Those that are told from every other text, and those whose mere presence is noticed. */
  tells: number;
  counts: number;
}

const valuesOf = (type: Type): ReadonlySet<string> => {
  const leaf = leafType(type);
  return leaf.kind === "text" ? leaf.values : new Set();
};

export const textsWithBits = once((game: Game): string[] => {
  const chosen = game.cards.flatMap((card) => card.choices);
  const changed = game.cards.flatMap((card) => card.modify.flatMap((rule) => rule.changes));
  const texts = new Set<string>();
  for (const field of new Set([...chosen, ...changed].map((one) => one.field)))
    for (const text of valuesOf(field.type)) if (texts.size < WORD_BITS) texts.add(text);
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

/** Of the expressions of a card, or else of `roots`. */
export function textSightOf(game: Game, roots: readonly Expression[], card?: Card): TextSight {
  const sight = { tells: 0, counts: 0 };
  const maskOf = ({ type }: { type: Type }): number => {
    const values = valuesOf(type);
    return textsWithBits(game).reduce((mask, text, bit) => mask | (+values.has(text) << bit), 0);
  };

  const look = (node: Expression): void => {
    const test = literalTest(node);
    if (test) {
      sight.tells |= maskOf(test.literal);
      return isBuiltin(test.subject, "types") ? look(test.subject.card) : look(test.subject);
    }
    const parts = children(node);
    if (node.kind === "compare" || node.kind === "includes") sight.tells |= maskOf(parts[0]!) & maskOf(parts[1]!);
    // Types never repeat, so adding one compares it with the others.
    else if (node.kind === "distinct" || isBuiltin(node, "types")) sight.tells |= maskOf(node);
    else if (node.kind === "groups") sight.tells |= maskOf(node.body);
    else if (node.kind === "has") sight.counts |= maskOf(node.field);
    parts.forEach((part, index) => {
      if (!passesOn(node, index) && !keepsNamed(part)) sight.counts |= maskOf(part);
      look(part);
    });
  };

  for (const root of card ? expressionsOf(card) : roots) look(root);
  for (const choice of card?.choices ?? [])
    if (choice.from === "expression") sight[choice.count ? "tells" : "counts"] |= maskOf(choice.options);
  for (const { changes, late } of card?.modify ?? []) {
    for (const { operation, value, contested } of changes) {
      if (operation !== "add") sight[operation === "remove" || contested || late ? "tells" : "counts"] |= maskOf(value);
    }
  }
  return sight;
}
