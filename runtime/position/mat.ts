// The card objects of the edited seat. They are dealt by an ordinary reading, and then changed one at a time.
import type { Board } from "../board/board.js";
import type { GridShape, PlacedCard, SlotShape } from "../board/placed.js";
import type { Conversion } from "../choices/convert.js";
import { HAS_DEMANDS } from "../model/bits.js";
import { ABSENT, type Card } from "../model/card.js";
import { copyCard, enterLevel, journal, undo } from "../model/journal.js";
import { clock, type Game, type SeatState } from "../model/seat.js";
import { readEntry, stamped } from "../reading/deal.js";
import { spliceOne } from "./history.js";
import { Neighbours } from "./links.js";
import { type Piece, UNATTACHED } from "./pieces.js";
import type { ScoreSheet } from "./sheet.js";

export class Mat {
  seat: SeatState;
  /** How many of its cards act. */
  actors = 0;
  /** Whether the phases may have left its cards cleared or blanked. */
  private hasStates = false;
  /** Whether the seat's steps are still those that a reading would give. */
  private stepsHold = false;
  /** By zone. The seat's own arrays are of fixed lengths, so these take their place. */
  private readonly lists: PlacedCard[][];
  private readonly game: Game;
  private readonly slots: readonly SlotShape[];
  private readonly neighbours: Neighbours | undefined;
  /** It is kept up while no card acts. */
  private readonly sheet: ScoreSheet;
  /** The size of the journal while the seat's cards are as listed. */
  private mark = 0;
  /** Whether a card has come that may need something of the other seats. */
  private hasDemands = false;

  constructor(game: Game, grid: GridShape | undefined, sheet: ScoreSheet) {
    this.game = game;
    this.seat = game.seat;
    this.sheet = sheet;
    this.lists = game.zones.map(() => [game.cards[0] as PlacedCard]);
    this.slots = (game.board as Board | undefined)?.slots ?? [];
    this.neighbours = grid?.mostNeighbours ? new Neighbours(grid) : undefined;
  }

  /** Takes over a seat that has just been read from these pieces. What has changed other cards by now stays. */
  adopt(seat: SeatState, pieces: readonly (readonly Piece[])[]): void {
    const { lists } = this;
    const hand = lists[0]!;
    this.actors = 0;
    for (let zone = 0; zone < lists.length; zone++) {
      const [cards, dealt] = [lists[zone]!, seat.zones[zone] as PlacedCard[]];
      while (cards.length > dealt.length) cards.pop();
      for (let i = 0; i < dealt.length; i++) {
        cards[i] = dealt[i]!;
        this.actors += pieces[zone]![i]!.acts;
      }
      seat.zones[zone] = cards;
    }
    if (this.game.board) for (const card of hand) card.hand = hand;
    this.neighbours?.adopt(hand, pieces[0]!);
    this.seat = seat;
    this.mark = journal.size;
    this.sheet.isFilled = this.hasDemands = false;
    seat.hand = hand;
    this.stepsHold = true;
  }

  /** Takes a card away, lays one out, or both. False if that takes a full reading, which may refuse the hand. */
  change(zone: number, index: number, gone: Piece | undefined, come: Piece | undefined): boolean {
    const cards = this.lists[zone]!;
    const old = gone === undefined ? undefined : this.takeAway(zone, cards[index]!, gone);
    if (old === undefined && cards.length >= this.game.limits[zone]!) return false;
    const isShared = zone > 0 && this.game.sharedKeys.includes(this.game.zones[zone]!);
    const stamp = clock.table + (isShared ? 0 : 1 + this.seat.index);
    const card = come === undefined ? undefined : (takeFreeCopy(come.first, index, stamp) as PlacedCard | undefined);
    if (come !== undefined && card === undefined) return false;
    if (old !== undefined && card !== undefined) {
      cards[index] = card;
    } else {
      spliceOne(cards, index, card);
      for (let i = index; i < cards.length; i++) cards[i]!.position = i;
      // A card that copies rules looks for inputs in the entries, by position.
      this.stepsHold = false;
    }
    if (this.game.board !== undefined) this.place(zone, old, card, come);
    if (card !== undefined) this.bringIn(zone, card, come!);
    return true;
  }

  /** Leaves the cards as their choices make them, unless a choice hangs on the piece at this index. */
  openTrials(index: number, piece: Piece): boolean {
    const { seat } = this;
    if (piece.chooses || isPicked(seat, seat.hand[index]!)) return false;
    this.rewind();
    this.openPhases();
    this.hasStates = true;
    this.sheet.isFilled = false;
    enterLevel(2);
    this.game.transform?.(seat);
    return true;
  }

  private scores(zone: number): boolean {
    return zone === 0 || this.game.scoringZones.includes(zone);
  }

  private takeAway(zone: number, card: PlacedCard, piece: Piece): PlacedCard {
    if (this.sheet.isFilled && this.scores(zone)) this.sheet.remove(card, zone);
    this.actors -= piece.acts;
    if (piece.chooses || (this.seat.stepCount > 0 && isPicked(this.seat, card))) this.stepsHold = false;
    putAway(card);
    return card;
  }

  private bringIn(zone: number, card: PlacedCard, piece: Piece): void {
    const { sheet } = this;
    this.actors += piece.acts;
    if (this.actors > 0) sheet.isFilled = false;
    // A pick by id is refused once that card has a twin.
    if (piece.chooses || piece.first.twins.length > 1) this.stepsHold = false;
    if (card.rules & HAS_DEMANDS) this.hasDemands = true;
    if (!this.scores(zone)) return;
    if (sheet.isFilled) sheet.add(card, zone);
    if (piece.chooses || (typeof piece.item === "string" && !(card.rules & HAS_DEMANDS))) return;
    readPiece(this.seat, card, zone, piece);
    this.mark = journal.size;
  }

