// The four steps in order, the requirements, and the standings.
import type { Standing, Standings } from "../../runtime/api.js";
import { blank } from "./blank.js";
import { bonusTotal, cardTotal } from "./bonus.js";
import { clear } from "./clear.js";
import { run } from "./evaluate.js";
import { listOf, mapOf } from "./file.js";
import { readsOf } from "./reads.js";
import { scoringCards, sum, type Seat, type Table } from "./state.js";
import { transform } from "./transform.js";

export interface SeatScore {
  total: number;
  /** The hand in order, then each scoring zone. */
  cards: { id: string; total: number; blanked: boolean; points: number; types: string[] }[];
  rules: { name: string; points: number }[];
}

export function scoreSeats(table: Table): SeatScore[] {
  for (const step of [transform, clear, blank]) for (const seat of table.seats) step(table, seat);
  return table.seats.map((seat) => {
    const cards = scoringCards(table, seat).map((card) => ({
      id: card.printed.id,
      total: cardTotal(table, seat, card),
      blanked: card.blanked,
      points: Number(card.fields.get("points")),
      types: card.fields.get("types") as string[],
    }));
    const rules = [...table.game.rules].map(([name, rule]) => ({
      name,
      points: bonusTotal(rule, () => ({ table, seat })),
    }));
    return { total: sum([...cards.map((card) => card.total), ...rules.map((rule) => rule.points)]), cards, rules };
  });
}

/** Requirements see the cards as listed, so this takes a table that has not been scored. */
export function brokenBy(table: Table, seat: Seat): string[] {
  return [...mapOf(table.game.file.requires)]
    .filter(([, text]) => !(table.lone && readsOf(table.game, [text]).otherSeats) && !run(text, { table, seat }))
    .map(([name]) => name);
}

export function standings(table: Table): Standings {
  const { order = "highest", tieBreak } = table.game.file;
  const tieBreaks = listOf(tieBreak).map((entry) => (typeof entry === "string" ? { expr: entry } : entry));
  const signs = [order, ...tieBreaks.map((entry) => entry.order)].map((way) => (way === "lowest" ? -1 : 1));
  const totals = scoreSeats(table).map((score) => score.total);
  const figures = table.seats.map((seat, i) => [
    totals[i] ?? 0,
    ...tieBreaks.map(({ expr }) => Number(run(expr, { table, seat }))),
  ]);

  const indexes = [...table.seats.keys()];
  const sideOf = (i: number) => table.seats[i]?.team ?? i;
  const members = (side: string | number) => indexes.filter((i) => sideOf(i) === side);
  const figuresOf = (side: string | number) => signs.map((_, k) => sum(members(side).map((i) => figures[i]?.[k] ?? 0)));
  const lead = (a: number[], b: number[]) =>
    signs.map((sign, k) => sign * ((a[k] ?? 0) - (b[k] ?? 0))).find(Boolean) ?? 0;
  const sides = [...new Set(indexes.map(sideOf))];
  const rankOf = (side: string | number) =>
    1 + sides.filter((other) => lead(figuresOf(other), figuresOf(side)) > 0).length;
  const standing = (side: string | number, [total = 0, ...rest]: number[] = []): Standing => ({
    total,
    rank: rankOf(side),
    tieBreaks: rest,
  });

  return {
    totals,
    seats: table.seats.map(({ name, team }, i) => ({
      ...(name === undefined ? {} : { name }),
      ...(team === undefined ? {} : { team }),
      ...standing(sideOf(i), figures[i]),
    })),
    teams: sides
      .filter((side) => typeof side === "string")
      .map((team) => ({ ...standing(team, figuresOf(team)), team, seats: members(team) })),
    winners: indexes.filter((i) => rankOf(sideOf(i)) === 1),
    draw: sides.filter((side) => rankOf(side) === 1).length > 1,
  };
}
