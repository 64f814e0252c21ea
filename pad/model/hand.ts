// From what the seats entered in one round to hands that the scorer accepts. What the game no longer allows stays in the
// sheet, and out of the hands.
import type { AnyEntry, AnyFullHand, AnyRounds, AnyTable, CardOptions } from "../../runtime/api.js";
import { nameKey } from "../../runtime/names.js";
import { bounded, isBeyond } from "./bounds.js";
import { inputsOf, zonesOf, type Deck, type Game, type GameInput } from "./game.js";
import { givenValue } from "./inputs.js";
import { memo } from "./memo.js";
import { answersOf, fitting, questionsOf } from "./questions.js";
import { handIndex, rowsOf, scoredRows, type Row } from "./rows.js";
import { areaOf, HAND, own, sitsOut, type Named, type Owner, type Sheet, type Value } from "./sheet.js";
import { soughtOf } from "./sought.js";

/** One round of a sheet, and the game that it is read with. */
export interface Deal {
  readonly game: Game;
  readonly deck: Deck;
  readonly sheet: Sheet;
  readonly round: number;
}

export interface SeatHand {
  /** The seat's own cards, then the shared ones. */
  readonly rows: readonly Row[];
  /** The seat's half of the hand, and the table's. */
  readonly seat: AnyFullHand;
  readonly table: Named<unknown>;
  /** Whether it sits the round out. */
  readonly out?: boolean;
}

/** The value that an input takes from the round, or from the number of seats. One seat says nothing of the table. */
export function implied({ sheet, round }: Deal, input: GameInput): Value | undefined {
  const seats = sheet.seats.filter((_, seat) => !sitsOut(sheet, seat, input.per === "game" ? 0 : round)).length;
  const value = input.fromRound ? round + 1 : input.fromSeats && seats > 1 ? seats : undefined;
  return isBeyond(input, value) ? undefined : fitting(input, value);
}

function entriesOf(game: Game, rows: readonly Row[], zone: string): (string | AnyEntry)[] {
  const positionOf = (index: unknown): number =>
    rows.find((row) => row.zone === HAND && row.index === index)?.position ?? -1;
  const listed = scoredRows(rows, zone);
  const hostOf = ({ card }: Row): number | undefined => (zone === HAND ? card.on?.host : undefined);
  function entryOf(row: Row): string | AnyEntry {
    const { id, at, on } = row.card;
    const keys = answersOf(row.questions, positionOf);
    if (zone === HAND && !on) {
      if (game.game.grid) keys.push(["at", at]);
      const held = listed.filter((other) => hostOf(other) === row.index);
      for (const slot of row.info?.slots ?? []) {
        const attached = held.filter((other) => other.card.on?.slot === slot);
        if (attached.length > 0) keys.push([slot, attached.map(entryOf)]);
      }
    }
    return keys.length > 0 ? { ...Object.fromEntries(keys), id } : id;
  }
  return listed.filter((row) => hostOf(row) === undefined).map(entryOf);
}

const written = memo<Map<string, (string | AnyEntry)[]>>();

function keysOf(deal: Deal, owner: Owner, rows: readonly Row[]): Named<unknown> {
  const { game, sheet, round } = deal;
  const shared = owner === "shared";
  const { zones } = areaOf(sheet, { owner, round });
  const lists = written(rows, [], () => new Map());
  const listOf = (zone: string): unknown => lists.get(zone) ?? lists.set(zone, entriesOf(game, rows, zone)).get(zone);
  const keys: (readonly [string, unknown])[] = [
    ...zonesOf(game, shared).map(({ name }) => [name, own(zones, name) && listOf(name)] as const),
    ...inputsOf(game, shared).map(
      (input) => [input.name, givenValue(sheet, { owner, round }, input) ?? implied(deal, input)] as const,
    ),
  ];
  return Object.fromEntries(keys.filter(([, value]) => value !== undefined));
}

/** Writes out the hand that these rows and their answers make. */
export function assemble(deal: Deal, seat: number, rows: readonly Row[]): SeatHand {
  return {
    rows,
    seat: { cards: [], ...keysOf(deal, seat, rows) },
    table: { ...keysOf(deal, "shared", rows), boxes: deal.deck.boxes },
    out: !!deal.game.game.rounds && sitsOut(deal.sheet, seat, deal.round),
  };
}

export function loneHand({ table, seat }: SeatHand): AnyFullHand {
  return { ...table, ...seat };
}

export function tableOf(sheet: Sheet, hands: readonly SeatHand[]): AnyTable {
  const seats = hands.map(({ seat }, i) => {
    const team = nameKey(sheet.seats[i]?.team ?? "");
    return team ? { ...seat, team } : seat;
  });
  return { ...hands[0]?.table, seats };
}

/** The scorer refuses a seat that plays none of the rounds, so `kept` has the index of each that is given to it. */
export function roundsOf(sheet: Sheet, dealt: readonly (readonly SeatHand[])[]): AnyRounds & { kept: number[] } {
  const kept = [...sheet.seats.keys()].filter((seat) => dealt.some((hands) => !hands[seat]?.out));
  const rounds = dealt.map((hands) => {
    const table = tableOf(sheet, hands);
    return { ...table, seats: kept.map((seat) => (hands[seat]?.out ? null : (table.seats[seat] ?? null))) };
  });
  return { rounds, kept };
}

