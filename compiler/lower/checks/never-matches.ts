// Filters that no card can pass. Where that cannot be told, there is no warning.
import { fieldsOf } from "../../facts/reads.js";
import { and } from "../../tree/build.js";
import { CardSets } from "../../tree/card-sets.js";
import { HAND, type Expression, type Field, type Filter, type Value } from "../../tree/expression.js";
import type { Game } from "../../tree/game.js";
import { grouped } from "../../tree/group.js";
import { conjunctsOf } from "../../tree/patterns.js";
import type { Context } from "../context.js";
import { keyAt } from "../problems.js";

const setsOf = (cards: readonly ReadonlyMap<Field, Value>[]): CardSets =>
  new CardSets(cards.map((values) => ({ field: (field) => values.get(field) ?? null })));

export function warnOfNeverMatching(context: Context, game: Game): void {
  const { fields, usage, problems } = context;
  const { id, points, types } = fields.builtin;
  const held = game.cards.filter((card) => card.zones.includes(HAND));
  const copies = held.flatMap((card) => card.copy ?? []);
  const converts = held.flatMap((card) => card.convert ?? []);

  const printed = setsOf(game.cards.map((card) => card.values));
  const inHand = setsOf([
    ...held.map((card) => card.values),
    ...held.flatMap(({ values, whenBlanked }) =>
      whenBlanked.length > 0 ? [new Map([...values].filter(([field]) => whenBlanked.includes(field)))] : [],
    ),
  ]);
  const converted = setsOf(
    converts.length > 0 ? [...fields.printedTypes].map((type) => new Map([[types, [type]]])) : [],
  );
  const rowOf = new Map(held.map((card, row) => [card.index, row]));

  // A copy or a conversion gives a card one of these from another card, whatever its other fields are.
  const swapped = new Set([
    ...(copies.some(({ takes }) => takes.id) ? [id] : []),
    ...(copies.some(({ takes }) => takes.points) ? [points] : []),
    ...(copies.some(({ takes }) => takes.types) || converts.length > 0 ? [types] : []),
  ]);
  const mixesTypes = converts.some(({ numberOfTypes }) => numberOfTypes > 1);
  const isPrinted = (field: Field): boolean => {
    const sources = fields.byName.get(field.name)?.sources;
    return sources?.size === 1 && sources.has("printed") && !(field === types && mixesTypes);
  };

  const mayMatch = ({ variable: candidate, test }: Filter, onlySelf: bigint): boolean =>
    [...splitBySwappedField(test, swapped)].every(([own, part]) => {
      const isFixed = (field: Field): boolean => isPrinted(field) && (field === own || !swapped.has(field));
      const question = { candidate, isFixed, onlySelf };
      return inHand.mayPass(part, question) !== 0n || (own === types && converted.mayPass(part, question) !== 0n);
    });

  for (const { filter, path, site, withOr } of usage.filters) {
    const { card } = site;
    const row = card?.unique && card.zones.length === 1 && copies.length === 0 ? rowOf.get(card.index) : undefined;
    const mayPass = (each: Filter): boolean =>
      site.phase === "printed"
        ? printed.mayPass(each.test, { candidate: each.variable }) !== 0n
        : mayMatch(each, row === undefined ? 0n : 1n << BigInt(row));
    if (mayPass(filter)) continue;
    const onlyItself = row !== undefined && site.phase !== "printed" && mayMatch(filter, 0n);
    if (!onlyItself && withOr && mayPass(withOr)) {
      const message = "No card can pass all these conditions together, and the rule names no `operator`.";
      problems.report(keyAt([...path, "conditions"]), "ambiguous-operator", message, {
        suggestion:
          'If any one is enough, add `"operator": "or"`. If a card must pass them all, add `"operator": "and"`.',
        fixes: [
          { title: "Ask for all the conditions.", keepsScores: true, key: "operator", value: "and" },
          { title: "Ask for any one condition.", keepsScores: false, key: "operator", value: "or" },
        ],
      });
      continue;
    }
    const message = onlyItself
      ? "Only this card could match this rule, and the rule leaves it out."
      : "No card can match this rule.";
    const suggestion = onlyItself
      ? 'To include it, add `"affectCards": "all"`.'
      : 'One card must pass all its tests together. If any one is enough, use `"operator": "or"` or another `strategy`.';
    problems.report(path, "never-matches", message, { suggestion });
  }
}

/** The test as parts that must all hold: one for each swapped field that is tested alone, and one for the rest. */
function splitBySwappedField(test: Expression, swapped: ReadonlySet<Field>): Map<Field | undefined, Expression> {
  const ownerOf = (operand: Expression): Field | undefined => {
    const read = fieldsOf([operand]);
    return read.size === 1 ? [...read].find((field) => swapped.has(field)) : undefined;
  };
  const parts = grouped(conjunctsOf(test).map((operand) => [ownerOf(operand), operand]));
  return new Map([...parts].map(([field, operands]) => [field, and(operands)]));
}
