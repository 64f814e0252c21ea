// The cards in play for a set of boxes.
import { fail, show } from "../error.js";
import { inTypeOrder, typesToMask } from "../expressions/lists.js";
import type { Card } from "./card.js";
import type { Game } from "./game.js";
import type { Seat } from "./seat.js";

export interface Deck {
  readonly boxes: readonly unknown[];
  /** After later boxes have replaced cards. */
  readonly cards: readonly Card[];
  /** For each zone, the cards that may lie there, by `cardIndex`. */
  readonly inZone: readonly (readonly (Card | undefined)[])[];
  /** The same for the hand. */
  readonly byIndex: readonly (Card | undefined)[];
  /** The types in play. */
  readonly types: readonly number[];
  /** The same as a mask, in a game of up to 30 types. */
  readonly typeMask: number;
}

/** A list of boxes that a hand has named, and the longer lists that start with it. */
export interface BoxList {
  deck: Deck | undefined;
  readonly longer: Record<string, BoxList | undefined>;
}

export const newBoxList = (): BoxList => ({ deck: undefined, longer: Object.create(null) as BoxList["longer"] });

const LISTS_KEPT = 256;

export function deckOf(game: Game, boxes: unknown): Deck {
  if (boxes === undefined) return game.firstDeck;
  if (!Array.isArray(boxes) || !boxes.length) fail("bad-hand", '"boxes" must list one box or more.', "boxes");
  let list: BoxList | undefined = game.boxLists;
  for (let i = 0; list && i < boxes.length; i++) {
    const box: unknown = boxes[i];
    list = typeof box === "string" ? list.longer[box] : undefined;
  }
  return list?.deck ?? addDeck(game, [...(boxes as unknown[])]);
}

function addDeck(game: Game, boxes: readonly unknown[]): Deck {
  const known: unknown[] = game.boxes.map(([name]) => name);
  for (const box of boxes) {
    if (!known.includes(box)) fail("unknown-box", `Unknown box ${show(box)}. Use ${known.map(show).join(", ")}.`, box);
  }
  const latest: (Card | undefined)[] = game.names.map(() => undefined);
  for (const card of game.cards) if (boxes.includes(card.printed.box)) latest[game.indexes[card.printed.name]!] = card;
  const cards = latest.filter((card) => card !== undefined);
  const inZone = game.zones.map((zone) =>
    latest.map((card) => (card?.printed.zones.includes(zone) ? card : undefined)),
  );
  const types = inTypeOrder(cards.flatMap((card) => game.typesOf(card.face)));
  const deck = { boxes, cards, inZone, byIndex: inZone[0]!, types, typeMask: typesToMask(types) };
  if (game.boxListCount > LISTS_KEPT) Object.assign(game, { boxLists: newBoxList(), boxListCount: 0 });
  game.boxListCount += boxes.length;
  boxes.reduce<BoxList>((list, box) => (list.longer[box as string] ??= newBoxList()), game.boxLists).deck = deck;
  return deck;
}

/** The number of the card with this id. */
export function indexOfCard({ indexes }: Game, id: unknown): number {
  const index = typeof id === "string" ? indexes[id] : undefined;
  return index === undefined ? refuseId(id) : index | 0;
}

function refuseId(id: unknown): never {
  if (typeof id !== "string") fail("bad-hand", `A card must be an id or {id}, not ${show(id)}.`);
  fail("unknown-card", `Unknown card ${show(id)}. Check its id.`, id);
}

/** The card in play with this id, if it may lie in the hand. */
export function cardNamed({ game, deck }: Seat, id: unknown): Card | undefined {
  const index = typeof id === "string" ? game.indexes[id] : undefined;
  return index === undefined ? undefined : deck.byIndex[index];
}

/** Says why a card cannot be dealt to a zone. */
export function refuseIndex({ game, deck }: Seat, index: number, zone = 0): never {
  const name = game.names[index] ?? refuseId(String(index));
  const among = (cards: readonly Card[]) => cards.find((card) => card.printed.name === name)?.printed;
  const { zones } = among(deck.cards) ?? {};
  if (zones) fail("wrong-zone", `${show(name)} goes in ${show(zones[0])}, not ${show(game.zones[zone])}.`, name);
  fail("not-in-play", `${show(name)} is not in play. Add ${show(among(game.cards)!.box)} to "boxes".`, name);
}