  private place(zone: number, old: PlacedCard | undefined, card: PlacedCard | undefined, piece?: Piece): void {
    if (zone > 0) return card && this.game.board!.lift(card);
    const hand = this.lists[0]!;
    const oldHost = old?.host;
    if (oldHost !== undefined) oldHost.attachedCount--;
    if (card === undefined) this.neighbours?.remove(hand, old!);
    else this.placeCard(hand, old, card, piece!);
    if (oldHost !== undefined) countFilledSlots(hand, oldHost);
  }

  private placeCard(hand: PlacedCard[], old: PlacedCard | undefined, card: PlacedCard, piece: Piece): void {
    const { slot, x, y, spot } = piece;
    const before = slot === UNATTACHED ? undefined : hand[card.position - 1]!;
    const host = before?.host ?? before;
    if (card.hand !== hand) card.hand = hand;
    card.x = x;
    card.y = y;
    card.host = host;
    card.slot = host === undefined ? ABSENT : this.slots[slot]!.text;
    card.attachedCount = old === undefined ? 0 : old.attachedCount;
    card.filledSlots = old === undefined ? 0 : old.filledSlots;
    for (let i = 1; i <= card.attachedCount; i++) this.rehost(hand[card.position + i]!, card);
    if (host !== undefined) {
      host.attachedCount++;
      countFilledSlots(hand, host);
    }
    if (old === undefined) this.neighbours?.add(hand, card, spot);
    else this.neighbours?.replace(hand, old, card, spot);
  }

  private rehost(card: PlacedCard, host: PlacedCard): void {
    card.host = host;
    if (!this.sheet.isFilled) return;
    this.sheet.remove(card, 0);
    this.sheet.add(card, 0);
  }

  /** Does what a reading does once the cards are dealt. All that changes a card from now on is undone by `rewind`. */
  finishReading(pieces: readonly (readonly Piece[])[]): void {
    const { seat, game } = this;
    const rereads = !this.stepsHold && (this.actors > 0 || seat.stepCount > 0);
    if (rereads) this.readChoices(pieces);
    if (game.checkNeeds && this.hasDemands) for (const each of seat.seats) game.checkNeeds(each);
    else game.checkNeeds?.(seat);
    if (rereads) game.parseChoices?.(seat);
    this.hasDemands = false;
    this.stepsHold = true;
    if (this.actors > 0 || this.hasStates) this.openPhases();
  }

  private openPhases(): void {
    const { seat } = this;
    const { hand } = seat;
    let rules = 0;
    let matches = 0;
    for (let i = 0; i < hand.length; i++) {
      const card = hand[i]!;
      card.state = card.struck = 0;
      rules |= card.rules;
      matches |= card.matches;
    }
    seat.rules = rules;
    seat.matches = matches;
    seat.stepsDone = 0;
    this.hasStates = this.actors > 0;
    if (this.hasStates) enterLevel(2);
  }

  private readChoices(lists: readonly (readonly Piece[])[]): void {
    // It is the seat's own, or was made for the reading.
    const entries = this.seat.listed[0] as unknown[];
    this.seat.stepCount = 0;
    for (let zone = 0; zone < lists.length; zone++) {
      const pieces = lists[zone]!;
      for (let i = 0; i < pieces.length; i++) {
        const piece = pieces[i]!;
        if (zone === 0 && entries[i] !== piece.item) entries[i] = piece.item;
        if (piece.chooses) readPiece(this.seat, this.lists[zone]![i]!, zone, piece);
      }
    }
    this.mark = journal.size;
  }

  /** Takes back what the phases have changed, but for the states. */
  rewind(): void {
    undo(this.mark);
    journal.level = 1;
  }
}

const readPiece = (seat: SeatState, card: Card, zone: number, { item }: Piece): void =>
  readEntry(seat, card, zone, typeof item === "string" ? undefined : item);

/** Whether the value of a choice names the card: as itself, in a list or in a conversion. */
function isPicked({ steps, stepCount }: SeatState, card: Card): boolean {
  for (let i = 0; i < stepCount; i++) {
    const { value } = steps[i]!;
    if (value === card || (Array.isArray(value) ? value.includes(card) : (value as Conversion | null)?.card === card))
      return true;
  }
  return false;
}

/** It loses what its entry said, but keeps its place in the journal. */
export function putAway(card: Card): void {
  const { savedAt } = card;
  if (savedAt) copyCard(card, card.initial);
  card.savedAt = savedAt;
  card.stamp = 0;
}

/** A copy that is not at the table, unless the seat with this stamp may not have another. */
function takeFreeCopy(first: Card, position: number, stamp: number): Card | undefined {
  const { twins } = first;
  const { table } = clock;
  let card: Card | undefined = first;
  if (twins.length > 1) {
    if (first.printed.unique && stamp !== table && holdsOne(twins, stamp)) return undefined;
    for (let i = 1; card !== undefined && card.stamp >= table; i++) card = twins[i];
  }
  return card === undefined || card.stamp >= table ? undefined : stamped(card, position, stamp);
}

/** The attached cards lie in the order of their slots. */
function countFilledSlots(hand: readonly PlacedCard[], host: PlacedCard): void {
  host.filledSlots = 0;
  for (let i = host.position + host.attachedCount; i > host.position; i--)
    host.filledSlots += +(hand[i]!.slot !== hand[i - 1]!.slot);
}

const holdsOne = (twins: readonly Card[], stamp: number): boolean => twins.some((twin) => twin.stamp === stamp);
