// An explanation as a table for people: what each card scored, and why.
import { isRecord } from "../../runtime/reading/read.js";
import type {
  AnyEntry,
  AnyHand,
  AnyTable,
  CardExplanation,
  CardPlace,
  Explanation,
  ScoreLine,
  Standing,
  TableExplanation,
} from "../../runtime/api.js";
import type { Display } from "../../runtime/display.js";
import { columns } from "./columns.js";
import { safe } from "./terminal.js";

const LONGEST_RULE = 70;

/** The game's words in one language, as one seat sees them. */
interface Wording {
  readonly card: (id: string) => string;
  readonly text: (key: string) => string;
  readonly places: (places: readonly CardPlace[]) => string;
}

const seatName = (seats: readonly Standing[], seat: number) => seats[seat]?.name || `Seat ${seat + 1}`;
const signed = (points: number) => (points > 0 ? `+${points}` : String(points));
const signedOrBlank = (points: number) => (points === 0 ? "" : signed(points));

function wordingOf(module: Display, language: string | undefined, seats: readonly Standing[] = [], own = 0): Wording {
  const card = (id: string) => module.cardName(id, language);
  return {
    card,
    text: (key) => module.translate(key, language),
    places(places) {
      // Another seat is named once, however many of its cards took part.
      const counts = new Map<string, number>();
      for (const { id, seat } of places) {
        const name = seat === own ? card(id) : `${seatName(seats, seat)}'s cards`;
        counts.set(name, seat === own ? (counts.get(name) ?? 0) + 1 : 1);
      }
      return [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(", ");
    },
  };
}

function reasonFor({ points, causes, text, rule }: ScoreLine, say: Wording): string {
  if (causes.length > 0) return `${signed(points)} for ${say.places(causes)}`;
  if (text !== undefined && say.text(text) !== text) return `${signed(points)}: ${say.text(text)}`;
  return `${signed(points)}: ${rule.length > LONGEST_RULE ? `${rule.slice(0, LONGEST_RULE)}…` : rule}`;
}

/** Named choices and inputs. What the built-in choices did is shown on the cards that they touched. */
function saidAbout(entry: string | AnyEntry | undefined, say: Wording): string[] {
  if (!isRecord(entry)) return [];
  const { id: _id, copy: _copy, convert: _convert, clear: _clear, protect: _protect, counts, ...named } = entry;
  return Object.entries({ ...counts, ...named }).flatMap(([key, value]) => {
    if (value === null) return [];
    if (typeof value !== "string") return `${say.text(key)}: ${JSON.stringify(value)}`;
    // A choice picks a word of the game or a card.
    return `${say.text(key)}: ${say.text(value) === value ? say.card(value) : say.text(value)}`;
  });
}

function reasonsFor(card: CardExplanation, say: Wording): string[] {
  const by = (what: string, places: readonly CardPlace[]) =>
    places.length > 0 ? `${what} by ${say.places(places)}` : [];
  const others = card.blankedBy.filter(({ zone, index }) => zone !== card.zone || index !== card.index);
  const ownRule = others.length < card.blankedBy.length;
  return [
    card.copied === undefined ? [] : `copies ${say.card(card.copied)}`,
    by(`turned into ${card.types.map(say.text).join(", ")}`, card.convertedBy),
    by("changed", card.modifiedBy),
    by(
      "penalty cleared",
      card.clearedBy.filter((place) => !card.struck.some(({ by }) => samePlace(by, place))),
    ),
    card.struck.map(({ word, by }) => `"${say.text(word)}" struck from its penalty by ${say.places([by])}`),
    by("protected", card.protectedBy),
    ownRule
      ? `blanked by its own rule${others.length > 0 ? `, with ${say.places(others)}` : ""}`
      : by("blanked", others),
    card.lines.filter(({ points }) => points !== 0).map((line) => reasonFor(line, say)),
  ].flat();
}

const samePlace = (a: CardPlace, b: CardPlace) => a.zone === b.zone && a.index === b.index;

function cardRows(card: CardExplanation, entry: string | AnyEntry | undefined, say: Wording): string[][] {
  const sum = (kind: ScoreLine["kind"]) =>
    card.lines.reduce((all, line) => all + (line.kind === kind ? line.points : 0), 0);
  const name = say.card(card.id) + (card.zone === "cards" ? "" : ` (${say.text(card.zone)})`);
  const figures = [card.blanked ? "" : String(card.points), signedOrBlank(sum("bonus")), signedOrBlank(sum("penalty"))];
  const said = saidAbout(entry, say).join(", ");
  const [first = "", ...more] = [...(said === "" ? [] : [said]), ...reasonsFor(card, say)];
  return [[name, ...figures, String(card.total), first], ...more.map((reason) => ["", "", "", "", "", reason])];
}

function scoreSheet(hand: AnyHand, { cards, rules, broken, total }: Explanation, say: Wording): string {
  const entries = "cards" in hand ? hand.cards : hand;
  const sheet = columns(
    ["left", "right", "right", "right", "right", "left"],
    [
      ["Card", "Base", "Bonus", "Penalty", "Total", "Why"],
      null,
      ...cards.flatMap((card) => cardRows(card, card.zone === "cards" ? entries[card.index] : undefined, say)),
      ...rules
        .filter(({ points }) => points !== 0)
        .map(({ name, points, causes }) => {
          return [say.text(name), "", "", "", String(points), causes.length > 0 ? `for ${say.places(causes)}` : ""];
        }),
      null,
      ["Total", "", "", "", String(total)],
    ],
  );
  return [sheet, ...broken.map((name) => safe(`Broken requirement: ${say.text(name)}`))].join("\n");
}

export function handReport(
  module: Display,
  language: string | undefined,
  hand: AnyHand,
  explanation: Explanation,
): string {
  return scoreSheet(hand, explanation, wordingOf(module, language));
}

function standingsSheet({ seats, teams, draw }: TableExplanation, tieBreaks: readonly string[]): string {
  const row = (rank: string, name: string, side: Standing) => [
    rank,
    name,
    ...[side.total, ...side.tieBreaks].map(String),
  ];
  const members = (indexes: readonly number[]) =>
    seats.flatMap((seat, i) => (indexes.includes(i) ? [row("", `  ${seatName(seats, i)}`, seat)] : []));
  const sides = [
    ...teams.map((team) => ({ side: team, name: team.team, below: members(team.seats) })),
    ...seats.flatMap((side, i) => (side.team === undefined ? { side, name: seatName(seats, i), below: [] } : [])),
  ].sort((a, b) => a.side.rank - b.side.rank);

  const sheet = columns(
    ["right", "left", "right", ...tieBreaks.map(() => "right" as const)],
    [
      ["Rank", "Player", "Total", ...tieBreaks],
      null,
      ...sides.flatMap(({ side, name, below }) => [row(String(side.rank), name, side), ...below]),
    ],
  );
  const winners = sides.filter(({ side }) => side.rank === 1).map(({ name }) => name);
  return `${sheet}\n\n${safe(`${draw ? "Draw" : "Winner"}: ${winners.join(", ")}`)}`;
}

export function tableReport(
  module: Display,
  language: string | undefined,
  table: AnyTable,
  explanation: TableExplanation,
): string {
  const { seats } = explanation;
  const sheets = seats.map((seat, i) => {
    const sheet = scoreSheet(table.seats[i] ?? [], seat, wordingOf(module, language, seats, i));
    return `${safe(seatName(seats, i))}\n${sheet}`;
  });
  const tieBreaks = module.game.tieBreaks.map(({ text }, i) =>
    text === undefined ? `Tie-break ${i + 1}` : module.translate(text, language),
  );
  return [...sheets, standingsSheet(explanation, tieBreaks)].join("\n\n");
}
