// Reading the keys of a card's entry, of a hand or of a table, and saying where a fault lies.
import { fail, type Path, show, showAll, TanteoError } from "../error.js";
import { type Card, type Key, spareCardOf } from "../model/card.js";
import type { Given, SeatState } from "../model/seat.js";

export const NOTHING: Given = {};

export function isRecord(value: unknown): value is Given {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Every key has one shape, which keeps the engine's look-ups quick. */
export function defineKey(name: string, read: Key["read"], missing?: Key["missing"], about?: unknown): Key {
  return { name, read, missing, about, isStray: false, met: 0 } as Key;
}

/** Work for every hand that holds a card. It is a key that no entry can give. */
export const demand = (missing: NonNullable<Key["missing"]>): Key =>
  defineKey("", () => refuseKey("", ["id"]), missing);

export function refuseKey(name: string, known: readonly string[], path?: Path): never {
  const allowed = [...new Set(known)].filter(Boolean);
  const hint = name === "seats" && known[0] === "cards" ? " A table goes to scoreTable()." : "";
  fail("unknown-key", `Unknown key ${show(name)}. Here the keys are ${showAll(allowed)}.${hint}`, name, path, {
    allowed,
  });
}

interface Faults {
  report(error: TanteoError): void;
  /** Gives a card with no name or fields. It is there once `report` has been replaced. */
  standIn?(seat: SeatState, position: number): Card;
  /** How many keys have been read. */
  readings: number;
}

/** Where a fault goes. */
export const faults: Faults = {
  report(error) {
    throw error;
  },
  readings: 0,
};

/** Does the work with each fault going to `report`, and reads on past those that it does not throw. */
export function readingOn<Result>(report: Faults["report"], work: () => Result): Result {
  const before = faults.report;
  faults.standIn = ({ game }, position) => Object.assign(spareCardOf(game), { position });
  faults.report = report;
  try {
    return work();
  } finally {
    faults.report = before;
  }
}

/** Reports what was caught while reading the value at `path`. An error that knows its whole path is passed on. */
export function reportAt(caught: unknown, seat: SeatState, path: Path): void {
  if (!(caught instanceof TanteoError) || located.has(caught)) throw caught;
  located.add(caught);
  caught.path = [...path, ...caught.path];
  seat.locate?.(caught);
  faults.report(caught);
}

const located = new WeakSet<TanteoError>();

export const zoneOf = (seat: SeatState, card: Card): number =>
  seat.zones.findIndex((cards) => cards[card.position] === card);

export const pathOfZone = (seat: SeatState, zone: number): Path => (seat.given || zone ? [seat.game.zones[zone]!] : []);

export function pathOfCard(seat: SeatState, card: Card): Path {
  // A hand that is too long is not laid out, though `validate` has read its cards.
  const zone = Math.max(zoneOf(seat, card), 0);
  return [...pathOfZone(seat, zone), ...((zone === 0 && seat.game.board?.pathOf(card)) || [card.position])];
}

/** In place of a count of keys: `for … in` meets them all. */
const ALL_LISTED = Infinity;

/** For `countKeys`, where the keys are so many that it is quicker to ask whether the object hides any. */
export function countUnlessListed(given: Given): number {
  const own = Object.getPrototypeOf(given) === Object.prototype ? Object.getOwnPropertyNames(given).length : 0;
  return own > 0 && own === Object.keys(given).length ? ALL_LISTED : -Infinity;
}

/**
 * Reads every key of `given` but the two that the caller has read. `card` is the one whose entry this is. `count` is
 * how many of `keys` it has, or negative if that is not known.
 */
export function readKeys(
  seat: SeatState,
  card: Card | undefined,
  keys: readonly Key[],
  given: Given,
  known: string,
  alsoKnown: string,
  count: number,
): void {
  const reading = ++faults.readings;
  for (const name in given) {
    if (name === known || name === alsoKnown) continue;
    const value = given[name];
    if (value === undefined) continue;
    try {
      let i = 0;
      while (i < keys.length && keys[i]!.name !== name) i++;
      const key = keys[i] ?? refuseKey(name, [known, alsoKnown, ...keys.map((one) => one.name)]);
      key.met = reading;
      count--;
      key.read(seat, card!, value);
    } catch (caught) {
      reportKey(caught, seat, card, [name.slice(0, 200)]);
    }
  }
  if (count === 0 || count === ALL_LISTED) return;
  // The rest are left out, or else `for … in` has missed them, as it does the getters of a class.
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i]!;
    if (key.isStray && given.constructor === Object) return;
    if (key.met === reading || key.name === alsoKnown) continue;
    try {
      const value = key.name ? given[key.name] : undefined;
      if (value === undefined) key.missing?.(seat, card!);
      else key.read(seat, card!, value);
    } catch (caught) {
      reportKey(caught, seat, card, key.name ? [key.name] : []);
    }
  }
}

/** Reports a fault in a key of this card's entry, or else of the seat. */
function reportKey(caught: unknown, seat: SeatState, card: Card | undefined, key: Path): void {
  reportAt(caught, seat, [...(card ? pathOfCard(seat, card) : []), ...key]);
}
