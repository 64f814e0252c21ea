// How far each choice reaches: which rules read it, and whether it can be made apart from the others.
import type { ChoiceGuide } from "../../runtime/best/guide.js";
import { WORD_BITS } from "../../runtime/limits.js";
import { factsOf } from "../facts/bounds.js";
import { anyReads, reads } from "../facts/reads.js";
import type { Expression, Field, Variable } from "../tree/expression.js";
import type { Card, Choice, Game, ModifyRule } from "../tree/game.js";
import { once } from "../tree/once.js";
import { isMe, isVariable, matchesOnlySelf } from "../tree/patterns.js";
import { allExpressions, expressionsOf } from "../tree/roots.js";
import { forEachNode } from "../tree/walk.js";
import { choiceKeys } from "./order.js";
import { copiesRules } from "./sets.js";

export const EVERY_BIT = 2 ** WORD_BITS - 1;

const changedBy = (card: Card): Field[] =>
  [...card.choices, ...card.modify.flatMap((rule) => rule.changes)].map(({ field }) => field);

/** Past 30, fields share bits. */
const fieldBits = once(
  (game: Game) => new Map([...new Set(game.cards.flatMap(changedBy))].map((field, i) => [field, 1 << (i % WORD_BITS)])),
);

const maskOf = (game: Game, fields: Iterable<Field>): number =>
  [...fields].reduce((mask, field) => mask | (fieldBits(game).get(field) ?? 0), 0);

const isSelf = (card: Expression): boolean => card.kind === "self";

/** The fields that are read, but for those read as printed or on a card that `skips` names. */
function fieldsRead(roots: readonly Expression[], skips?: (card: Expression) => boolean): Set<Field> {
  const fields = new Set<Field>();
  for (const root of roots)
    forEachNode(root, (node) => {
      if ("field" in node && node.card.kind !== "printed" && !skips?.(node.card)) fields.add(node.field);
    });
  return fields;
}

/** The fields read on other cards. A total may rest on any. */
const readOnOtherCards = (game: Game, roots: readonly Expression[]): number =>
  anyReads(roots, "total", "cardTotal") ? EVERY_BIT : maskOf(game, fieldsRead(roots, isSelf));

const ofChoice = (choice: Choice): Expression[] =>
  choice.from === "hand" ? [choice.filter.test] : choice.from === "expression" ? [choice.options] : [];
const ofModify = ({ filter, changes }: ModifyRule): Expression[] => [filter.test, ...changes.map(({ value }) => value)];
const NO_LINES = { bonus: [], penalty: [] };

export function writesOf(game: Game, card: Card): number {
  const keepsToItself =
    choiceKeys(card).length === card.choices.length && card.modify.every(({ filter }) => matchesOnlySelf(filter));
  return keepsToItself && card.choices.length > 0 ? maskOf(game, changedBy(card)) : 0;
}

/** An early choice sees the cards as listed, so it acts on nothing that is chosen. */
export function actsOn(game: Game, card: Card): number {
  const onItself = card.modify.filter(({ filter }) => matchesOnlySelf(filter));
  const modify = card.modify.filter((rule) => !onItself.includes(rule));
  return maskOf(game, [
    ...fieldsRead(expressionsOf({ ...card, ...NO_LINES, choices: [], modify })),
    ...fieldsRead(card.choices.filter(({ late }) => late).flatMap(ofChoice), isSelf),
    ...onItself.flatMap((rule) => [
      ...fieldsRead(ofModify(rule), (one) => isSelf(one) || isVariable(one, rule.filter.variable)),
    ]),
  ]);
}

function termsOf(node: Expression): Expression[] {
  if (node.kind !== "arithmetic") return [node];
  const { operator, left, right } = node;
  const isLinear = operator === "+" || operator === "-" || (operator === "*" && [left, right].some(isNumber));
  return isLinear ? [...termsOf(left), ...termsOf(right)] : [node];
}

const isNumber = (node: Expression): boolean => node.kind === "literal";

/** Whether it adds up something that each card has on its own. */
function isSumOverCards(game: Game, term: Expression): boolean {
  if (term.kind !== "reduce" || (term.operator !== "sum" && term.operator !== "length")) return false;
  const isOwn = ({ body, variable }: { body: Expression; variable: Variable }): boolean =>
    !reads(body, "total", "cardTotal") &&
    maskOf(
      game,
      fieldsRead([body], (card) => isVariable(card, variable)),
    ) === 0;
  let { list } = term;
  if (list.kind === "map" && isOwn(list)) ({ list } = list);
  while (list.kind === "filter" && isOwn(list)) ({ list } = list);
  return list.kind === "cards" && isMe(list.seat);
}

/** For each term of some lines, the fields through which it ties cards together. */
export function combinedBy(game: Game, lines: readonly Expression[]): number[] {
  const terms = lines.flatMap((line) =>
    factsOf(game)(line).mayFail ? line : termsOf(line).filter((term) => !isSumOverCards(game, term)),
  );
  return [...new Set(terms.map((term) => readOnOtherCards(game, [term])))].filter(Boolean);
}

const fieldsReadOnOthers = once((game: Game) => fieldsRead(allExpressions(game), isSelf));

export function choiceGuides(game: Game, card: Card): ChoiceGuide[] {
  const { choices } = card;
  const inRules = (isLate: boolean): Set<Field> =>
    fieldsRead(card.modify.filter(({ late }) => late === isLate).flatMap(ofModify));
  const [early, late] = [inRules(false), inRules(true)];
  const inLateChoices = fieldsRead(choices.filter((choice) => choice.late).flatMap(ofChoice));
  const elsewhere = fieldsRead(expressionsOf({ ...card, choices: [], modify: [] }));
  const hasLateRules = card.modify.some((rule) => rule.late);

  const lastReadOf = (choice: Choice): ChoiceGuide["lastRead"] => {
    const { field } = choice;
    if (copiesRules(card) || fieldsReadOnOthers(game).has(field) || elsewhere.has(field)) return undefined;
    if (choice.late || late.has(field) || inLateChoices.has(field)) return hasLateRules ? "late" : undefined;
    return card.modify.some((rule) => !rule.late) ? "early" : hasLateRules ? "late" : undefined;
  };

  // A choice waits only with all the early ones that read it, or that it reads.
  const earlyChoices = choices.filter((choice) => !choice.late);
  const seen = new Map(earlyChoices.map((choice) => [choice, fieldsRead(ofChoice(choice))]));
  const made = new Set(earlyChoices.filter((choice) => lastReadOf(choice) !== "late" || early.has(choice.field)));
  for (const one of made)
    for (const other of earlyChoices)
      if (seen.get(one)!.has(other.field) || seen.get(other)!.has(one.field)) made.add(other);

  return choices.map((choice) => {
    const lastRead = lastReadOf(choice);
    return {
      ...(lastRead && { lastRead }),
      ...(!choice.late && !made.has(choice) && { waits: true }),
      ...(card.values.has(choice.field) && { hidesPrinted: true }),
    };
  });
}
