// The game's own names as unions of literals, and the runtime's results narrowed to them.
import { allChanges } from "../../analyse/expressions.js";
import { itemType, textsIn } from "../../tree/build.js";
import { grouped } from "../../tree/group.js";
import { nodesOf } from "../../tree/walk.js";
import { HAND, type Field, type Scalar } from "../../tree/expression.js";
import type { Card, Game } from "../../tree/game.js";
import { allExpressions } from "../../tree/roots.js";
import { type Code, code, identifier } from "../code.js";
import type { Declaration } from "../module.js";
import { handIds, idsOf } from "./ids.js";
import { valueType } from "./keys.js";
import { alias, arrayOf, byName, generic, merged, shape, union } from "./syntax.js";

/** The runtime's types that take a game's names. Each is exported narrowed, under the same name. */
const NARROWED = [
  "CardExplanation",
  "CardInfo",
  "CardLocator",
  "CardOptions",
  "CardPlace",
  "ChoiceOptions",
  "ColorOptions",
  "CountOptions",
  "Explanation",
  "FieldChange",
  "GameInfo",
  "InputOptions",
  "PartsOptions",
  "RoundsExplanation",
  "RoundsStandings",
  "RuleLine",
  "ScoreLine",
  "ScorePart",
  "SlotOptions",
  "Standing",
  "Standings",
  "TableExplanation",
] as const;

/** One of the runtime's types in this game's names. */
export const narrowed = (name: (typeof NARROWED)[number]): Code => generic(name, identifier("GameNames"));

const namesOf = (items: readonly { readonly name: string }[]): string[] => items.map(({ name }) => name);

const without = (all: Iterable<string>, some: ReadonlySet<string>): string[] => [...all].filter((x) => !some.has(x));

/** Texts are literals, so that an app can switch on them. */
function typeOfValue(value: unknown): Code {
  if (typeof value === "string" || value === null) return code`${value}`;
  if (typeof value === "number") return code`number`;
  if (typeof value === "boolean") return code`boolean`;
  return Array.isArray(value) ? code`readonly unknown[]` : code`Readonly<Record<string, unknown>>`;
}

function metadataType({ cards }: Game): Code {
  const valuesByKey = grouped(cards.flatMap(({ metadata }) => Object.entries(metadata)));
  return shape(
    [...valuesByKey].flatMap(([name, values]) => {
      const lists = values.filter((value): value is unknown[] => Array.isArray(value));
      const type = union([
        ...values.filter((value) => !Array.isArray(value)).map(typeOfValue),
        ...(lists.length > 0 ? [arrayOf(union(lists.flat().map(typeOfValue)))] : []),
      ]);
      return values.length < cards.length ? merged([{ name, type }]) : { name, type };
    }),
  );
}

/** The fields that rules read or change, or that a hand gives. */
function fieldsInUse(game: Game): Field[] {
  const roots = allExpressions(game);
  const said = game.cards.flatMap(({ inputs, counts, choices }) => [...inputs, ...counts, ...choices]);
  const uses = [...nodesOf(roots, "field"), ...nodesOf(roots, "has"), ...allChanges(game), ...said];
  const used = new Set(uses.map(({ field }) => field));
  const isOwn = ({ kind, name }: Field): boolean => kind !== "builtin" || name === "unique";
  return game.fields.filter((field) => used.has(field) && isOwn(field) && field.kind !== "pick");
}

function optionsOf({ inputs, choices }: Card): Scalar[] {
  const offered = choices.flatMap((choice): readonly Scalar[] => {
    if (choice.from === "options") return choice.options;
    return choice.from === "expression" ? [...textsIn(choice.options.type)] : [];
  });
  return [...inputs.flatMap(({ options = [] }) => options), ...offered];
}

