// A table, or the rounds of a game, for people: each seat's sheet, and then who leads.
import type { AnyRound, Ranked, RoundsStandings, Standings, TableExplanation } from "../../runtime/api.js";
import type { Display } from "../../runtime/display.js";
import type { GameModule } from "../games/load.js";
import { isRecord, isRounds, isTable, type Given } from "../hands/given.js";
import { columns } from "./columns.js";
import { scoreSheet } from "./sheet.js";
import { safe } from "./terminal.js";
import { seatName, wordingOf, type Wording } from "./wording.js";

function standingsSheet(
  standings: Standings | RoundsStandings,
  say: Wording,
  tables: readonly AnyRound[] = [],
): string {
  const { seats, teams, draw } = standings;
  const { rounds, over } = "rounds" in standings ? standings : { rounds: [], over: true };
  const brokenBy = (indexes: readonly number[]) => {
    const broken = [standings, ...rounds].flatMap((each) => indexes.flatMap((i) => each.seats[i]?.broken ?? []));
    return [...new Set(broken)].map(say.text).join("; ");
  };
  const wonBy = (indexes: readonly number[]) =>
    [...new Set(indexes.flatMap((i) => seats[i]?.wins ?? []))].map(say.text).join("; ");
  const notes = [
    { heading: "Wins by", of: wonBy },
    { heading: "Broken requirements", of: brokenBy },
  ].filter(({ of }) => of([...seats.keys()]) !== "");
  const row = (rank: string, name: string, { total, tieBreaks }: Ranked, indexes: readonly number[]) => {
    const byRound = rounds.map(({ totals }, round) =>
      indexes.every((i) => tables[round]?.seats[i] === null)
        ? "-"
        : indexes.reduce((sum, i) => sum + (totals[i] ?? 0), 0),
    );
    const figures = [...byRound, total, ...tieBreaks].map(String);
    return [rank, name, ...figures, ...notes.map(({ of }) => of(indexes))];
  };
  const members = (indexes: readonly number[]) =>
    seats.flatMap((seat, i) => (indexes.includes(i) ? [row("", `  ${seatName(seats, i)}`, seat, [i])] : []));
  const sides = [
    ...teams.map((team) => ({ side: team, name: team.team, indexes: team.seats, below: members(team.seats) })),
    ...seats.flatMap((side, i) =>
      teams.some((team) => team.seats.includes(i)) ? [] : { side, name: seatName(seats, i), indexes: [i], below: [] },
    ),
  ].sort((a, b) => a.side.rank - b.side.rank);

  const figures = [
    ...rounds.map((_, i) => `Round ${i + 1}`),
    "Total",
    ...say.game.tieBreaks.map(({ text }, i) => (text === undefined ? `Tie-break ${i + 1}` : say.text(text))),
  ];
  const rows = [
    ["Rank", "Player", ...figures, ...notes.map(({ heading }) => heading)],
    null,
    ...sides.flatMap(({ side, name, indexes, below }) => [row(String(side.rank), name, side, indexes), ...below]),
  ];
  const sheet = columns(
    ["right", "left", ...figures.map(() => "right" as const), ...notes.map(() => "left" as const)],
    rows,
  );
  const winners = sides
    .filter(({ side }) => side.rank === 1)
    .map(({ name, indexes }) => (brokenBy(indexes) === "" ? name : `${name} (breaks a requirement)`));
  const verdict = over ? (draw ? "Draw" : "Winner") : "The game is not over. Leading";
  return `${sheet}\n\n${safe(`${verdict}: ${winners.join(", ")}`)}`;
}

function seatSheets(
  module: Display,
  language: string | undefined,
  table: AnyRound | undefined,
  { seats }: TableExplanation,
  title = "",
): string[] {
  return seats.map((seat, i) => {
    const own = table?.seats[i];
    if (own === null) return safe(`${title}${seatName(seats, i)} sits out`);
    // Shared zones are keys of the table.
    const hand = { ...table, ...(isRecord(own) ? own : { cards: own }) };
    return `${safe(title + seatName(seats, i))}\n${scoreSheet(hand, seat, wordingOf(module, language, seats, i))}`;
  });
}

/** All that `score` prints of a hand, a table or rounds. */
export function scoreReport(module: GameModule, given: Given, language?: string): string {
  const say = wordingOf(module, language);
  if (isRounds(module.game, given)) {
    const explanation = module.explainTable(given);
    const sheets = explanation.rounds.flatMap((round, i) =>
      seatSheets(module, language, given.rounds[i], round, `Round ${i + 1}: `),
    );
    return [...sheets, standingsSheet(explanation, say, given.rounds)].join("\n\n");
  }
  if (!isTable(given)) return scoreSheet(given, module.explain(given), say);
  const explanation = module.explainTable(given);
  return [...seatSheets(module, language, given, explanation), standingsSheet(explanation, say)].join("\n\n");
}
