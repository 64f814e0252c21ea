// What only a game with several boxes, or with zones, needs of its decks.
import { fail, show } from "../error.js";
import type { Card } from "./card.js";
import { type Catalogue, type Deck, findBox, newDeck } from "./deck.js";

/** A list of boxes that a hand has named, and the longer lists that start with it, by the number of their next box. */
interface BoxList {
  deck?: Deck;
  readonly longer: BoxList[];
}

const BOX_LISTS_KEPT = 256;

/** Makes a function that gives the deck for a list of one game's boxes, and keeps it for the next hand. */
export function boxMixer(): NonNullable<Catalogue["mixBoxes"]> {
  let empty: BoxList;
  let room = 0;
  return (game, boxes) => {
    if (room < 1) {
      empty = { longer: [] };
      room = BOX_LISTS_KEPT;
    }
    let list = empty;
    for (let i = 0; i < boxes.length; i++) list = list.longer[findBox(game, boxes[i], i)] ??= (room--, { longer: [] });
    return (list.deck ??= newDeck(game, [...boxes], latestCards(game, boxes)));
  };
}

function latestCards({ cards }: Catalogue, boxes: readonly unknown[]): Card[] {
  const latest = new Map<string, Card | undefined>();
  for (const card of cards) {
    const { name, box } = card.printed;
    latest.set(name, boxes.includes(box) ? card : latest.get(name));
  }
  return [...latest.values()].filter(Boolean) as Card[];
}

export function refuseStray(game: Catalogue, deck: Deck, id: string, zone: number): void {
  const among = (cards: readonly Card[]) =>
    cards.find((card) => card.printed.name.normalize() === id.normalize())?.printed;
  const allowed = among(deck.cards)?.zones;
  if (allowed)
    fail("wrong-zone", `${show(id)} goes in ${show(allowed[0])}, not ${show(game.zones[zone])}.`, id, [], { allowed });
  const box = among(game.cards)?.box;
  if (box) fail("not-in-play", `${show(id)} is not in play. Add ${show(box)} to "boxes".`, id, [], { allowed: [box] });
}
