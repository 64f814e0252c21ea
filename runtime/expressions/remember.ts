// Values that several rules ask for. Each is worked out when first needed, and holds until a card changes.
import { MAX_SEATS } from "../limits.js";
import { clock, type SeatState } from "../model/seat.js";

/** A position sets this, to say that a seat has not changed since a version. */
export const memory: { holds?: (seat: SeatState, version: number) => boolean } = {};

/** `isOwn` says that the value reads no other seat. */
export function oncePerSeat<Player extends SeatState, Value>(
  work: (seat: Player) => Value,
  isOwn?: boolean,
): (seat: Player) => Value {
  const versions = Array<number>(MAX_SEATS).fill(0);
  const values = Array<Value>(MAX_SEATS);
  return (seat) => {
    const { index } = seat;
    if (versions[index] !== clock.version && !(isOwn && memory.holds?.(seat, versions[index]!))) {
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
  isOwn?: boolean,
): (key: number, seat: Player) => Value {
  const versions: number[] = [];
  const values: Value[] = [];
  return (key, seat) => {
    const at = seat.index * (high - low + 1) + key - low;
    while (versions.length <= at) {
      versions.push(0);
      values.push(undefined as Value);
    }
    if (versions[at] !== clock.version && !(isOwn && memory.holds?.(seat, versions[at]!))) {
      values[at] = work(key, seat);
      versions[at] = clock.version;
    }
    return values[at]!;
  };
}
