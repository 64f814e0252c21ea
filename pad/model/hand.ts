// From what one seat entered to a hand that the scorer accepts. What the game no longer allows stays in the sheet, and
// out of the hand.
import type { AnyEntry, AnyFullHand, CardName, CardOptions } from "../../runtime/api.js";
import type { CardInfo } from "../../runtime/display.js";
import type { Deck, Game } from "./game.js";
import { entryOf, fitting, questionsOf, type Question } from "./questions.js";
import { HAND, own, type Area, type Card, type Named } from "./sheet.js";

export interface Row {
  readonly zone: string;
  readonly shared: boolean;
  /** Its place in the sheet. */
  readonly index: number;
  readonly card: Card;
  /** Absent if the card is not counted: it is not in the boxes in play, or may not lie here. */
  readonly info: CardInfo | undefined;
  /** Its place in the scored hand, or -1. */
  readonly slot: number;
  readonly questions: readonly Question[];
}

export interface SeatHand {
  /** The seat's own cards, then the shared ones. */
  readonly rows: readonly Row[];
  /** The seat's half of the hand, and the table's. */
  readonly seat: AnyFullHand;
  readonly table: Named<unknown>;
}

export function zonesOf(game: Game, shared: boolean): Game["game"]["zones"] {
  return [{ name: HAND, scoring: true, shared: false }, ...game.game.zones].filter((zone) => zone.shared === shared);
}

export function inputsOf(game: Game, shared: boolean): Game["game"]["inputs"] {
  return game.game.inputs.filter(({ per }) => (per === "table") === shared);
}

/** Where the card that the scorer calls `name` is in the sheet's hand. */
export function handIndex(rows: readonly Row[], name: CardName): number {
  return rows.find((row) => row.zone === HAND && row.info && (row.slot === name || row.card.id === name))?.index ?? -1;
}

function rowsOf(game: Game, deck: Deck, area: Area, shared: boolean): Row[] {
  return Object.entries(area.zones).flatMap(([zone, cards]) => {
    const exists = zonesOf(game, shared).some(({ name }) => name === zone);
    let slots = 0;
    return cards.map((card, index) => {
      const printed = deck.cards.get(card.id);
      const info = exists && printed?.zones.includes(zone) ? printed : undefined;
      return { zone, shared, index, card, info, slot: info ? slots++ : -1, questions: [] };
    });
  });
}

function keysOf(game: Game, area: Area, shared: boolean, rows: readonly Row[]): Named<unknown> {
  const slotOf = (index: number): number => rows.find((row) => row.zone === HAND && row.index === index)?.slot ?? -1;
  const zones = zonesOf(game, shared).filter(({ name }) => own(area.zones, name));
  const listed = (zone: string): (string | AnyEntry)[] =>
    rows
      .filter((row) => row.info && row.shared === shared && row.zone === zone)
      .map(({ card, questions }) => (questions.length > 0 ? entryOf(card.id, questions, slotOf) : card.id));
  const keys: (readonly [string, unknown])[] = [
    ...zones.map(({ name }) => [name, listed(name)] as const),
    ...inputsOf(game, shared).map((input) => [input.name, fitting(input, own(area.inputs, input.name))] as const),
  ];
  return Object.fromEntries(keys.filter(([, value]) => value !== undefined));
}

/** Writes out the hand that these rows and their answers make. */
export function assemble(game: Game, deck: Deck, seat: Area, shared: Area, rows: readonly Row[]): SeatHand {
  return {
    rows,
    seat: { cards: [], ...keysOf(game, seat, false, rows) },
    table: { ...keysOf(game, shared, true, rows), boxes: deck.boxes },
  };
}

function optionsOf(game: Game, hand: SeatHand, { zone, slot }: Row, info: CardInfo): CardOptions {
  const printed = { choices: [], inputs: info.inputs, counts: info.counts };
  if (info.choices.length === 0) return printed;
  try {
    return game.options({ ...hand.table, ...hand.seat }, zone === HAND ? slot : { zone, index: slot });
  } catch {
    // Scoring the hand throws the same error, and reports it.
    return printed;
  }
}

export function seatHand(game: Game, deck: Deck, seat: Area, shared: Area): SeatHand {
  const scoring = new Set([HAND, ...game.game.zones.filter((zone) => zone.scoring).map(({ name }) => name)]);
  const listed = [...rowsOf(game, deck, seat, false), ...rowsOf(game, deck, shared, true)];
  let hand = assemble(game, deck, seat, shared, listed);

  // One choice can make another legal, so ask again until the answers stand. Each round settles at least one.
  const choices = listed.flatMap(({ info }) => info?.choices ?? []).length;
  for (let round = 0; round <= choices + Math.sign(choices); round++) {
    const before = hand;
    const rows = listed.map((row) => {
      if (!row.info || !scoring.has(row.zone)) return row;
      const options = optionsOf(game, before, row, row.info);
      return { ...row, questions: questionsOf(row.card, options, (name) => handIndex(listed, name)) };
    });
    hand = assemble(game, deck, seat, shared, rows);
    if (JSON.stringify([hand.seat, hand.table]) === JSON.stringify([before.seat, before.table])) break;
  }
  return hand;
}
