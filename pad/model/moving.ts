// Moving cards within and between lists, and where one that has no cell or slot can go.
import { mapValues, rearrange, removeCard, setCards } from "./edits.js";
import { standsAlone, zonesOf } from "./game.js";
import type { Deal } from "./hand.js";
import { areaOf, cardsAt, HAND, sitsOut, type Card, type Owner, type Place, type Sheet } from "./sheet.js";

export const isPlain = ({ at, on }: Card): boolean => !at && !on;

export const bearsCards = (list: readonly Card[], host: Card): boolean =>
  list.some(({ on }) => on && list[on.host] === host);

/** Whether the card may lie there, room apart. */
export function mayGo({ game, deck, sheet }: Deal, card: Card, from: Place, to: Place): boolean {
  const info = deck.cards.get(card.id);
  if (!info?.zones.includes(to.zone) || (to.zone === HAND && (game.game.grid || !standsAlone(game, info))))
    return false;
  // Only the hand has room for what is attached.
  if (from.zone === HAND && to.zone !== HAND && bearsCards(cardsAt(sheet, from), card)) return false;
  const holds = Object.values(areaOf(sheet, to).zones).some((cards) => cards.some(({ id }) => id === card.id));
  return !(info.unique && holds && to.owner !== "shared" && to.owner !== from.owner);
}

/** The other lists of this seat, the shared ones, and then the same list of every other seat that plays. */
export function otherLists({ game, sheet, round }: Deal, seat: number, from: Place): Place[] {
  const listsOf = (owner: Owner): Place[] =>
    zonesOf(game, owner === "shared").map(({ name }) => ({ owner, round, zone: name }));
  const zone = from.owner === "shared" ? HAND : from.zone;
  const others = [...sheet.seats.keys()].filter((owner) => owner !== seat && !sitsOut(sheet, owner, round));
  return [
    ...[...listsOf(seat), ...listsOf("shared")].filter((list) => list.zone !== from.zone),
    ...others.map((owner) => ({ owner, round, zone })),
  ];
}

const isSamePlace = (a: Place, b: Place): boolean => a.owner === b.owner && a.round === b.round && a.zone === b.zone;

/**
 * To another index of its list, or to the end or an index of any other. Its values and attached cards go with it. Its
 * choices of cards stay with the seat that holds those cards.
 */
export function moveCard(sheet: Sheet, from: Place, index: number, to: Place, toIndex = Infinity): Sheet {
  const cards = cardsAt(sheet, from);
  if (!cards[index]) return sheet;
  if (isSamePlace(from, to))
    return rearrange(sheet, from, [...cards.keys()].toSpliced(index, 1).toSpliced(toIndex, 0, index));

  const host = cardsAt(sheet, to).length;
  const keepsPicks = from.owner === to.owner && from.round === to.round;
  const arriving = [cards[index], ...cards.filter(({ on }) => on?.host === index)].map(
    ({ at, on, ...card }, i): Card => ({
      ...card,
      ...(card.picks && !keepsPicks && { picks: mapValues(card.picks, (picked) => picked.map(() => -1)) }),
      ...(to.zone === HAND && (i > 0 && on ? { on: { ...on, host } } : at && { at })),
    }),
  );
  const left = removeCard(setCards(sheet, to, [...cardsAt(sheet, to), ...arriving]), from, index);
  return toIndex < host ? moveCard(left, to, host, to, toIndex) : left;
}

/** Each takes the other's index, as with `moveCard`. */
export function swapCards(sheet: Sheet, a: Place, i: number, b: Place, j: number): Sheet {
  if (!cardsAt(sheet, a)[i] || !cardsAt(sheet, b)[j]) return sheet;
  if (isSamePlace(a, b)) return rearrange(sheet, a, [...cardsAt(sheet, a).keys()].with(i, j).with(j, i));
  return moveCard(moveCard(sheet, a, i, b, j), b, j + 1, a, i);
}
