// A round that is being filled in is not judged yet. The scorer counts a blank as its default; this takes out the points
// and the warnings that only a blank gives, so that a bid can wait for its tricks.
import type { Explanation, Standings } from "../../runtime/api.js";
import { awaitedSeats, isConfirmed, WHOLE_SEAT, type Matter } from "./confirmed.js";
import { inputsOf, type GameInput } from "./game.js";
import { tableOf, type Deal } from "./hand.js";
import { givenValue, orderIn } from "./inputs.js";
import type { RoundScores, Scores } from "./scores.js";
import { sitsOut } from "./sheet.js";
import { otherValues } from "./trials.js";

/** The inputs that a seat has neither given nor confirmed. */
export function blanksOf({ game, sheet, round }: Deal, owner: number): GameInput[] {
  const isLeft = (key: string): boolean => isConfirmed(sheet, { owner, round, key });
  if (sitsOut(sheet, owner, round) || isLeft(WHOLE_SEAT)) return [];
  return inputsOf(game, false).filter(
    (input) => givenValue(sheet, { owner, round }, input) === undefined && !isLeft(input.name),
  );
}

/** Whether filling in one blank would meet a requirement that the seat breaks. */
export function canMend(
  deal: Deal,
  { seats }: RoundScores,
  blanks: readonly GameInput[][],
  seat: number,
  name: string,
): boolean {
  const { game, sheet } = deal;
  const reader = game.game.readers?.requires.find((each) => each.name === name);
  const playing = [...seats.keys()].filter((i) => !seats[i]?.out);
  const table = tableOf(sheet, seats);
  function meets(owner: number, given: object): boolean {
    const tried = playing.map((i) => ({ cards: [], ...seats[i]?.seat, ...(i === owner && given) }));
    try {
      return !game.explainTable({ ...table, seats: tried }).seats[playing.indexOf(seat)]?.broken.includes(name);
    } catch {
      return false;
    }
  }
  return !!reader?.inputs.some((key) => {
    const blankOf = (owner: number): GameInput | undefined => blanks[owner]?.find((input) => input.name === key);
    // One other seat stands for all, so that a large table costs no more than a small one.
    const other = reader.seats ? playing.filter((i) => i !== seat && blankOf(i)).slice(0, 1) : [];
    return [seat, ...other].some((owner) => {
      const input = blankOf(owner);
      return input && otherValues(input, deal, owner).some((value) => meets(owner, { [key]: value }));
    });
  });
}

/** The round without what is premature, and the blanks that its points wait for. */
function holdBack(deal: Deal, scored: RoundScores, holdsPoints: boolean): [RoundScores, Matter[]] {
  const { game, sheet, round } = deal;
  const blanks = sheet.seats.map((_, seat) => blanksOf(deal, seat));
  const late = awaitedSeats(sheet, round);
  const awaited: Matter[] = [];
  function settle(explanation: Explanation, owner: number): Explanation {
    const isBlank = (key: string): boolean => !!blanks[owner]?.some(({ name }) => name === key);
    const rules = explanation.rules.filter((line) => {
      const reader = holdsPoints && game.game.readers?.rules.find(({ name }) => name === line.name);
      if (!reader || reader.cards || reader.inputs.length === 0) return true;
      const isUnbegun = reader.inputs.every(isBlank);
      const keys = reader.compared?.filter(isBlank) ?? (isUnbegun && line.points !== 0 ? reader.inputs : []);
      awaited.push(...keys.map((key) => ({ owner, round, key })));
      return keys.length === 0 && !isUnbegun && !(reader.seats && late.length > 0);
    });
    const held = explanation.rules.reduce((sum, line) => sum + (rules.includes(line) ? 0 : line.points), 0);
    // A seat with nothing in it is told of nothing, so it need not be tried.
    const broken = explanation.broken.filter(
      (name) => !late.includes(owner) && !canMend(deal, scored, blanks, owner, name),
    );
    return { ...explanation, rules, broken, total: explanation.total - held };
  }
  const seats = scored.seats.map((score, seat) =>
    score.explanation ? { ...score, explanation: settle(score.explanation, seat) } : score,
  );
  return [{ ...scored, seats }, awaited];
}

/** Ranks by the totals alone, since a tie-break is for the end. An outright win stands whatever they are. */
function withTotals({ game, sheet, round }: Deal, standings: Standings, totals: readonly number[]): Standings {
  const sign = orderIn(game, sheet, round) === "lowest" ? -1 : 1;
  const sideOf = (seat: number): readonly number[] =>
    standings.teams.find(({ seats }) => seats.includes(seat))?.seats ?? [seat];
  const worth = (seat: number): number => sign * sideOf(seat).reduce((sum, i) => sum + (totals[i] ?? 0), 0);
  const plays = (seat: number): boolean => sideOf(seat).some((i) => !sitsOut(sheet, i, round));
  const beats = (one: number, other: number): boolean =>
    plays(one) === plays(other) ? worth(one) > worth(other) : plays(one);
  const sides = [...totals.keys()].filter((seat) => sideOf(seat)[0] === seat);
  const isWon = standings.seats.some(({ wins }) => wins?.length);
  const seats = standings.seats.map((standing, seat) => ({
    ...standing,
    total: totals[seat] ?? 0,
    tieBreaks: [],
    rank: isWon ? standing.rank : 1 + sides.filter((other) => beats(other, seat)).length,
  }));
  return { ...standings, totals, seats };
}

/** Points are held back only where the page shows which are missing, that is on paper. */
export function provisional({ game, deck, sheet }: Omit<Deal, "round">, counted: Scores, onPaper: boolean): Scores {
  if (sheet.table.result || !game.game.readers) return counted;
  const last = counted.played - 1;
  const settled = counted.rounds.map((scored, round): [RoundScores, Matter[]] =>
    round < last ? [scored, []] : holdBack({ game, deck, sheet, round }, scored, onPaper),
  );
  const rounds = settled.map(([scored]) => scored);
  const totalIn = (scored: readonly RoundScores[], seat: number): number =>
    scored[last]?.seats[seat]?.explanation?.total ?? 0;
  const { standings } = counted;
  const totals = standings?.totals.map((total, seat) => total - totalIn(counted.rounds, seat) + totalIn(rounds, seat));
  const differs = standings && totals && String(totals) !== String(standings.totals);
  return {
    ...counted,
    rounds,
    standings: differs ? withTotals({ game, deck, sheet, round: last }, standings, totals) : standings,
    unsettled: { counted, awaited: settled.flatMap(([, awaited]) => awaited) },
  };
}
