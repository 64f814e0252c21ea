// The steps in order, and the requirements.
import { TanteoError } from "../../runtime/error.js";
import { blank, blankLate } from "./blank.js";
import { bonusTotal, cardTotal } from "./bonus.js";
import { clear } from "./clear.js";
import { run } from "./evaluate.js";
import { mapOf } from "./file.js";
import { readsOf } from "./reads.js";
import { checked, scoringCards, sum, type Card, type Seat, type Table } from "./state.js";
import { changeLate, transform } from "./transform.js";

export interface SeatScore {
  total: number;
  /** The hand in order, then each scoring zone. */
  cards: ReturnType<typeof outline>[];
  rules: { name: string; points: number }[];
}

export type SeatExplanation = SeatScore & { broken: string[] };

const outline = ({ printed, total, blanked, fields, place }: Card) => ({
  id: printed.id,
  total,
  blanked,
  points: Number(fields.get("points")),
  types: fields.get("types") as string[],
  fields,
  host: place.host?.place.index,
  slot: place.slot,
  at: place.cell,
});

/** Everything before the bonus step. None of it reads what other seats make of their cards. */
export function settleSeat(table: Table, seat: Seat): void {
  for (const step of [transform, clear, blank, changeLate, blankLate]) step(table, seat);
}

export function scoreSeats(table: Table): SeatScore[] {
  const { game, seats } = table;
  for (const seat of seats) settleSeat(table, seat);
  const scores = seats.map((seat) => {
    const cards = scoringCards(table, seat);
    for (const card of cards) card.total = cardTotal(table, seat, card);
    seat.total = sum(cards.map((card) => card.total));
    return { seat, cards: cards.map(outline), rules: [] as SeatScore["rules"] };
  });
  for (const [name, rule] of game.rules) {
    for (const { seat, rules } of scores) rules.push({ name, points: bonusTotal(rule, () => ({ table, seat })) });
    for (const { seat, rules } of scores) seat.total = checked(seat.total + (rules.at(-1)?.points ?? 0));
  }
  return scores.map(({ seat, cards, rules }) => ({ total: seat.total, cards, rules }));
}

/** Requirements see the cards as listed, so this takes a table that has not been scored. */
export function brokenBy(table: Table, seat: Seat): string[] {
  const isMet = (text: string) => {
    try {
      return (table.lone && readsOf(table.game, [text]).otherSeats) || run(text, { table, seat });
    } catch (error) {
      if (error instanceof TanteoError) return false;
      throw error;
    }
  };
  return [...mapOf(table.game.file.requires)].filter(([, text]) => !isMet(text)).map(([name]) => name);
}

export function explainSeats(table: Table): SeatExplanation[] {
  const broken = table.seats.map((seat) => brokenBy(table, seat));
  return scoreSeats(table).map((score, i) => ({ ...score, broken: broken[i] ?? [] }));
}
