// Where a card that has no cell or slot can be moved to.
import { standsAlone, zonesOf } from "./game.js";
import type { Deal } from "./hand.js";
import { areaOf, HAND, sitsOut, type Card, type Owner, type Place } from "./sheet.js";

export const isPlain = ({ at, on }: Card): boolean => !at && !on;

/** Whether the card may lie there, room apart. */
export function mayGo({ game, deck, sheet }: Deal, card: Card, from: Place, to: Place): boolean {
  const info = deck.cards.get(card.id);
  if (!info?.zones.includes(to.zone) || (to.zone === HAND && (game.game.grid || !standsAlone(game, info))))
    return false;
  // Only the hand has room for what is attached.
  if (info.slots.length > 0 && from.zone === HAND && to.zone !== HAND) return false;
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
