// The card objects of the edited seat. They are dealt by an ordinary reading, and then changed one at a time.
import { keysOf } from "../best/candidates.js";
import type { Board, SlotShape } from "../board/board.js";
import type { GridShape } from "../board/grid.js";
import type { PlacedCard } from "../board/placed.js";
import type { Conversion } from "../choices/convert.js";
import { HAS_DEMANDS } from "../model/bits.js";
import { ABSENT, type Card } from "../model/card.js";
import { copyCard, journal, undo } from "../model/journal.js";
import { clock, type Game, type SeatState } from "../model/seat.js";
import { NOTHING, readKeys } from "../reading/keys.js";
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
        if (pieces[zone]![i]!.acts) this.actors++;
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
    const { game, sheet, seat } = this;
    const cards = this.lists[zone]!;
    const old = gone && cards[index];
    const scores = zone === 0 || game.scoringZones.includes(zone);
    if (come?.acts) sheet.isFilled = false;
    if (old) {
      if (sheet.isFilled && scores) sheet.remove(old, zone);
      if (gone.acts) this.actors--;
      if (gone.chooses || (seat.stepCount > 0 && isPicked(seat, old))) this.stepsHold = false;
      putAway(old);
    } else if (cards.length >= game.limits[zone]!) return false;

    const isShared = zone > 0 && game.sharedKeys.includes(game.zones[zone]!);
    const card = come && (takeFreeCopy(come.first, clock.table + (isShared ? 0 : 1 + seat.index)) as PlacedCard);
    if (come && !card) return false;
    spliceOne(cards, index, old !== undefined, card);
    if (old && card) card.position = index;
    else for (let i = index; i < cards.length; i++) cards[i]!.position = i;
    if (game.board && zone === 0) this.place(index, old, card, come);
    // A card that copies rules looks for inputs in the entries, by position.
    if (!old || !card) this.stepsHold = false;
    if (!card) return true;

    if (zone > 0) game.board?.lift(card);
    if (come.acts) this.actors++;
    // A pick by id is refused once that card has a twin.
    if (come.chooses || come.first.twins) this.stepsHold = false;
    if (sheet.isFilled && scores) sheet.add(card, zone);
    if (card.rules & HAS_DEMANDS) this.hasDemands = true;
    if (scores && !come.chooses) {
      this.readEntry(zone, card, come);
      this.mark = journal.size;
    }
    return true;
  }

  private place(index: number, old: PlacedCard | undefined, card: PlacedCard | undefined, piece?: Piece): void {
    const hand = this.lists[0]!;
    if (!card) {
      if (old!.host) old!.host.attachedCount--;
      return this.neighbours?.remove(hand, old!);
    }
    const { slot, x, y } = piece!;
    const before = slot === UNATTACHED ? undefined : hand[index - 1]!;
    if (card.hand !== hand) card.hand = hand;
    card.x = x;
    card.y = y;
    card.host = before?.host ?? before;
    card.slot = before ? this.slots[slot]!.text : ABSENT;
    card.attachedCount = old ? old.attachedCount : 0;
    for (let i = 1; i <= card.attachedCount; i++) this.rehost(hand[index + i]!, card);
    if (old) return this.neighbours?.replace(old, card);
    if (card.host) card.host.attachedCount++;
    this.neighbours?.add(hand, card, piece!.spot);
  }

  private rehost(card: PlacedCard, host: PlacedCard): void {
    card.host = host;
    if (!this.sheet.isFilled) return;
    this.sheet.remove(card, 0);
    this.sheet.add(card, 0);
  }

  private readEntry(zone: number, card: Card, { item }: Piece): void {
    const isBare = typeof item === "string";
    if (!isBare || card.rules & HAS_DEMANDS)
      readKeys(this.seat, card, keysOf(card, zone), isBare ? NOTHING : item, "id", "id", -1);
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
    if (this.hasStates) journal.level = 2;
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
        if (piece.chooses) this.readEntry(zone, this.lists[zone]![i]!, piece);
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
function putAway(card: Card): void {
  const { savedAt } = card;
  if (savedAt) copyCard(card, card.initial);
  card.savedAt = savedAt;
  card.stamp = 0;
}

/** A copy that is not at the table, unless the seat with this stamp may not have another. */
function takeFreeCopy(first: Card, stamp: number): Card | undefined {
  const { twins } = first;
  const { table } = clock;
  let card: Card | undefined = first;
  if (twins) {
    if (first.printed.unique && stamp !== table && holdsOne(twins, stamp)) return undefined;
    for (let i = 1; card && card.stamp >= table; i++) card = twins[i];
  }
  if (!card || card.stamp >= table) return undefined;
  card.state = card.struck = 0;
  card.stamp = stamp;
  return card;
}

const holdsOne = (twins: readonly Card[], stamp: number): boolean => twins.some((twin) => twin.stamp === stamp);
