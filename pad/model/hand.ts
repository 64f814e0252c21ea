// From what the seats entered in one round to hands that the scorer accepts. What the game no longer allows stays in the
// sheet, and out of the hands.
import type { AnyEntry, AnyFullHand, AnyRounds, AnyTable, CardOptions } from "../../runtime/api.js";
import type { CardInfo } from "../../runtime/display.js";
import { nameKey } from "../../runtime/names.js";
import { bounded, isBeyond } from "./bounds.js";
import { inputsOf, zonesOf, type Deck, type Game, type GameInput } from "./game.js";
import { givenValue } from "./inputs.js";
import { answersOf, fitting, questionsOf } from "./questions.js";
import { handIndex, rowsOf, scoredRows, type Row } from "./rows.js";
import { areaOf, HAND, own, sitsOut, type Named, type Owner, type Sheet, type Value } from "./sheet.js";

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
      for (const slot of row.info?.slots ?? []) {
        const attached = listed.filter((other) => hostOf(other) === row.index && other.card.on?.slot === slot);
        if (attached.length > 0) keys.push([slot, attached.map(entryOf)]);
      }
    }
    return keys.length > 0 ? { ...Object.fromEntries(keys), id } : id;
  }
  return listed.filter((row) => hostOf(row) === undefined).map(entryOf);
}

function keysOf(deal: Deal, owner: Owner, rows: readonly Row[]): Named<unknown> {
  const { game, sheet, round } = deal;
  const shared = owner === "shared";
  const { zones } = areaOf(sheet, { owner, round });
  const keys: (readonly [string, unknown])[] = [
    ...zonesOf(game, shared).map(({ name }) => [name, own(zones, name) && entriesOf(game, rows, name)] as const),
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

/** Gives what each card of one seat may be asked, with the hands as they stand. Without hands, only what it prints. */
function optionsFor(
  { game, sheet }: Deal,
  seat: number,
  hands?: readonly SeatHand[],
): (row: Row, info: CardInfo) => CardOptions {
  function attempt(readsOthers: boolean, { zone, position: index }: Row): CardOptions | undefined {
    try {
      if (!hands) return undefined;
      if (!readsOthers) return game.options(loneHand(hands[seat] as SeatHand), { zone, index });
      const { rounds, kept } = roundsOf(sheet, [hands]);
      // Only as a round does a table say what later rounds may read of it.
      return game.options(game.game.rounds ? { rounds } : (rounds[0] as AnyTable), {
        seat: kept.indexOf(seat),
        zone,
        index,
      });
    } catch {
      // Scoring the hand throws the same error, and reports it.
      return undefined;
    }
  }
  const ask = (readsOthers: boolean, row: Row): CardOptions | undefined =>
    (readsOthers ? attempt(true, row) : undefined) ?? attempt(false, row);

  // Whether rules read a field is the same for all the cards of a seat.
  const read = new Map<string, boolean>();
  function isRead(name: string, row: Row): boolean {
    if (!read.has(name)) read.set(name, !!ask(true, row)?.inputs.some((input) => input.name === name && input.needed));
    return !!read.get(name);
  }
  return (row, { choices, inputs, counts, needs }) =>
    (choices.length > 0 ? ask(needs.table || !!needs.position, row) : undefined) ?? {
      choices: [],
      slots: [],
      counts,
      inputs: inputs.map((input) => ({
        ...input,
        needed: input.default === undefined && (!input.when || isRead(input.name, row)),
      })),
    };
}

export function handsOf(deal: Deal): SeatHand[] {
  const { game, deck, sheet, round } = deal;
  const scoring = new Set([HAND, ...game.game.zones.filter((zone) => zone.scoring).map(({ name }) => name)]);
  const shared = rowsOf(game, deck, areaOf(sheet, { owner: "shared", round }), true);
  const listed = sheet.seats.map((_, owner) => [
    ...rowsOf(game, deck, areaOf(sheet, { owner, round }), false),
    ...shared,
  ]);
  const answer = (before?: readonly SeatHand[]): SeatHand[] =>
    listed.map((rows, seat) => {
      const optionsOf = optionsFor(deal, seat, before);
      const asked = (row: Row): Row =>
        row.info && scoring.has(row.zone)
          ? {
              ...row,
              questions: questionsOf(row.card, bounded(optionsOf(row, row.info), row.info, deck), (name) =>
                handIndex(rows, name),
              ),
            }
          : row;
      return assemble(deal, seat, rows.map(asked));
    });

  // One choice can make another legal, so ask again until the answers stand. Each pass settles at least one.
  const choices = listed.flat().flatMap(({ info }) => info?.choices ?? []).length;
  const textOf = (hands: readonly SeatHand[]): string => JSON.stringify(hands.map(loneHand));
  let before = answer();
  for (let pass = 0; ; pass++) {
    const hands = answer(before);
    if (choices === 0 || pass > choices || textOf(hands) === textOf(before)) return hands;
    before = hands;
  }
}
