// Every change that a player can make to a sheet. None alters its argument, so that undo is a matter of keeping it.
import {
  areaOf,
  cardsAt,
  HAND,
  newSeat,
  put,
  type Area,
  type Card,
  type Named,
  type Owner,
  type Place,
  type Seat,
  type Sheet,
  type Value,
} from "./sheet.js";

function mapValues<T>(record: Named<T>, change: (value: T) => T): Named<T> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
}

export function changeSeat(sheet: Sheet, index: number, change: Partial<Seat>): Sheet {
  return { ...sheet, seats: sheet.seats.map((seat, i) => (i === index ? { ...seat, ...change } : seat)) };
}

function changeArea(sheet: Sheet, owner: Owner, change: Partial<Area>): Sheet {
  return owner === "shared" ? { ...sheet, shared: { ...sheet.shared, ...change } } : changeSeat(sheet, owner, change);
}

export function addSeat(sheet: Sheet): Sheet {
  return { ...sheet, seats: [...sheet.seats, newSeat()] };
}

export function removeSeat(sheet: Sheet, index: number): Sheet {
  return { ...sheet, seats: sheet.seats.toSpliced(index, 1) };
}

export function setInput(sheet: Sheet, owner: Owner, name: string, value: Value | undefined): Sheet {
  return changeArea(sheet, owner, { inputs: put(areaOf(sheet, owner).inputs, name, value) });
}

export function setCards(sheet: Sheet, { owner, zone }: Place, cards: readonly Card[]): Sheet {
  return changeArea(sheet, owner, { zones: put(areaOf(sheet, owner).zones, zone, cards) });
}

export function addCard(sheet: Sheet, place: Place, card: Card): Sheet {
  return setCards(sheet, place, [...cardsAt(sheet, place), card]);
}

export function replaceCard(sheet: Sheet, place: Place, index: number, card: Card): Sheet {
  return setCards(sheet, place, cardsAt(sheet, place).with(index, card));
}

export function removeCard(sheet: Sheet, place: Place, index: number): Sheet {
  return rearrange(sheet, place, [...cardsAt(sheet, place).keys()].toSpliced(index, 1));
}

export function moveCard(sheet: Sheet, place: Place, from: number, to: number): Sheet {
  return rearrange(sheet, place, [...cardsAt(sheet, place).keys()].toSpliced(from, 1).toSpliced(to, 0, from));
}

/** Keeps the cards at these indexes, in this order. A choice follows its card, and goes when the card does. */
function rearrange(sheet: Sheet, place: Place, order: readonly number[]): Sheet {
  const cards = cardsAt(sheet, place);
  const next = setCards(
    sheet,
    place,
    order.flatMap((index) => cards[index] ?? []),
  );
  if (place.zone !== HAND) return next;

  const follow = (card: Card): Card => {
    if (!card.picks) return card;
    const picks = mapValues(card.picks, (picked) => picked.map((i) => order.indexOf(i)).filter((i) => i >= 0));
    return card.types && !picks["convert"]?.length ? { ...card, picks, types: [] } : { ...card, picks };
  };
  const zones = mapValues(areaOf(next, place.owner).zones, (zone) => zone.map(follow));
  return changeArea(next, place.owner, { zones });
}
