// The cards in play for a set of boxes.
import type { Card } from "./card.js";
import { fail, show } from "./error.js";
import type { Game } from "./game.js";
import { inTypeOrder, typesToMask } from "./lists.js";

export type CardsByName = Record<string, Card | undefined>;

export interface Deck {
  readonly boxes: readonly unknown[];
  /** After later boxes have replaced cards. */
  readonly cards: readonly Card[];
  /** For each zone, the cards that may lie there. */
  readonly lookups: readonly CardsByName[];
  /** The types in play. */
  readonly types: readonly number[];
  /** The same as a mask, in a game of up to 30 types. */
  readonly typeMask: number;
}

const DECKS_KEPT = 64;

export function deckOf(game: Game, boxes: unknown): Deck {
  if (boxes === undefined) return game.firstDeck;
  if (!Array.isArray(boxes) || !boxes.length) fail("bad-hand", '"boxes" must list one box or more.', "boxes");
  for (const deck of game.decks) {
    let same = deck.boxes.length === boxes.length;
    for (let i = 0; same && i < boxes.length; i++) same = deck.boxes[i] === boxes[i];
    if (same) return deck;
  }
  return addDeck(game, [...(boxes as unknown[])]);
}

function addDeck(game: Game, boxes: readonly unknown[]): Deck {
  const known: unknown[] = game.boxes.map(([name]) => name);
  for (const box of boxes) {
    if (!known.includes(box)) fail("unknown-box", `Unknown box ${show(box)}. Use ${known.map(show).join(", ")}.`, box);
  }
  const inBoxes = game.cards.filter((card) => boxes.includes(card.printed.box));
  const cards = [...new Map(inBoxes.map((card) => [card.printed.name, card])).values()];
  const lookups = game.zones.map((zone) => {
    // Twice as quick as a Map, on ids that come from JSON too.
    const lookup = Object.create(null) as CardsByName;
    for (const card of cards) {
      const { name, zones } = card.printed;
      if (zones.includes(zone)) lookup[name] = lookup[name.normalize("NFD")] = card;
    }
    return lookup;
  });
  const types = inTypeOrder(cards.flatMap((card) => game.typesOf(card.face)));
  const deck = { boxes, cards, lookups, types, typeMask: typesToMask(types) };
  if (game.decks.push(deck) > DECKS_KEPT) game.decks.shift();
  return deck;
}

/** Says why a card cannot be dealt to a zone. */
export function refuseCard(game: Game, deck: Deck, zone: number, name: unknown): never {
  if (typeof name !== "string") fail("bad-hand", `A card must be an id or {id}, not ${show(name)}.`);
  const among = (cards: readonly Card[]) => cards.find((card) => card.printed.name === name)?.printed;
  const { zones } = among(deck.cards) ?? {};
  if (zones) fail("wrong-zone", `${show(name)} goes in ${show(zones[0])}, not ${show(game.zones[zone])}.`, name);
  const { box } = among(game.cards) ?? fail("unknown-card", `Unknown card ${show(name)}. Check its id.`, name);
  fail("not-in-play", `${show(name)} is not in play. Add ${show(box)} to "boxes".`, name);
}
