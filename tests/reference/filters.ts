// Conditions, filters and the strategies of `inCollection`.
import { hasField } from "./cards.js";
import { isStruck, run } from "./evaluate.js";
import { fieldName, listOf, type Condition, type Filter, type Scalar, type Test } from "./file.js";
import { canAllDiffer } from "./matching.js";
import { handOf, listed, type Card, type Scope } from "./state.js";

const isStruckCondition = ({ condition, value }: Condition, { struck }: Scope) =>
  condition === "equal" && typeof value === "string" && Boolean(struck?.has(value));

function passes(card: Card, test: Condition, scope: Scope): boolean {
  const name = fieldName(test.field);
  if (isStruckCondition(test, scope)) return false;
  if (!hasField(card, name)) return test.condition === "notEqual";
  const kind = scope.table.game.kinds.get(name);
  const value = card.fields.get(name) as Scalar | Scalar[];
  const wanted = kind === "number" || kind === "number[]" ? Number(test.value) : test.value;
  const equal = listOf(value).some((item) => String(item) === String(wanted));
  const difference = Number(value) - Number(wanted);
  const results: Record<string, boolean> = {
    equal,
    notEqual: !equal,
    greater: difference > 0,
    less: difference < 0,
    greaterOrEqual: difference >= 0,
    lessOrEqual: difference <= 0,
  };
  return results[test.condition] === true;
}

export function matches(card: Card, { conditions = [], operator, where }: Filter, scope: Scope): boolean {
  const pass = (condition: Condition) => passes(card, condition, scope);
  const byConditions = operator === "or" && conditions.length > 0 ? conditions.some(pass) : conditions.every(pass);
  return byConditions && (where === undefined || run(where, { ...scope, card }) === true);
}

/** The cards of the hand that a rule looks at. */
function candidates(affectCards: string, { seat, self }: Scope, cards = handOf(seat)): Card[] {
  return cards.filter((card) => affectCards === "all" || (card.place === self?.place) === (affectCards === "me"));
}

export function matching(
  filter: Filter,
  scope: Scope,
  affectCards = "allExceptMe",
  among = handOf(scope.seat),
): Card[] {
  return candidates(filter.affectCards ?? affectCards, scope, among).filter((card) => matches(card, filter, scope));
}

/** The matching cards that a rule can change or pick: not what is left of a blanked one. */
export const targets = (filter: Filter, scope: Scope): Card[] =>
  matching(
    filter,
    scope,
    "allExceptMe",
    listed(scope.seat).filter((card) => !card.blanked),
  );

/** Whether striking has left nothing of an "unless" rule. */
export function isVoid({ conditions = [], where }: Filter, scope: Scope): boolean {
  const struck = [
    ...conditions.map((condition) => isStruckCondition(condition, scope)),
    ...listOf(where).map((text) => isStruck(scope.table.game.tree(text), scope)),
  ];
  return struck.length > 0 && struck.every(Boolean);
}

export function holds(test: Test, scope: Scope, affectCards = "allExceptMe"): boolean {
  const cards = candidates(test.affectCards ?? affectCards, scope);
  const written: Filter[] = [
    ...listOf(test.conditions).map((condition) => ({ conditions: [condition] })),
    ...listOf(test.where).map((where) => ({ where })),
  ];
  const parts = written.length > 0 ? written : [{}];
  const passesAll = (card: Card) => parts.every((part) => matches(card, part, scope));
  switch (test.strategy) {
    case "oneCardFulfillAllTheConditions":
      return cards.map(passesAll).some(Boolean);
    case "eachConditionIsFulfilledByACard":
      return canAllDiffer(parts.map((part) => cards.filter((card) => matches(card, part, scope))));
    case "eachConditionIsFulfilledByAllCards":
      return cards.map(passesAll).every(Boolean);
    case "unlessOneCardFulfillAllTheConditions":
      return !isVoid(test, scope) && !cards.map(passesAll).some(Boolean);
    default:
      return cards.filter((card) => parts.some((part) => matches(card, part, scope))).length > 0;
  }
}
