// A row of sums under the cards would pass for one more card.
import { hasSumLabel, isSumLabel } from "../parse/words.js";
import type { Entry } from "./cells.js";
import type { Column } from "./columns.js";

const isPlain = (id: string) => !/[\p{Lu}\s:]/u.test(id);

/** Give the result a sheet's rows from the top, without the cells of their ids. It tells which of them are sums. */
export function sumFinder(): (id: string, entries: readonly Entry[], isLast: boolean) => boolean {
  /** For each column: how many cards fill it, and the sum of their numbers, in all and since the last row of sums. */
  const columns = new Map<Column, { filled: number; all: number; part: number }>();
  let cards = 0;
  let idsArePlain = true;

  function addsUp({ column, value }: Entry): boolean {
    const { all = 0, part = 0 } = columns.get(column) ?? {};
    return typeof value === "number" && value !== 0 && [all, part].some((sum) => Math.abs(sum - value) < 0.005);
  }

  /** Numbers alone prove little, as 1, 2 and 3 show. It takes a label, or a row that looks unlike the cards. */
  function isSum(id: string, entries: readonly Entry[], isLast: boolean): boolean {
    if (isLast && isSumLabel(id.replace(/[:.]$/, ""))) return true;
    if (!entries.some(addsUp)) return false;
    if (hasSumLabel(id)) return true;
    if (cards < 2 || !entries.every(addsUp)) return false;
    // Its label is written unlike every id, or it is last and leaves out a column that every card fills.
    if (idsArePlain && !isPlain(id)) return true;
    const own = new Set(entries.map(({ column }) => column));
    return isLast && cards > 2 && [...columns].some(([column, { filled }]) => filled === cards && !own.has(column));
  }

  return (id, entries, isLast) => {
    if (isSum(id, entries, isLast)) {
      for (const sums of columns.values()) sums.part = 0;
      return true;
    }
    cards++;
    idsArePlain &&= isPlain(id);
    for (const { column, value } of entries) {
      const { filled = 0, all = 0, part = 0 } = columns.get(column) ?? {};
      const number = typeof value === "number" ? value : 0;
      columns.set(column, { filled: filled + 1, all: all + number, part: part + number });
    }
    return false;
  };
}
