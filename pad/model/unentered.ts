// What was not entered is not known to be 0. This finds what is worth asking about: whatever was left blank and could
// change the result. A list that always shows is not read, so what may be rare is passed over once the table has
// confirmed it as blank, unless the sheet shows that it is usually filled in. Nothing is passed over before that.
import { awaitedSeats, isConfirmed, type Matter } from "./confirmed.js";
import { addCard, changeArea, confirm, setInput } from "./edits.js";
import { fillablesOf, type Edit, type Fillable } from "./fillable.js";
import { isExtra } from "./form.js";
import type { Game } from "./game.js";
import type { Deal } from "./hand.js";
import { resultOf, scoreSheet, type Scores, type SeatScore } from "./scores.js";
import { mayChange, type Part, type Sheet } from "./sheet.js";

/** An ordinary number or option is not: that it was 0 in one round says nothing about the next. */
function mayBeRare(game: Game, { subject }: Fillable): boolean {
  const asked = subject && "question" in subject ? subject.question : subject;
  return !asked || !("input" in asked) || asked.input.type === "boolean" || isExtra(game, asked.input);
}

const isMost = (all: readonly unknown[]): boolean => 2 * all.filter(Boolean).length > all.length;

/**
 * Whether a blank is more likely forgotten than 0: most have filled it in so far, most rounds have it but not this one,
 * or it has been given in every round, and by several at once. `rounds` end with this one, and `early` says that others
 * may yet give it.
 */
function isUsual(topic: string, rounds: readonly (readonly Fillable[])[], early: boolean): boolean {
  const byRound = rounds.map((entries) => entries.flatMap((entry) => (entry.topic === topic ? entry.given : [])));
  const givers = byRound.map((given) => given.filter(Boolean).length);
  const before = givers.slice(0, -1);
  if (isMost(byRound.flat()) || (isMost(before) && givers.at(-1) === 0 && !early)) return true;
  return !before.includes(0) && givers.some((count) => count > 1);
}

/** The best choices hold for the hand that they were sought for, which its size and its total stand for. */
function asDeclined(choice: Fillable, seats: readonly SeatScore[]): Matter {
  const hands = choice.owner === "shared" ? seats : seats.slice(choice.owner, choice.owner + 1);
  const state = hands.flatMap(({ rows, explanation }) => [rows.length, explanation?.total]);
  return { ...choice, key: [choice.key, ...state].join(" ") };
}

/** A guest enters a seat while the others still do, so what the table lacks may be yet to come. */
export function isEarly(sheet: Sheet, round: number): boolean {
  return !mayChange(sheet, "shared") && awaitedSeats(sheet, round).length > 0;
}

/** Those of one round's blanks that could change the result of the first `count` rounds. */
function thatMatter({ game, deck, sheet, round }: Deal, count: number, blanks: readonly Fillable[]): Fillable[] {
  const cut = <T extends Part>(part: T): T => ({ ...part, rounds: part.rounds.slice(0, count) });
  function outcomeOf(...edits: readonly Edit[]): { figures: string | undefined; broken: string[]; losers?: number[] } {
    const tried = edits.reduce<Sheet>((next, edit) => edit(next), {
      ...sheet,
      table: cut(sheet.table),
      seats: sheet.seats.map(cut),
    });
    const scores = scoreSheet(game, deck, tried);
    const totals = scores.rounds.map(({ seats }) => seats.map(({ explanation }) => explanation?.total));
    const result = resultOf(tried, scores) ?? (totals.flat().includes(undefined) ? undefined : {});
    // Once somebody has won outright, points count only for the places of the others.
    const seats = scores.standings?.seats ?? [];
    const outright = seats.some(({ wins }) => wins?.length);
    return {
      figures: result && JSON.stringify(outright ? seats.map(({ rank }) => rank) : [result, totals, scores.over]),
      ...(outright && { losers: seats.flatMap(({ wins }, seat) => (wins?.length ? [] : seat)) }),
      broken: (scores.rounds[round]?.seats ?? []).flatMap(
        ({ explanation }, seat) => explanation?.broken.map((name) => `${seat} ${name}`) ?? [],
      ),
    };
  }
  if (blanks.length === 0) return [];
  const now = outcomeOf();
  // A value that breaks a requirement is not one that was forgotten, as a second player who ended the round is not.
  function changes(...edits: readonly Edit[]): boolean {
    const then = now.figures === undefined ? now : outcomeOf(...edits);
    const breaksNothing = then.broken.every((one) => now.broken.includes(one));
    return breaksNothing && (then.figures === undefined || then.figures !== now.figures);
  }
  // Nor are cards forgotten if a value stands in for them, so that a card breaks a requirement only beside that value.
  function isReplaced({ owner, subject }: Fillable): boolean {
    if (!subject || !("zone" in subject)) return false;
    const card = [...deck.cards.values()].find(({ zones }) => zones.includes(subject.zone));
    if (!card) return false;
    const add: Edit = (next) => addCard(next, { owner, round, zone: subject.zone }, { id: card.id });
    const broken = outcomeOf(add).broken.filter((one) => !now.broken.includes(one));
    const bare = broken.length > 0 && outcomeOf((next) => changeArea(next, { owner, round }, { inputs: {} }), add);
    return bare && bare.figures !== undefined && broken.some((one) => !bare.broken.includes(one));
  }
  // The only seat that has not won outright is last, whatever it has.
  const isLast = ({ owner, subject }: Fillable): boolean =>
    !subject && now.losers?.length === 1 && now.losers[0] === owner;
  const idle = blanks.filter((entry) =>
    entry.fills ? !entry.fills.some((fill) => changes(fill)) : isLast(entry) || isReplaced(entry),
  );
  // Two values that are multiplied matter only together.
  const together = (owner: Fillable["owner"]): boolean => {
    const fills = idle.flatMap((entry) => (entry.owner === owner ? (entry.fills?.[0] ?? []) : []));
    return fills.length > 1 && changes(...fills);
  };
  const owners = [...new Set(idle.map(({ owner }) => owner))].filter(together);
  return blanks.filter((entry) => !idle.includes(entry) || (owners.includes(entry.owner) && !!entry.fills?.length));
}

