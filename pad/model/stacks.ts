// Hosts with their attached cards, and moving cards between cells and slots. A card that moves keeps its values.
import type { CardInfo } from "../../runtime/display.js";
import { replaceCard } from "./edits.js";
import type { Game } from "./game.js";
import type { Deal } from "./hand.js";
import { rowsOf, scoredRows, type Row } from "./rows.js";
import { scoreSheet } from "./scores.js";
import { areaOf, HAND, type Card, type Cell, type Place, type Sheet } from "./sheet.js";

/** A card that lies by itself, followed by those attached to it. */
export type Stack = readonly Row[];

export function stacksOf(rows: readonly Row[]): Stack[] {
  const stacks: Row[][] = [];
  for (const row of scoredRows(rows, HAND)) {
    if (row.card.on) stacks.at(-1)?.push(row);
    else stacks.push([row]);
  }
  return stacks;
}

/** By `String(cell)`. */
export type Stacks = ReadonlyMap<string, Stack>;

export const byCell = (rows: readonly Row[]): Stacks =>
  new Map(stacksOf(rows).map((stack) => [String(stack[0]?.card.at), stack]));

/** A seat's board in one round, without scoring it. */
export const boardOf = ({ game, deck, sheet }: Deal, place: Place): Stacks =>
  byCell(rowsOf(game, deck, areaOf(sheet, place), false));

export const inSlot = (stack: Stack, slot: string): Row[] => stack.filter(({ card }) => card.on?.slot === slot);

export function hasRoom({ game }: Game, stack: Stack, slot: string): boolean {
  return inSlot(stack, slot).length < (game.slots.find(({ name }) => name === slot)?.max ?? Infinity);
}

/** The first slot of the stack that takes this card, one with room before one without. */
export function slotFor(game: Game, stack: Stack, { fits }: CardInfo): string | undefined {
  const slots = stack[0]?.info?.slots.filter((slot) => fits.includes(slot)) ?? [];
  return slots.find((slot) => hasRoom(game, stack, slot)) ?? slots[0];
}

/** Puts a card in this cell or slot, or by itself. */
export function placed(sheet: Sheet, place: Place, { card, index }: Row, { at, on }: Pick<Card, "at" | "on">): Sheet {
  const { at: _at, on: _on, ...bare } = card;
  return replaceCard(sheet, place, index, { ...bare, ...(at && { at }), ...(on && { on }) });
}

function exchanged(sheet: Sheet, place: Place, a: Row, b: Row): Sheet {
  return placed(placed(sheet, place, a, b.card), place, b, a.card);
}

/**
 * The card joins those in the slot if there is room, and if that breaks no requirement that swapping would keep. Else it
 * swaps with the last of them. Undefined if it can do neither.
 */
export function movedToSlot(deal: Deal, place: Place, row: Row, stack: Stack, slot: string): Sheet | undefined {
  const { game, sheet } = deal;
  if (!canMoveToSlot(game, row, stack, slot)) return undefined;
  const other = partnerIn(row, stack, slot);
  const swapped = other && exchanged(sheet, place, row, other);
  if (!hasRoom(game, stack, slot)) return swapped;
  const joined = placed(sheet, place, row, { on: { host: (stack[0] as Row).index, slot } });
  if (!swapped || other.card.id === row.card.id) return joined;
  const [ifJoined, ifSwapped] = [joined, swapped].map((tried) => faultsOf({ ...deal, sheet: tried }, place));
  if (ifJoined !== undefined) return ifJoined <= (ifSwapped ?? 0) ? joined : swapped;
  // The scorer cannot say, as while a value is missing. A requirement may well keep the two apart.
  return ifSwapped === undefined && game.game.requires.length === 0 ? joined : swapped;
}

/** The seat's broken requirements and the cards that break them, counted together. Undefined if it cannot be scored. */
function faultsOf({ game, deck, sheet }: Deal, { owner, round }: Place): number | undefined {
  const explanation = scoreSheet(game, deck, sheet).rounds[round]?.seats[owner as number]?.explanation;
  return explanation?.broken.reduce((sum, name) => sum + 1 + (explanation.brokenBy?.[name]?.length ?? 0), 0);
}

/** The card in the slot that could take the place of `row`. */
function partnerIn({ card }: Row, stack: Stack, slot: string): Row | undefined {
  return inSlot(stack, slot).findLast(({ info }) => card.on && info?.fits.includes(card.on.slot));
}

export function canMoveToSlot(game: Game, row: Row, stack: Stack, slot: string): boolean {
  const isThere = inSlot(stack, slot).some(({ index }) => index === row.index);
  const takes = !!row.info?.fits.includes(slot) && stack[0]?.index !== row.index && !isThere;
  return takes && (hasRoom(game, stack, slot) || !!partnerIn(row, stack, slot));
}

/**
 * Moves the top card of a cell to the card on another, if that takes it. Otherwise, or if `whole`, all that is on the two
 * cells changes places.
 */
export function movedToCell(deal: Deal, place: Place, from: Cell, to: Cell, whole = false): Sheet {
  const { game, sheet } = deal;
  const board = boardOf(deal, place);
  const [source = [], target = []] = [board.get(String(from)), board.get(String(to))];
  const [base, top] = [source[0], source.at(-1)];
  if (!base || source === target) return sheet;
  const slot = !whole && top?.info && top.card.on ? slotFor(game, target, top.info) : undefined;
  if (top && slot !== undefined) return movedToSlot(deal, place, top, target, slot) ?? sheet;
  return target[0] ? exchanged(sheet, place, base, target[0]) : placed(sheet, place, base, { at: to });
}

/** What earlier rounds left on each cell, in a game whose board lasts. */
export function earlierBoard(deal: Deal, place: Place): ReadonlyMap<string, { stack: Stack; round: number }> {
  const rounds = Array.from({ length: deal.game.game.grid?.lasting ? place.round : 0 }, (_, round) =>
    [...boardOf(deal, { ...place, round })].map(([key, stack]) => [key, { stack, round }] as const),
  );
  return new Map(rounds.flat());
}
