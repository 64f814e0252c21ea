// Entries that are worked out as the program runs: any card, with any key that some card has.
import { choiceKeys } from "../../analyse/order.js";
import type { Card, Game } from "../../tree/game.js";
import { type Code, code, identifier } from "../code.js";
import type { Aliases } from "./aliases.js";
import type { ListItems } from "./hands.js";
import { arrayOf, generic, merged, type Property, shape } from "./syntax.js";

function keysOf(game: Game): Property[] {
  const card = generic("CardName", identifier("CardId"));
  const conversion = shape([
    { name: "card", type: card },
    { name: "types", type: arrayOf(identifier("CardType")) },
  ]);
  const builtIn = new Map<string, Code>(
    Object.entries({ copy: card, convert: conversion, clear: arrayOf(card), protect: arrayOf(card) }),
  );
  const value = identifier("ChoiceValue");
  const choices = (own: Card): Property[] =>
    choiceKeys(own).map((name) => ({
      name,
      type: code`${builtIn.get(name) ?? code`${value} | ${arrayOf(value)}`} | null`,
    }));
  const inputTypes = { integer: code`number`, boolean: code`boolean`, text: identifier("OptionValue") };
  const counts = game.cards.flatMap((own) => own.counts.map(({ field }) => ({ name: field.name, type: code`number` })));
  return merged([
    ...(game.grid ? [{ name: "at", type: identifier("Cell") }] : []),
    ...game.slots.map(({ name }) => ({ name, type: arrayOf(identifier("LooseEntry")) })),
    ...game.cards.flatMap(choices),
    ...game.cards.flatMap(({ inputs }) => inputs.map(({ name, type }) => ({ name, type: inputTypes[type] }))),
    ...(counts.length > 0 ? [{ name: "counts", type: shape(merged(counts)) }] : []),
  ]);
}

export function looseItems(game: Game, aliases: Aliases): ListItems {
  const id = identifier("CardId");
  const keys = aliases.declare("Loose", "Keys", shape([{ name: "id", type: id }, ...keysOf(game)]));
  const doc = "Any card, with any key that some card has. Whether it fits its place is checked as it is scored.";
  const entry = aliases.declare("Loose", "Entry", code`${id} | ${keys}`, doc);
  return { entry, zones: new Map(game.zones.map((zone) => [zone, zone.scoring ? entry : id])) };
}