/** What this device is to ask about in the rounds from `first` to `last`. */
export function unentered(deal: Deal, scores: Scores, first: number, last: number): Fillable[] {
  const { sheet } = deal;
  const rounds = scores.rounds.slice(0, last + 1).map(({ seats }, round) => fillablesOf({ ...deal, round }, seats));
  const waived = new Set<string | undefined>();
  return rounds.flatMap((entries, round) => {
    const blanks = entries.filter(({ given }) => !given);
    const seats = scores.rounds[round]?.seats ?? [];
    const confirmed = blanks.filter(
      (entry) => isConfirmed(sheet, entry) || isConfirmed(sheet, asDeclined(entry, seats)),
    );
    const soFar = rounds.slice(0, round + 1);
    const isRare = (entry: Fillable): boolean =>
      entry.topic !== undefined &&
      waived.has(entry.topic) &&
      mayBeRare(deal.game, entry) &&
      !isUsual(entry.topic, soFar, isEarly(sheet, round));
    const open = blanks.filter(
      (entry) => round >= first && mayChange(sheet, entry.owner) && !confirmed.includes(entry) && !isRare(entry),
    );
    const asked = thatMatter({ ...deal, round }, last + 1, open);
    for (const { topic } of [...confirmed, ...asked]) waived.add(topic);
    return asked;
  });
}

/** A choice that the optimiser has left open is made: it is best declined. */
export function withDeclined(deal: Deal, seat: number): Sheet {
  const { game, deck, sheet, round } = deal;
  const seats = scoreSheet(game, deck, sheet, round + 1).rounds[round]?.seats ?? [];
  const declined = fillablesOf(deal, seats).filter(
    ({ owner, given, subject }) =>
      !given &&
      (owner === seat || owner === "shared") &&
      mayChange(sheet, owner) &&
      subject &&
      "question" in subject &&
      "legal" in subject.question,
  );
  return confirm(
    sheet,
    declined.map((choice) => asDeclined(choice, seats)),
  );
}

/** The input that would meet a requirement which the seat breaks, if it had another value or none. */
export function inputThatMends(deal: Deal, seat: number, requirement: string): string | undefined {
  const { game, deck, sheet, round } = deal;
  const seatsOf = (tried: Sheet): readonly SeatScore[] =>
    scoreSheet(game, deck, tried, round + 1).rounds[round]?.seats ?? [];
  const mends = (edit: Edit): boolean =>
    seatsOf(edit(sheet))[seat]?.explanation?.broken.includes(requirement) === false;
  // What was left blank is likelier to be at fault than what was given.
  const blanksFirst = fillablesOf(deal, seatsOf(sheet)).sort((a, b) => Number(a.given) - Number(b.given));
  return blanksFirst.find(({ owner, key, subject, fills = [] }) => {
    const clear: Edit = (now) => setInput(now, { owner, round }, key, undefined);
    return (owner === seat || owner === "shared") && subject && "input" in subject && [clear, ...fills].some(mends);
  })?.key;
}
