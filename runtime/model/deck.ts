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

/** A list of boxes that a hand has named, and the longer lists that start with it. */
interface BoxList {
  deck?: Deck;
  readonly longer: ByName<BoxList>;
}

export interface Catalogue {
  readonly boxes: readonly string[];
  /** The first copy of every printing, in file order. */
  readonly cards: readonly Card[];
  /** The name of each list of cards, `"cards"` first. */
  readonly zones: readonly string[];
  /** Fills in the types in play, in a game that reads them. */
  findTypes?(deck: Deck): void;
  /** The decks made so far, and about how many lists that takes. */
  boxLists: BoxList;
  boxListCount: number;
}

const BOX_LISTS_KEPT = 256;

export const newBoxList = (): BoxList => ({ longer: byName() });

export function deckOf(game: Catalogue, boxes: unknown): Deck {
  if (!Array.isArray(boxes) || !boxes.length)
    fail("bad-hand", '"boxes" must list one box or more.', "boxes", ["boxes"]);
  if (game.boxListCount > BOX_LISTS_KEPT) {
    game.boxLists = newBoxList();
    game.boxListCount = 0;
  }
  let list = game.boxLists;
  for (let i = 0; i < boxes.length; i++) {
    const box: unknown = boxes[i];
    list = (typeof box === "string" && list.longer[box]) || addBox(game, list, box as string, i);
  }
  return (list.deck ??= newDeck(game, [...(boxes as unknown[])]));
}

function addBox(game: Catalogue, list: BoxList, box: string, index: number): BoxList {
  if (!game.boxes.includes(box))
    fail("unknown-box", `Unknown box ${show(box)}. Use ${showAll(game.boxes)}.`, box, ["boxes", index], {
      allowed: [...game.boxes],
    });
  game.boxListCount++;
  return (list.longer[box] = newBoxList());
}

function newDeck(game: Catalogue, boxes: readonly unknown[]): Deck {
  const latest = new Map<string, Card | undefined>();
  for (const card of game.cards) {
    const { name, box } = card.printed;
    latest.set(name, boxes.includes(box) ? card : latest.get(name));
  }
  const deck = { boxes, cards: [...latest.values()].filter(Boolean) as Card[], inZone: [], types: [], typeMask: 0 };
  game.findTypes?.(deck);
  return deck;
}

/** The cards that may lie in a zone, by id. */
export function cardsFor(game: Catalogue, deck: Deck, zone: number): ByName<Card> {
  return (deck.inZone[zone] ??= nameCards(deck.cards, game.zones[zone]!));
}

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
  const among = (cards: readonly Card[]) =>
    cards.find((card) => card.printed.name.normalize() === id.normalize())?.printed;
  const { zones } = among(deck.cards) ?? {};
  if (zones)
    fail("wrong-zone", `${show(id)} goes in ${show(zones[0])}, not ${show(game.zones[zone])}.`, id, [], {
      allowed: [...zones],
    });
  const { box } = among(game.cards) ?? fail("unknown-card", `Unknown card ${show(id)}. Check its id.`, id);
  fail("not-in-play", `${show(id)} is not in play. Add ${show(box)} to "boxes".`, id, [], { allowed: [box] });
}