/** What the scorer says that a card may be asked, with the hands as they stand: at the table, or in its hand alone. */
function optionsOf(
  { game, sheet }: Deal,
  hands: readonly SeatHand[],
  seat: number,
  { zone, position: index }: Row,
  atTable: boolean,
): CardOptions | undefined {
  try {
    if (!atTable) return game.options(loneHand(hands[seat] as SeatHand), { zone, index });
    const { rounds, kept } = roundsOf(sheet, [hands]);
    // Only as a round does a table say what later rounds may read of it.
    const table = game.game.rounds ? { rounds } : (rounds[0] as AnyTable);
    return game.options(table, { seat: kept.indexOf(seat), zone, index });
  } catch {
    // Scoring the hand throws the same error, and reports it.
    return undefined;
  }
}

const isAsking = ({ game }: Game, { info, zone }: Row): boolean =>
  !!info && (zone === HAND || game.zones.some(({ name, scoring }) => scoring && name === zone));

/** The inputs that are needed only if rules read them, and are read. Each has the values that matter, if that is known. */
type Read = Named<readonly unknown[] | null>;

/** The rows with the questions that their cards print. */
function withPrinted(game: Game, rows: readonly Row[], read: Read): Row[] {
  return rows.map((row) => {
    const { info } = row;
    if (!info || !isAsking(game, row)) return row;
    const inputs = info.inputs.map((input) => {
      const open = input.default === undefined;
      const sought = input.when && open ? own(read, input.name) : undefined;
      const isMoot = sought && !own(info.seeks, input.name) && !input.options?.some((value) => sought.includes(value));
      if (isMoot) return { ...input, needed: false, standIn: input.options?.[0] };
      return { ...input, needed: open && (!input.when || sought !== undefined) };
    });
    return {
      ...row,
      questions: questionsOf(row.card, { choices: [], slots: [], counts: info.counts, inputs }, () => -1),
    };
  });
}

const drafts = memo<Row[]>();
const doubts = memo<Map<string, Row>>();
const reaches = memo<string | undefined>();
const answered = memo<{ options?: CardOptions | undefined }>();
const completed = memo<readonly Row[]>();

/** A seat's rows before the scorer is asked anything. */
function draftOf({ game, deck, sheet, round }: Deal, owner: number): Row[] {
  const [area, shared] = [areaOf(sheet, { owner, round }), areaOf(sheet, { owner: "shared", round })];
  return drafts(area.zones, [game, deck, shared.zones], () =>
    withPrinted(game, [...rowsOf(game, deck, area, false), ...rowsOf(game, deck, shared, true)], {}),
  );
}

/** All that decides what the seats read of each other: their cards that read the table. Choices can copy such a card. */
function reachOf(hands: readonly SeatHand[], listed: readonly Row[][]): unknown {
  const readers = listed.map((rows) =>
    reaches(rows, [], () =>
      rows.some(({ info }) => info?.choices.length)
        ? undefined
        : JSON.stringify(rows.flatMap(({ info, zone }) => (info?.needs.table ? [zone, info.id] : []))),
    ),
  );
  return readers.includes(undefined) ? hands : String([readers, hands.map(({ out }) => out)]);
}

/** The names of the seat's card inputs that some rule reads. That is the same for all its cards, so one is asked. */
function readInputs(deal: Deal, hands: readonly SeatHand[], seat: number, listed: readonly Row[][]): string[] {
  const draft = listed[seat] as Row[];
  const samples = doubts(draft, [], () => {
    const rows = draft.filter((row) => isAsking(deal.game, row));
    const doubtful = (row: Row) => row.info?.inputs.filter((input) => input.when && input.default === undefined) ?? [];
    return new Map(rows.flatMap((row) => doubtful(row).map(({ name }) => [name, row])));
  });
  return [...samples].flatMap(([name, row]) => {
    // To ask deals the whole table, for each seat.
    const known = answered(row, [reachOf(hands, listed)], () => ({}));
    known.options ??= optionsOf(deal, hands, seat, row, true);
    const options = known.options ?? optionsOf(deal, hands, seat, row, false);
    return options?.inputs.some((input) => input.name === name && input.needed) ? name : [];
  });
}

function askedRows(deal: Deal, hands: readonly SeatHand[], seat: number, listed: readonly Row[][]): readonly Row[] {
  const draft = listed[seat] as Row[];
  const names = readInputs(deal, hands, seat, listed);
  const read = Object.fromEntries(names.map((name) => [name, soughtOf(listed, seat, name) ?? null]));
  const rows =
    names.length > 0 ? completed(draft, [JSON.stringify(read)], () => withPrinted(deal.game, draft, read)) : draft;
  if (!rows.some(({ info }) => info?.choices.length)) return rows;
  return rows.map((row) => {
    const { info, card } = row;
    if (!info?.choices.length || !isAsking(deal.game, row)) return row;
    const atTable = info.needs.table || info.needs.position ? optionsOf(deal, hands, seat, row, true) : undefined;
    const options = atTable ?? optionsOf(deal, hands, seat, row, false);
    if (!options) return row;
    return { ...row, questions: questionsOf(card, bounded(options, info, deal.deck), (name) => handIndex(rows, name)) };
  });
}

/** A seat that an edit left alone, and that has no choices, keeps its very rows. */
export function handsOf(deal: Deal): SeatHand[] {
  const listed = deal.sheet.seats.map((_, owner) => draftOf(deal, owner));

  // One choice can make another legal, so ask again until the answers stand. Each pass settles at least one.
  const choices = listed.reduce((sum, rows) => rows.reduce((n, { info }) => n + (info?.choices.length ?? 0), sum), 0);
  const textOf = (hands: readonly SeatHand[]): string => JSON.stringify(hands.map(loneHand));
  let before = listed.map((rows, seat) => assemble(deal, seat, rows));
  for (let pass = 0; ; pass++) {
    const hands = listed.map((_, seat) => assemble(deal, seat, askedRows(deal, before, seat, listed)));
    if (choices === 0 || pass > choices || textOf(hands) === textOf(before)) return hands;
    before = hands;
  }
}
