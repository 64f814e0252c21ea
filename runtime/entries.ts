// Entries that a program puts together, where the card is not known until it runs.
import type { Card } from "./model/card.js";
import { deckOf } from "./model/deck.js";
import type { Game, Given } from "./model/seat.js";
import { type Count, findCount } from "./reading/inputs.js";
import { plainCopy, printingsOf } from "./reading/plain.js";

/** The item as an object, with those of `values` that its card takes. A key that no card takes stays, to be refused. */
export function buildEntry(game: Game, item: unknown, values: unknown = {}, boxes?: unknown): unknown {
  const entry = plainCopy(game, item, "entry");
  const printings = printingsOf(game, entry["id"]);
  const { cards } = deckOf(game, boxes);
  const keys = (printings.find((card) => cards.includes(card)) ?? printings[0])?.printed.keys ?? [];
  const given = values as Given;
  const isKeyOf = (name: string, { printed }: Card): boolean => printed.keys.some((key) => key.name === name);
  for (const name in given) if (!game.cards.some((card) => isKeyOf(name, card))) entry[name] = given[name];
  for (const { name, about } of keys) {
    const value = given[name];
    if (value === undefined || about === null) continue;
    entry[name] = name === "counts" ? ownCounts(about as readonly Count[], value, entry[name]) : value;
  }
  return entry;
}

function ownCounts(counts: readonly Count[], given: unknown, earlier: unknown): unknown {
  const values = counts.map(({ name }) => [name, findCount(given, name) ?? findCount(earlier, name)] as const);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}
