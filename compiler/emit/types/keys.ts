// The keys of one card's entry: its choices, inputs and counts.
import { choiceKeys } from "../../analyse/order.js";
import { copiesRules, copyTargets, matchingCards } from "../../analyse/sets.js";
import { itemType } from "../../tree/build.js";
import type { Filter, Type } from "../../tree/expression.js";
import type { Card, Choice, Game, Input } from "../../tree/game.js";
import { type Code, code, identifier } from "../code.js";
import { handIds, idsAmong, idsOf } from "./ids.js";
import { arrayOf, generic, listOf, merged, optional, type Property, shape, union } from "./syntax.js";

/**
 * Saying which cards each choice may name costs the choices times the cards, here and in every run of the app's
 * type checker. In a game past this product, a choice may name any card.
 */
const MOST_PAIRS = 100_000;

export function inputProperty({ name, type, min, max, options = [], numbers, default: fallback }: Input): Property {
  const range = type === "integer" && !numbers ? `An integer from ${min} to ${max}.` : "";
  const doc = `${range} ${fallback === undefined ? "" : `The default is ${fallback}.`}`.trim();
  const values = { integer: numbers ? union(numbers) : code`number`, boolean: code`boolean`, text: union(options) }[
    type
  ];
  return { name, type: values, optional: fallback !== undefined, ...(doc && { doc }) };
}

/** The values of a field or an expression. */
export function valueType(type: Type): Code {
  if (type.kind === "list") return arrayOf(valueType(type.of));
  if (type.kind === "text") return union(type.values);
  return type.kind === "boolean" ? code`boolean` : code`number`;
}

const countsOf = ({ counts }: Card): Property[] =>
  counts.map(({ field }) => ({ name: field.name, type: code`number` }));

const inputsOf = ({ inputs }: Card, inHand: boolean): Property[] =>
  inputs
    .filter(({ ofEveryCard }) => inHand || !ofEveryCard)
    .map((input) => (input.whenRead ? optional(inputProperty(input)) : inputProperty(input)));

/** The keys that one printing takes. */
export interface Form {
  readonly properties: readonly Property[];
  /** Whether the card may also need the keys of any other. */
  readonly borrowsFromAny: boolean;
}

/** With `open`, required choices may be left out. Only in the hand does a card copy, convert or pick others. */
export function formsIn(game: Game, open: boolean): (card: Card, inHand: boolean) => Form {
  const hand = handIds(game);
  const boxesWithTypes = new Set(game.cards.flatMap(({ box, types }) => (types.length > 0 ? box : [])));
  const narrows = game.cards.flatMap(choiceKeys).length * game.cards.length <= MOST_PAIRS;

  function idsType(find: () => readonly Card[], besides?: Card): Code {
    if (!narrows) return hand.type;
    const ids = idsOf(find());
    if (besides?.unique) ids.delete(besides.id);
    return idsAmong(hand, ids);
  }

  function heldCard(filters: readonly Filter[], besides?: Card): Code {
    const find = (): Card[] => filters.flatMap((filter) => matchingCards(game, filter));
    return generic("CardName", idsType(find, besides));
  }

  function pickKeys(name: string, rules: readonly { filter: Filter; picks: number | null }[]): Property[] {
    const picking = rules.filter(({ picks }) => picks !== null);
    if (picking.length === 0) return [];
    const most = picking.reduce((sum, { picks }) => sum + (picks ?? 0), 0);
    return [{ name, type: listOf(heldCard(picking.map(({ filter }) => filter)), 0, most) }];
  }

  function optionType(card: Card, choice: Choice): Code {
    if (choice.from === "options") return union(choice.options);
    if (choice.from === "expression") return valueType(itemType(choice.options.type));
    return choice.from === "hand" ? heldCard([choice.filter], card) : identifier("PrintedType");
  }

  /** Options that depend on the hand may be too few, or none, and then less is asked. */
  function choiceKey(card: Card, choice: Choice): Property {
    const { field, required, count } = choice;
    const sure = choice.from === "options" ? choice.options.length : 0;
    const option = optionType(card, choice);
    const type = count ? listOf(option, Math.min(count.min, sure), count.max) : option;
    const hasOptions = choice.from === "types" ? boxesWithTypes.has(card.box) : sure > 0;
    if (required && hasOptions) return { name: field.name, type, optional: open };
    return optional({ name: field.name, type: code`${type} | null` });
  }

  function changeKeys(card: Card): Property[] {
    const { copy, convert } = card;
    const properties: Property[] = [];
    if (copy) {
      const isHeld = copy.from === "hand";
      const ids = idsType(() => copyTargets(game, card), isHeld ? card : undefined);
      properties.push({ name: "copy", type: isHeld ? generic("CardName", ids) : ids });
    }
    if (convert) {
      const type = shape([
        { name: "card", type: heldCard([convert.filter], card) },
        { name: "types", type: listOf(identifier("PrintedType"), convert.numberOfTypes, convert.numberOfTypes) },
      ]);
      properties.push({ name: "convert", type });
    }
    properties.push(...pickKeys("clear", card.clears), ...pickKeys("protect", card.protects));
    return properties.map(({ name, type }) => optional({ name, type: code`${type} | null` }));
  }

  /** A card's own counts and inputs, and as optional keys those of the rules that it may copy. */
  function valueKeys(card: Card, inHand: boolean): Property[] {
    const sources = inHand && narrows && copiesRules(card) ? copyTargets(game, card) : [];
    const collect = (propertiesOf: (source: Card) => Property[]): Property[] => {
      const all = [...merged(sources.flatMap(propertiesOf)), ...propertiesOf(card)];
      return [...new Map(all.map((property) => [property.name, property])).values()];
    };
    const counts = collect(countsOf);
    return [
      ...collect((source) => inputsOf(source, inHand)),
      ...(counts.length > 0 ? [{ name: "counts", type: shape(counts), optional: card.counts.length === 0 }] : []),
    ];
  }

  return (card, inHand) => {
    const choices = card.choices.map((choice) => choiceKey(card, choice));
    const properties = [...(inHand ? changeKeys(card) : []), ...choices, ...valueKeys(card, inHand)];
    return { properties, borrowsFromAny: inHand && !narrows && copiesRules(card) };
  };
}
