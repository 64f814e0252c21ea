// What was not entered is not known to be 0. This finds what is worth asking about: whatever was left blank and could
// change the result. A list that always shows is not read, so what the table has once confirmed as blank is passed over
// in later rounds, unless the sheet shows that it is usually filled in.
import { confirm, isConfirmed } from "./confirmed.js";
import { entriesOf, type Edit, type Entry } from "./entries.js";
import type { Deal } from "./hand.js";
import { resultOf, scoreSheet, type Scores } from "./scores.js";
import { mayChange, type Part, type Sheet } from "./sheet.js";

/** Whether most have filled it in so far, or it is the first round in which nobody has. `rounds` end with this one. */
function isUsual(topic: string, rounds: readonly (readonly Entry[])[]): boolean {
  const byRound = rounds.map((entries) => entries.filter((entry) => entry.topic === topic));
  const all = byRound.flat();
  if (2 * all.filter(({ given }) => given).length > all.length) return true;
  const isSeatMissing = rounds.at(-1)?.some(({ subject }) => !subject);
  return !isSeatMissing && byRound.findIndex((entries) => !entries.some(({ given }) => given)) === rounds.length - 1;
}

/** Those of one round's blanks that could change the result of the first `count` rounds. */
function thatMatter({ game, deck, sheet, round }: Deal, count: number, blanks: readonly Entry[]): Entry[] {
  const cut = <T extends Part>(part: T): T => ({ ...part, rounds: part.rounds.slice(0, count) });
  function outcomeOf(...edits: readonly Edit[]): { figures: string | undefined; broken: number } {
    const tried = edits.reduce<Sheet>((next, edit) => edit(next), {
      ...sheet,
      table: cut(sheet.table),
      seats: sheet.seats.map(cut),
    });
    const scores = scoreSheet(game, deck, tried);
    const totals = scores.rounds.map(({ seats }) => seats.map(({ explanation }) => explanation?.total));
    const result = resultOf(tried, scores) ?? (totals.flat().includes(undefined) ? undefined : {});
    return {
      figures: result && JSON.stringify([result, totals, scores.over]),
      broken: scores.rounds[round]?.seats.flatMap(({ explanation }) => explanation?.broken ?? []).length ?? 0,
    };
  }
  if (blanks.length === 0) return [];
  const now = outcomeOf();
  // A value that breaks a requirement is not one that was forgotten, as a second player who ended the round is not.
  function changes(...edits: readonly Edit[]): boolean {
    const then = now.figures === undefined ? now : outcomeOf(...edits);
    return then.figures === undefined || (then.figures !== now.figures && then.broken <= now.broken);
  }
  const idle = blanks.filter(({ fills }) => fills && !fills.some((fill) => changes(fill)));
  // Two values that are multiplied matter only together.
  const together = (owner: Entry["owner"]): boolean => {
    const fills = idle.flatMap((entry) => (entry.owner === owner ? (entry.fills?.[0] ?? []) : []));
    return fills.length > 1 && changes(...fills);
  };
  const owners = [...new Set(idle.map(({ owner }) => owner))].filter(together);
  return blanks.filter((entry) => !idle.includes(entry) || (owners.includes(entry.owner) && !!entry.fills?.length));
}

/** What this device is to ask about in the rounds from `first` to `last`. */
export function unentered(deal: Deal, scores: Scores, first: number, last: number): Entry[] {
  const { sheet } = deal;
  const rounds = scores.rounds.slice(0, last + 1).map(({ seats }, round) => entriesOf({ ...deal, round }, seats));
  const waived = new Set<string | undefined>();
  return rounds.flatMap((entries, round) => {
    const blanks = entries.filter(({ given }) => !given);
    const confirmed = blanks.filter((entry) => isConfirmed(sheet, entry));
    const isRare = ({ topic }: Entry): boolean =>
      topic !== undefined && waived.has(topic) && !isUsual(topic, rounds.slice(0, round + 1));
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
  const declined = entriesOf(deal, seats).filter(
    ({ owner, given, subject }) =>
      !given &&
      (owner === seat || owner === "shared") &&
      mayChange(sheet, owner) &&
      subject &&
      "question" in subject &&
      "legal" in subject.question,
  );
  return confirm(sheet, declined);
}
