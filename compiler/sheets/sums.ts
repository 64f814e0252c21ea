// A row of sums under the cards would pass for one more card.
import type { Entry } from "./cells.js";
import type { Column } from "./columns.js";
import { hasSumLabel, isSumLabel } from "../parse/words.js";

export interface Candidate {
  readonly id: string;
  /** Without the id's. */
  readonly entries: readonly Entry[];
}

const isPlain = (id: string) => !/[\p{Lu}\s:]/u.test(id);

/** Follows a sheet's rows from the top, and tells which of them are sums. */
export class SumFinder {
  /** For each column: how many cards fill it, and the sum of their numbers, in all and since the last row of sums. */
  readonly #columns = new Map<Column, { filled: number; all: number; part: number }>();
  #cards = 0;
  #plainIds = 0;

  /** Numbers alone prove little, as 1, 2 and 3 show. It takes a label, or a row that looks unlike the cards. */
  isSum(row: Candidate, isLast: boolean): boolean {
    if (isLast && isSumLabel(row.id.replace(/[:.]$/, ""))) return true;
    const sums = row.entries.filter((entry) => this.#addsUp(entry)).length;
    if (sums === 0) return false;
    return hasSumLabel(row.id) || (sums === row.entries.length && this.#cards > 1 && this.#standsOut(row, isLast));
  }

  addCard({ id, entries }: Candidate): void {
    this.#cards++;
    if (isPlain(id)) this.#plainIds++;
    for (const { column, value } of entries) {
      const { filled = 0, all = 0, part = 0 } = this.#columns.get(column) ?? {};
      const number = typeof value === "number" ? value : 0;
      this.#columns.set(column, { filled: filled + 1, all: all + number, part: part + number });
    }
  }

  addSum(): void {
    for (const sums of this.#columns.values()) sums.part = 0;
  }

  #addsUp({ column, value }: Entry): boolean {
    const { all = 0, part = 0 } = this.#columns.get(column) ?? {};
    return typeof value === "number" && value !== 0 && [all, part].some((sum) => Math.abs(sum - value) < 0.005);
  }

  /** Its label is written unlike every id, or it is last and leaves out a column that every card fills. */
  #standsOut({ id, entries }: Candidate, isLast: boolean): boolean {
    if (this.#plainIds === this.#cards && !isPlain(id)) return true;
    const isLeftOut = (column: Column) => !entries.some((entry) => entry.column === column);
    return (
      isLast &&
      this.#cards > 2 &&
      [...this.#columns].some(([column, { filled }]) => filled === this.#cards && isLeftOut(column))
    );
  }
}
