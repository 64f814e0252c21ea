// The values of an input that a card's rules look for. A form need not ask a card that can have none of them.
import type { Expression, Field } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { once } from "../tree/once.js";
import { allExpressions, expressionsOf } from "../tree/roots.js";
import { children } from "../tree/walk.js";
import { resolved } from "./readings.js";

/** `null` stands for the card's own value. */
type Sought = (string | null)[];

/** Undefined if these do more with the field of other cards than to test it for being one of some texts. */
function soughtIn(roots: readonly Expression[], field: Field): Sought | undefined {
  const sought = new Set<string | null>();
  const isRead = (node: Expression): boolean => node.kind === "field" && node.field === field;
  const isOwn = (node: Expression): boolean => node.kind === "field" && isRead(node) && node.card.kind === "self";
  function note(value: Expression): boolean {
    if (value.kind === "literal") sought.add(String(value.value));
    return value.kind === "literal" || isOwn(value);
  }
  /** The values with which the node compares this part of it. */
  function comparedWith(node: Expression, part: Expression): readonly Expression[] | undefined {
    if (node.kind === "compare" && node.operator === "===") return [part === node.left ? node.right : node.left];
    const list = node.kind === "includes" && part === node.value ? resolved(node.list) : undefined;
    return list?.kind === "list" ? list.items : undefined;
  }
  function isPlain(node: Expression, parent?: Expression): boolean {
    if (isOwn(node)) sought.add(null);
    else if (isRead(node) && !(parent && comparedWith(parent, node)?.map(resolved).every(note))) return false;
    return children(node).every((child) => isPlain(child, node));
  }
  return roots.every((root) => isPlain(root)) ? [...sought] : undefined;
}

/** The text inputs that are asked for only when read, and that cards alone read, as given, and only by such tests. */
const testedFields = once((game: Game): Field[] => {
  if (game.rounds || game.cards.some(({ copy }) => copy)) return [];
  const inputs = game.cards.flatMap((card) => card.inputs.filter(({ whenRead, type }) => whenRead && type === "text"));
  const changed = game.cards.flatMap(({ modify }) =>
    modify.flatMap(({ changes }) => changes.map(({ field }) => field)),
  );
  return [...new Set(inputs.map(({ field }) => field))].filter(
    (field) =>
      !changed.includes(field) &&
      !game.cards.some(({ choices }) => choices.some((choice) => choice.field === field)) &&
      soughtIn(allExpressions({ ...game, cards: [] }), field)?.length === 0 &&
      game.cards.every((card) => soughtIn(expressionsOf(card), field)),
  );
});

/** By the input's name. */
export function soughtByCard(game: Game, card: Card): [name: string, values: Sought][] {
  return testedFields(game).flatMap((field): [string, Sought][] => {
    const isGiven = card.inputs.some((input) => input.field === field);
    const printed = card.values.has(field) ? [String(card.values.get(field))] : [];
    const sought = soughtIn(expressionsOf(card), field)!;
    return sought.length > 0 ? [[field.name, sought.flatMap((value) => value ?? (isGiven ? null : printed))]] : [];
  });
}
