// Many hands as numbers, with everything but their cards in common.
import { fail, show } from "./error.js";
import { HAS_DEMANDS } from "./model/bits.js";
import type { Card } from "./model/card.js";
import { type ByName, byName, cardsFor, type Deck, refuseCard } from "./model/deck.js";
import { clock, type Game, type Given, type SeatState } from "./model/seat.js";
import { scoreAlone, settle } from "./phases/score.js";
import { dealList, openZone, startTable, takeCard } from "./reading/deal.js";
import { deckFor, openSeat, readHand } from "./reading/hand.js";
import { isRecord, NOTHING, readKeys, refuseKey } from "./reading/keys.js";

interface Numbering {
  /** The distinct ids in file order, and the place of each. */
  readonly names: readonly string[];
  readonly indexes: ByName<number>;
  /** The cards that may lie in the hand, by number. */
  readonly inDeck: WeakMap<Deck, readonly (Card | undefined)[]>;
  dealer?: Dealer;
}

const numberings = /* @__PURE__ */ new WeakMap<Game, Numbering>();

function numberingOf(game: Game): Numbering {
  let numbering = numberings.get(game);
  if (!numbering) {
    const names = [...new Set(game.cards.map((card) => card.printed.name))];
    const indexes = byName<number>();
    names.forEach((name, index) => (indexes[name] = indexes[name.normalize("NFD")] = index));
    numberings.set(game, (numbering = { names, indexes, inDeck: new WeakMap() }));
  }
  return numbering;
}

export function indexOfCard(game: Game, id: unknown): number {
  return (
    (typeof id === "string" ? numberingOf(game).indexes[id] : undefined) ?? refuseCard(game, game.firstDeck, id, 0)
  );
}

/** Deals numbered hands to a seat of its own. */
export class Dealer {
  readonly seat: SeatState;
  /** The cards that may lie in the hand, by number. */
  cards: readonly (Card | undefined)[] = [];
  private options: Given = NOTHING;
  /** What is said about a card whenever it is dealt, by number. */
  private entries: readonly unknown[] = [];
  /** Whether every hand must be read in full, as its zones count against its own cards or it has a board. */
  private readsAll = false;

  constructor(game: Game) {
    this.seat = game.newSeat(game);
  }

  /** Reads the boxes, inputs and zones. */
  open(options: unknown = NOTHING, entries: readonly unknown[] = []): this {
    const { seat } = this;
    const { game } = seat;
    if (!isRecord(options)) fail("bad-hand", `The options must be an object, not ${show(options)}.`);
    if (!hasLength(entries)) fail("bad-hand", `The entries must be a list, not ${show(entries)}.`);
    const names = ["boxes", ...game.keys.map(({ name }) => name)];
    for (const name in options)
      if (!names.includes(name) && options[name] !== undefined) refuseKey(name, names, [name]);
    // A plain copy, so that no getter runs while a hand is dealt.
    this.options = Object.fromEntries(
      names.flatMap((name) => (options[name] === undefined ? [] : [[name, options[name]]])),
    );
    const deck = deckFor(seat, this.options.boxes);
    startTable();
    openSeat(seat, deck, this.options);
    readKeys(seat, undefined, game.keys, this.options, "boxes", "boxes", 0);
    dealList(seat, 0, [], clock.seat);
    game.checkNeeds?.(seat);

    const { names: ids, inDeck } = numberingOf(game);
    if (!inDeck.has(deck))
      inDeck.set(
        deck,
        ids.map((id) => cardsFor(game, deck, 0)[id]),
      );
    this.cards = inDeck.get(deck)!;
    this.entries = entries;
    this.readsAll =
      !!game.board || seat.zones.some((cards, zone) => zone > 0 && cards.length > 0) || entries.some(isRecord);
    return this;
  }

  deal(hands: Uint16Array, start: number, size: number): SeatState {
    if (this.readsAll) return this.readInFull(hands, start, size);
    const { seat, cards } = this;
    startTable();
    if (seat.hand.length !== size) seat.hand = openZone(seat, 0, size);
    const hand = seat.hand as Card[];
    const stamp = clock.seat;
    let rules = 0;
    let matches = 0;
    for (let i = 0; i < size; i++) {
      const first = cards[hands[start + i]!];
      if (first === undefined) return this.readInFull(hands, start, size);
      const card = (hand[i] = takeCard(first, i, stamp));
      rules |= card.rules;
      matches |= card.matches;
    }
    seat.rules = rules;
    seat.matches = matches;
    seat.stepCount = seat.stepsDone = 0;
    if (rules & HAS_DEMANDS) meetDemands(seat);
    seat.game.checkNeeds?.(seat);
    return seat;
  }

  private readInFull(hands: Uint16Array, start: number, size: number): SeatState {
    const { names } = numberingOf(this.seat.game);
    const listed: unknown[] = [];
    for (let i = 0; i < size; i++) {
      const index = hands[start + i]!;
      const [id, entry] = [names[index] ?? String(index), this.entries[index]];
      listed.push(isRecord(entry) ? { ...entry, id } : id);
    }
    return readHand(this.seat, { ...this.options, cards: listed });
  }
}

function meetDemands(seat: SeatState): void {
  const { hand } = seat;
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    if (card.rules & HAS_DEMANDS) readKeys(seat, card, card.printed.keys, NOTHING, "id", "id", HAS_DEMANDS);
  }
}

const hasLength = (value: unknown): boolean => typeof value === "object" && value !== null && "length" in value;

export function scoreHands(game: Game, hands: Uint16Array, size: number, totals: Int32Array, options: unknown): void {
  if (!hasLength(hands) || !hasLength(totals))
    fail("bad-hand", "Give the hands as a Uint16Array, and the totals as an Int32Array.");
  const count = size === 0 && hands.length === 0 ? totals.length : hands.length / size;
  if (!Number.isInteger(size) || size < 0 || !Number.isInteger(count)) {
    fail("bad-hand", `${hands.length} cards do not make whole hands of ${show(size)}.`);
  }
  if (totals.length < count) fail("bad-hand", `The totals have a length of ${totals.length}, and need ${count}.`);
  const dealer = (numberingOf(game).dealer ??= new Dealer(game)).open(options);
  for (let i = 0; i < count; i++) {
    const seat = dealer.deal(hands, i * size, size);
    settle(seat);
    totals[i] = scoreAlone(seat);
  }
}
