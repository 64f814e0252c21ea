// Sets of card ids as types.
import { HAND } from "../../tree/expression.js";
import type { Card, Game } from "../../tree/game.js";
import { type Code, code, identifier } from "../code.js";
import { shape, union } from "./syntax.js";

/** Some ids, and the type that stands for all of them. */
export interface IdSet {
  readonly ids: ReadonlySet<string>;
  readonly type: Code;
}

export const idsOf = (cards: readonly Pick<Card, "id">[]): Set<string> => new Set(cards.map(({ id }) => id));

export const cardsIn = (game: Game, zone: string): Card[] => game.cards.filter(({ zones }) => zones.includes(zone));

export const cardsInSlot = (game: Game, slot: string): Card[] =>
  cardsIn(game, HAND).filter(({ fits }) => fits.includes(slot));

/** Those that may lie in the hand without a host. */
export function unattachedCards(game: Game): Card[] {
  const loose = new Set(game.slots.flatMap(({ name, loose }) => (loose ? name : [])));
  return cardsIn(game, HAND).filter(({ fits }) => fits.every((name) => loose.has(name)));
}

export const handIds = (game: Game): IdSet => ({ ids: idsOf(cardsIn(game, HAND)), type: identifier("HandCardId") });

/** Lists the ids that are left out where that is much shorter, so that the types stay in proportion to the game. */
export function idsAmong(all: IdSet, ids: ReadonlySet<string>): Code {
  if (ids.size * 3 <= all.ids.size * 2 || [...ids].some((id) => !all.ids.has(id))) return union(ids);
  const outside = [...all.ids].filter((id) => !ids.has(id));
  return outside.length === 0 ? all.type : code`Exclude<${all.type}, ${union(outside)}>`;
}

export function idsByPlace(game: Game): Code {
  // A slot wins over a zone of the same name.
  const places = new Map<string, Card[]>([
    [HAND, unattachedCards(game)],
    ...game.zones.map(({ name }) => [name, cardsIn(game, name)] as const),
    ...game.slots.map(({ name }) => [name, cardsInSlot(game, name)] as const),
  ]);
  return shape([...places].map(([name, cards]) => ({ name, type: idsAmong(handIds(game), idsOf(cards)) })));
}
