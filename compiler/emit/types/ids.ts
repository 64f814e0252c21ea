// Sets of card ids as types.
import { HAND } from "../../tree/expression.js";
import type { Card, Game } from "../../tree/game.js";
import { type Code, code, identifier } from "../code.js";
import { union } from "./syntax.js";

/** Some ids, and the type that stands for all of them. */
export interface IdSet {
  readonly ids: ReadonlySet<string>;
  readonly type: Code;
}

export const idsOf = (cards: readonly Card[]): Set<string> => new Set(cards.map(({ id }) => id));

export const cardsIn = (game: Game, zone: string): Card[] => game.cards.filter(({ zones }) => zones.includes(zone));

export const handIds = (game: Game): IdSet => ({ ids: idsOf(cardsIn(game, HAND)), type: identifier("HandCardId") });

/** Lists the ids that are left out where that is much shorter, so that the types stay in proportion to the game. */
export function idsAmong(all: IdSet, ids: ReadonlySet<string>): Code {
  if (ids.size * 3 <= all.ids.size * 2 || [...ids].some((id) => !all.ids.has(id))) return union(ids);
  const outside = [...all.ids].filter((id) => !ids.has(id));
  return outside.length === 0 ? all.type : code`Exclude<${all.type}, ${union(outside)}>`;
}
