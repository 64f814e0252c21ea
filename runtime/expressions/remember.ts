// Values that several rules ask for. Each is worked out when first needed, and holds until a card changes.
import { clock, type SeatState } from "../model/seat.js";

const MOST_SEATS = 16;

const zeros = (size: number): number[] => Array.from({ length: size }, () => 0);

export function oncePerSeat<Player extends SeatState, Value>(work: (seat: Player) => Value): (seat: Player) => Value {
  const versions = zeros(MOST_SEATS);
  const values = versions.map(() => undefined as Value);
  return (seat) => {
    const { index } = seat;
    if (versions[index] !== clock.version) {
      values[index] = work(seat);
      versions[index] = clock.version;
    }
    return values[index]!;
  };
}

/** For a value that also depends on a key from `low` to `high`. */
export function oncePerKey<Player extends SeatState, Value>(
  low: number,
  high: number,
  work: (key: number, seat: Player) => Value,
): (key: number, seat: Player) => Value {
  const versions: number[] = [];
  const values: Value[] = [];
  return (key, seat) => {
    const at = seat.index * (high - low + 1) + key - low;
    while (versions.length <= at) {
      versions.push(0);
      values.push(undefined as Value);
    }
    if (versions[at] !== clock.version) {
      values[at] = work(key, seat);
      versions[at] = clock.version;
    }
    return values[at]!;
  };
}

/** `count` adds to `counts[key - low]`, for keys from `low` to `high`. Any other key has a count of 0. */
export function countsByKey<Player extends SeatState>(
  low: number,
  high: number,
  count: (counts: Int32Array, seat: Player) => void,
): (key: number, seat: Player) => number {
  const versions = zeros(MOST_SEATS);
  const tables: Int32Array[] = [];
  const recount = (seat: Player): void => {
    while (tables.length <= seat.index) tables.push(new Int32Array(high - low + 1));
    const counts = tables[seat.index]!;
    // `fill` is a call, which pays only for many.
    if (counts.length > 32) counts.fill(0);
    else for (let i = 0; i < counts.length; i++) counts[i] = 0;
    count(counts, seat);
    versions[seat.index] = clock.version;
  };
  return (key, seat) => {
    if (versions[seat.index] !== clock.version) recount(seat);
    return key < low || key > high ? 0 : tables[seat.index]![key - low]!;
  };
}
