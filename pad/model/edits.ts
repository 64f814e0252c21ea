// Every change that a player can make to a sheet. None alters its argument, so that undo is a matter of keeping it.
import { awaitedSeats, hasPlayed, isConfirmed, markOf, type Matter } from "./confirmed.js";
import {
  areaOf,
  cardsAt,
  HAND,
  mayChange,
  newId,
  newSeat,
  OUT,
  put,
  type Area,
  type Card,
  type Local,
  type Named,
  type Owner,
  type Part,
  type Place,
  type Result,
  type Seat,
  type Sheet,
  type Spot,
  type Table,
  type Value,
} from "./sheet.js";

export function mapValues<T>(record: Named<T>, change: (value: T) => T): Named<T> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
}

export function changeSeat(sheet: Sheet, index: number, change: Partial<Seat>): Sheet {
  return { ...sheet, seats: sheet.seats.map((seat, i) => (i === index ? { ...seat, ...change } : seat)) };
}

export function changeTable(sheet: Sheet, change: Partial<Table>): Sheet {
  return { ...sheet, table: { ...sheet.table, ...change } };
}

export function changeLocal(sheet: Sheet, change: Local): Sheet {
  return { ...sheet, local: { ...sheet.local, ...change } };
}

export function changeArea(sheet: Sheet, spot: Spot, change: Partial<Area>): Sheet {
  const { owner, round } = spot;
  const before = (owner === "shared" ? sheet.table : sheet.seats[owner])?.rounds ?? [];
  const rounds = areasOf(sheet, owner, Math.max(before.length, round + 1));
  // Whoever enters something in a round plays it.
  const { out: _, ...area } = areaOf(sheet, spot);
  rounds[round] = { ...area, ...change };
  if (owner === "shared") return changeTable(sheet, { rounds });
  const returns = sheet.seats[owner]?.left && round >= before.length;
  return changeSeat(sheet, owner, { rounds, ...(returns && { left: false }) });
}

function areasOf(sheet: Sheet, owner: Owner, length: number): Area[] {
  return Array.from({ length }, (_, round) => areaOf(sheet, { owner, round }));
}

/**
 * A seat that joins while `round` is being played. It sat out those before, and this one if all the others have played
 * it, unless it is the first, when players are still being added one by one.
 *
 * `counts` are the table's inputs for the number of players. One typed for a lone hand, or too low, gives way to the seats.
 */
export function addSeat(sheet: Sheet, counts: readonly string[] = [], round = 0): Sheet {
  const missed = round > 0 && awaitedSeats(sheet, round).length === 0 ? round + 1 : round;
  const seats = [...sheet.seats, { ...newSeat(), rounds: Array.from({ length: missed }, () => OUT) }];
  const stands = ([name, value]: [string, Value]): boolean =>
    !counts.includes(name) || (seats.length > 2 && Number(value) > seats.length);
  const rounds = sheet.table.rounds.map((area, i) =>
    i < missed ? area : { ...area, inputs: Object.fromEntries(Object.entries(area.inputs).filter(stands)) },
  );
  return changeTable({ ...sheet, seats }, { rounds });
}

export function removeSeat(sheet: Sheet, index: number): Sheet {
  return { ...sheet, seats: sheet.seats.toSpliced(index, 1) };
}

/** The seat keeps the rounds before `round`, and that one if it has played it, so that no score of theirs changes. */
export function leaveSeat(sheet: Sheet, owner: number, round: number): Sheet {
  const played = hasPlayed(sheet, owner, round) ? round + 1 : round;
  return changeSeat(sheet, owner, { rounds: areasOf(sheet, owner, played), left: true });
}

export function removeRound(sheet: Sheet, round: number): Sheet {
  const without = <T extends Part>(part: T): T => ({ ...part, rounds: part.rounds.toSpliced(round, 1) });
  const noted = !!sheet.local?.sharing && { dropped: [...(sheet.table.dropped ?? []), round] };
  return { ...sheet, table: { ...without(sheet.table), ...noted }, seats: sheet.seats.map(without) };
}

/** A guest writes in the own seat and a host in the table, so that neither's answer is a rival to the other's edit. */
export function confirm(sheet: Sheet, matters: readonly Matter[]): Sheet {
  return matters.reduce((next, matter) => {
    if (isConfirmed(next, matter)) return next;
    const spot: Spot = mayChange(sheet, "shared") ? { owner: "shared", round: matter.round } : matter;
    return changeArea(next, spot, { confirmed: [...(areaOf(next, spot).confirmed ?? []), markOf(sheet, matter)] });
  }, sheet);
}

export function finish(sheet: Sheet, standings: Pick<Result, "seats" | "draw">): Sheet {
  const { reopened: _, ...table } = sheet.table;
  const { id = newId(), finished = Date.now() } = table.result ?? {};
  const { stake } = table;
  return { ...sheet, table: { ...table, result: { id, finished, ...standings, ...(stake && { stake }) } } };
}

export function setInput(sheet: Sheet, spot: Spot, name: string, value: Value | undefined): Sheet {
  return changeArea(sheet, spot, { inputs: put(areaOf(sheet, spot).inputs, name, value) });
}

export function setCards(sheet: Sheet, place: Place, cards: readonly Card[] | undefined): Sheet {
  return changeArea(sheet, place, { zones: put(areaOf(sheet, place).zones, place.zone, cards) });
}

export function addCard(sheet: Sheet, place: Place, card: Card): Sheet {
  return setCards(sheet, place, [...cardsAt(sheet, place), card]);
}

export function replaceCard(sheet: Sheet, place: Place, index: number, card: Card): Sheet {
  return setCards(sheet, place, cardsAt(sheet, place).with(index, card));
}

/** What is attached to a card goes with it. */
export function removeCard(sheet: Sheet, place: Place, index: number): Sheet {
  const kept = cardsAt(sheet, place).flatMap(({ on }, i) => (i === index || on?.host === index ? [] : i));
  return rearrange(sheet, place, kept);
}

/** Keeps the cards at these indexes, in this order. A choice follows its card; once that has gone it is -1, and is reported. */
export function rearrange(sheet: Sheet, place: Place, order: readonly number[]): Sheet {
  const cards = cardsAt(sheet, place);
  const kept = order
    .flatMap((index) => cards[index] ?? [])
    .map((card) => (card.on ? { ...card, on: { ...card.on, host: order.indexOf(card.on.host) } } : card));
  const next = setCards(sheet, place, kept);
  if (place.zone !== HAND) return next;

  const follow = (card: Card): Card => {
    if (!card.picks) return card;
    const picks = mapValues(card.picks, (picked) => picked.map((i) => order.indexOf(i)));
    return { ...card, picks };
  };
  const zones = mapValues(areaOf(next, place).zones, (zone) => zone.map(follow));
  return changeArea(next, place, { zones });
}
