// A game's cards, and those in play for a set of boxes.
import { fail, show, showAll } from "../error.js";
import type { Card } from "./card.js";

/** With no prototype. It is quicker than a Map, above all on ids that come from JSON. */
export type ByName<Value> = Record<string, Value | undefined>;

export const byName = <Value>(): ByName<Value> => Object.create(null) as ByName<Value>;

export interface Deck {
  readonly boxes: readonly unknown[];
  /** After later boxes have replaced cards. */
  readonly cards: readonly Card[];
  /** For each zone that has been used, the cards that may lie there. */
  readonly inZone: (ByName<Card> | undefined)[];
  /** The types in play, as a list and, in a game of up to 30, as a mask. */
  types: readonly number[];
  typeMask: number;
}

export interface Catalogue {
  readonly boxes: readonly string[];
  /** The first copy of every printing, in file order. */
  readonly cards: readonly Card[];
  /** The name of each list of cards, `"cards"` first. */
  readonly zones: readonly string[];
  /** Fills in the types in play, in a game that reads them. */
  findTypes?(deck: Deck): void;
  /** The first box alone. */
  firstDeck: Deck;
  /** Only in a game of several boxes. */
  mixBoxes?(game: Catalogue, boxes: readonly unknown[]): Deck;
  /** Refuses a card that is of another box or zone, in a game that has those. */
  refuseStray?(game: Catalogue, deck: Deck, id: string, zone: number): void;
}

export function newDeck(game: Catalogue, boxes: readonly unknown[], cards: readonly Card[]): Deck {
  const deck = { boxes, cards, inZone: [], types: [], typeMask: 0 };
  game.findTypes?.(deck);
  return deck;
}

export function deckOf(game: Catalogue, boxes: unknown): Deck {
  if (boxes === undefined) return game.firstDeck;
  if (!Array.isArray(boxes) || !boxes.length)
    fail("bad-hand", '"boxes" must list one box or more.', "boxes", ["boxes"]);
  if (game.mixBoxes) return game.mixBoxes(game, boxes);
  for (let i = 0; i < boxes.length; i++) findBox(game, boxes[i], i);
  return game.firstDeck;
}

/** The number of the box that is named at this index of a list. */
export function findBox({ boxes: allowed }: Catalogue, box: unknown, index: number): number {
  for (let at = 0; at < allowed.length; at++) if (allowed[at] === box) return at;
  fail("unknown-box", `Unknown box ${show(box)}. Use ${showAll(allowed)}.`, box, ["boxes", index], { allowed });
}

/** The cards that may lie in a zone, by id. */
export const cardsFor = (game: Catalogue, deck: Deck, zone: number): ByName<Card> =>
  (deck.inZone[zone] ??= nameCards(deck.cards, game.zones[zone]!));

function nameCards(cards: readonly Card[], zone: string): ByName<Card> {
  const named = byName<Card>();
  for (const card of cards) {
    const { name, zones } = card.printed;
    if (zones.includes(zone)) named[name] = named[name.normalize("NFD")] = card;
  }
  return named;
}

/** Says why a card cannot be dealt to a zone. */
export function refuseCard(game: Catalogue, deck: Deck, id: unknown, zone: number): never {
  if (typeof id !== "string") fail("bad-hand", `A card must be an id or {id}, not ${show(id)}.`);
  game.refuseStray?.(game, deck, id, zone);
  fail("unknown-card", `Unknown card ${show(id)}. Check its id.`, id);
}
