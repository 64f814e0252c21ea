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
    for (const { seat, rules } of scores) {
      seat.rules.set(name, rules.at(-1)!.points);
      seat.total = checked(seat.total + seat.rules.get(name)!);
    }
  }
  return scores.map(({ seat, cards, rules }) => ({ total: seat.total, cards, rules }));
}

type Stage = "listed" | "scored" | "refused";

/** Those that read no score see the cards as listed, so they are judged on a table that has not been scored. */
function brokenAt(stage: Stage, table: Table, seat: Seat): string[] {
  const isMet = (text: string) => {
    const { otherSeats, scores } = readsOf(table.game, [text]);
    if ((table.lone && otherSeats) || scores === (stage === "listed")) return true;
    return stage !== "refused" && unlessRefused(() => run(text, { table, seat }));
  };
  return [...mapOf(table.game.file.requires)].filter(([, text]) => !isMet(text)).map(([name]) => name);
}

function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof TanteoError) return undefined;
    throw error;
  }
}

const inFileOrder = ({ game }: Table, names: string[]) =>
  Object.keys(game.file.requires ?? {}).filter((name) => names.includes(name));

/** `read` gives the lone hand afresh, as scoring it may be refused. */
export function brokenAlone(table: Table, read: () => Table): string[] {
  const listed = brokenAt("listed", table, table.seats[0]!);
  const scored = unlessRefused((again = read()) => (scoreSeats(again), brokenAt("scored", again, again.seats[0]!)));
  return inFileOrder(table, [...listed, ...(scored ?? brokenAt("refused", table, table.seats[0]!))]);
}

export function explainSeats(table: Table): SeatExplanation[] {
  const listed = table.seats.map((seat) => brokenAt("listed", table, seat));
  return scoreSeats(table).map((score, i) => ({
    ...score,
    broken: inFileOrder(table, [...listed[i]!, ...brokenAt("scored", table, table.seats[i]!)]),
  }));
}