/** Whatever the module returns that has, or could have, a translation. */
function textKeys(game: Game, fields: readonly Field[]): string[] {
  const lines = [
    ...game.cards.flatMap(({ bonus, penalty }) => [...bonus, ...penalty]),
    ...game.rules.flatMap((rule) => rule.lines),
    ...game.tieBreaks,
  ];
  const metadata = game.cards.flatMap((card) => Object.entries(card.metadata).flat(2));
  const keys = [...lines.map(({ text }) => text), ...metadata, ...fields.flatMap(({ type }) => [...textsIn(type)])];
  return [HAND, "game", ...game.translations.others.keys(), ...keys.filter((key) => typeof key === "string")];
}

export function nameDeclarations(game: Game): Declaration[] {
  const hand = handIds(game);
  const printedTypes = new Set(game.cards.flatMap(({ types }) => types));
  const fields = fieldsInUse(game);
  const choices = game.cards.flatMap((card) => card.choices);
  const options = [...game.inputs.flatMap((input) => input.options ?? []), ...game.cards.flatMap(optionsOf)];
  const hasNumbers = choices.some(({ field }) => itemType(field.type).kind === "integer");

  const kinds: [key: string, typeName: string, names: readonly string[]][] = [
    ["box", "BoxId", game.boxes],
    ["zone", "ZoneName", namesOf(game.zones)],
    ["slot", "SlotName", namesOf(game.slots)],
    ["rule", "RuleName", namesOf(game.rules)],
    ["requirement", "RequirementName", namesOf(game.requires)],
    ["win", "WinName", namesOf(game.wins)],
    ["input", "InputName", namesOf([...game.inputs, ...game.cards.flatMap(({ inputs }) => inputs)])],
    ["choice", "ChoiceName", namesOf(choices.map(({ field }) => field))],
    ["count", "CountName", namesOf(game.cards.flatMap(({ counts }) => counts.map(({ field }) => field)))],
    ["field", "FieldName", ["points", "types", ...namesOf(fields)]],
    ["word", "StruckWord", game.struckWords],
  ];
  const optionTexts = options.filter((option) => typeof option === "string");
  const named = new Set([...game.types, ...optionTexts, ...kinds.flatMap(([, , names]) => names)]);
  const namedTypes = ["CardType", "OptionValue", ...kinds.map(([, typeName]) => typeName)].map(identifier);
  const bundle = [
    ...Object.entries({ card: "CardId", type: "CardType", text: "TextKey", fields: "Fields", metadata: "Metadata" }),
    ...kinds,
  ].map(([name, typeName]) => ({ name, type: identifier(typeName) }));
  const cell = game.grid ? identifier("Cell") : code`never`;
  const option = union([identifier("OptionValue"), ...(hasNumbers ? [code`number`] : [])]);

  return [
    alias("HandCardId", union(hand.ids), "A card that may lie in `cards`, or in a slot there."),
    alias("CardId", union([hand.type, ...without(idsOf(game.cards), hand.ids)]), "Any card, of the hand or of a zone."),
    alias("PrintedType", union(printedTypes), "A type that is printed on some card."),
    alias("CardType", union([identifier("PrintedType"), ...without(game.types, printedTypes)])),
    ...kinds.map(([, typeName, names]) => alias(typeName, union(names))),
    alias("OptionValue", union(optionTexts), "A text that some input or choice offers."),
    alias("ChoiceValue", union([...["OptionValue", "CardType", "CardId"].map(identifier), code`number`])),
    alias("TextKey", union([...namedTypes, ...without(textKeys(game, fields), named)]), "A key for `translate`."),
    alias("Metadata", metadataType(game), "A key is optional unless every card has it."),
    alias("Fields", shape(byName(fields.map(({ name, type }) => ({ name, type: valueType(type) }))))),
    alias("GameNames", shape([...bundle, { name: "option", type: option }, { name: "cell", type: cell }])),
    alias("CardData", narrowed("CardInfo")),
    ...NARROWED.map((name) => ({ ...alias(`Own${name}`, narrowed(name)), exported: false, exportAs: name })),
  ];
}
