// Undo and redo for one sheet. Its states share all that an edit left alone, so none need be forgotten.
import { changeLocal } from "../model/edits.js";
import { same } from "../model/same.js";
import { isOver, type Seat, type Sheet } from "../model/sheet.js";

const orderOf = ({ seats }: Sheet): string[] => seats.map(({ id }) => id);
const seatOf = ({ seats }: Sheet, id: string): Seat | undefined => seats.find((seat) => seat.id === id);

function sameEntries(a: Sheet, b: Sheet): boolean {
  return same(a.table, b.table) && a.seats.length === b.seats.length && a.seats.every((s, i) => same(s, b.seats[i]));
}

/** Gives an earlier state of a sheet the parts that someone else has since changed. */
function carrier(from: Sheet, to: Sheet): (earlier: Sheet) => Sheet {
  const changed = new Map(to.seats.filter((seat) => !same(seat, seatOf(from, seat.id))).map((seat) => [seat.id, seat]));
  const sameTable = same(from.table, to.table);
  const sameOrder = same(orderOf(from), orderOf(to));
  return (earlier) => {
    // Going back to before a seat was added must not take away what another has entered in it.
    const keepsSeats = sameOrder && [...changed.keys()].every((id) => seatOf(earlier, id));
    return {
      ...earlier,
      table: (sameTable ? earlier : to).table,
      seats: (keepsSeats ? earlier : to).seats.map((seat) => changed.get(seat.id) ?? seatOf(earlier, seat.id) ?? seat),
    };
  };
}

export class Trail {
  #past: Sheet[] = [];
  #future: Sheet[] = [];
  #run: string | undefined;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Keeps the state before an edit. */
  note(sheet: Sheet, run: string | undefined): void {
    if (!run || run !== this.#run || !this.canUndo) this.#past.push(sheet);
    this.#run = run;
    this.#future = [];
  }

  back(now: Sheet): Sheet | undefined {
    return this.#travel(now, this.#past, this.#future);
  }

  forward(now: Sheet): Sheet | undefined {
    return this.#travel(now, this.#future, this.#past);
  }

  /**
   * Someone else has changed the sheet. Steps that then change nothing are dropped. Nor is there a way back to a verdict
   * that was given on other cards, or to seats whose rounds the table no longer numbers in that way.
   */
  rebase(from: Sheet, to: Sheet): void {
    if (sameEntries(from, to)) return;
    const carry = carrier(from, to);
    function isLost(state: Sheet): boolean {
      const { table, seats } = carry(state);
      const judged = table === state.table ? state : to;
      return (isOver(judged) && !same(judged.seats, seats)) || !same(state.table.dropped, table.dropped);
    }
    const carried = (states: readonly Sheet[]): Sheet[] =>
      states
        .slice(states.findLastIndex(isLost) + 1)
        .map(carry)
        .filter((state, i, all) => !sameEntries(state, all[i + 1] ?? to));
    this.#past = carried(this.#past);
    this.#future = carried(this.#future);
  }

  #travel(now: Sheet, from: Sheet[], to: Sheet[]): Sheet | undefined {
    const state = from.pop();
    if (!state) return undefined;
    to.push(now);
    this.#run = undefined;
    const next = { ...now, table: state.table, seats: state.seats };
    const { result } = now.table;
    if (!result || result.id === state.table.result?.id) return next;
    return changeLocal(next, { withdrawn: [...(now.local?.withdrawn ?? []), result.id] });
  }
}
