// The cards in play for a set of boxes.
import type { Printing } from "./card.js";
import { fail, show } from "./error.js";
import type { Game } from "./game.js";
import { inTypeOrder } from "./lists.js";

export type CardsByName = Record<string, Printing | undefined>;

export interface Deck {
  readonly boxes: readonly unknown[];
  /** After later boxes have replaced cards. */
  readonly cards: readonly Printing[];
  /** For each zone, the cards that may lie there. */
  readonly lookups: readonly CardsByName[];
  /** The types in play. */
  readonly types: readonly number[];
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
  const latest = new Map(game.cards.filter((card) => boxes.includes(card.box)).map((card) => [card.name, card]));
  const cards = [...latest.values()];
  const lookups = game.zones.map((zone) => {
    // Twice as quick as a Map, on ids that come from JSON too.
    const lookup = Object.create(null) as CardsByName;
    for (const card of cards) if (card.zones.includes(zone)) lookup[card.name] = card;
    return lookup;
  });
  const types = inTypeOrder(cards.flatMap((card) => game.typesOf(card)));
  const deck = { boxes, cards, lookups, types };
  if (game.decks.push(deck) > DECKS_KEPT) game.decks.shift();
  return deck;
}

/** Says why a card cannot be dealt to a zone. */
export function refuseCard(game: Game, deck: Deck, zone: number, name: unknown): never {
  if (typeof name !== "string") fail("bad-hand", `A card must be an id or {id}, not ${show(name)}.`);
  const named = (card: Printing): boolean => card.name === name;
  const inPlay = deck.cards.find(named);
  if (inPlay) {
    fail("wrong-zone", `${show(name)} goes in ${show(inPlay.zones[0])}, not ${show(game.zones[zone])}.`, name);
  }
  const { box } = game.cards.find(named) ?? fail("unknown-card", `Unknown card ${show(name)}. Check its id.`, name);
  fail("not-in-play", `${show(name)} is not in play. Add ${show(box)} to "boxes".`, name);
}
