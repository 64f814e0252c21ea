// Many hands as numbers, with everything but their cards in common.
import { fail, show } from "./error.js";
import { HAS_DEMANDS } from "./model/bits.js";
import type { Card } from "./model/card.js";
import { type ByName, byName, cardsFor, type Deck, refuseCard } from "./model/deck.js";
import { clock, type Game, type Given, type SeatState } from "./model/seat.js";
import { scoreAlone, settle } from "./phases/score.js";
import { openZone, readEntry, startTable, takeCard } from "./reading/deal.js";
import { readHand } from "./reading/hand.js";
import { isRecord, NOTHING, refuseKey } from "./reading/keys.js";
import { plainCopy } from "./reading/plain.js";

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

/** A zone's cards as they are dealt for each hand, since a hand may hold further copies of them. */
interface LaidZone {
  readonly cards: Card[];
  readonly firsts: readonly Card[];
  readonly isShared: boolean;
}

/** Deals numbered hands to a seat of its own. */
export class Dealer {
  readonly seat: SeatState;
  /** The cards that may lie in the hand, by number. */
  cards: readonly (Card | undefined)[] = [];
  private zones: readonly LaidZone[] = [];
  /** Whether every hand must be read in full, as it has a board or something is said about its cards. */
  private readsAll = false;
  /** For that: the hand, whose `cards` are filled again and again, and what stands for each number there. */
  private hand: Given & { cards: unknown[] } = { cards: [] };
  private items: readonly unknown[] = [];

  constructor(game: Game) {
    this.seat = game.newSeat(game);
  }

  /** Reads the boxes, inputs and zones. `entries` has what is said about a card whenever it is dealt, by number. */
  open(options: unknown = NOTHING, entries: readonly unknown[] = []): this {
    const { seat } = this;
    const { game } = seat;
    if (!isRecord(options)) fail("bad-hand", `The options must be an object, not ${show(options)}.`);
    if (!hasLength(entries)) fail("bad-hand", `The entries must be a list, not ${show(entries)}.`);
    const names = ["boxes", ...game.keys.map(({ name }) => name)];
    for (const name in options)
      if (!names.includes(name) && options[name] !== undefined) refuseKey(name, names, [name]);
    const { names: ids, inDeck } = numberingOf(game);
    const hasEntries = entries.some(isRecord);
    // Plain copies, so that no getter runs while a hand is dealt.
    const hand = { ...plainCopy(game, options, "hand"), cards: [] };
    const itemFor = (id: string, entry: unknown) => (isRecord(entry) ? entryFor(game, id, entry) : id);
    this.items = hasEntries ? ids.map((id, i) => itemFor(id, entries[i])) : ids;
    const { deck, zones } = readHand(seat, (this.hand = hand));

    if (!inDeck.has(deck))
      inDeck.set(
        deck,
        ids.map((id) => cardsFor(game, deck, 0)[id]),
      );
    this.cards = inDeck.get(deck)!;
    this.zones = zones.flatMap((cards, zone) => {
      const firsts = cards.map(({ printed }) => cardsFor(game, deck, zone)[printed.name]!);
      return cards.length > 0 ? { cards: cards as Card[], firsts, isShared: cards[0]!.stamp === clock.table } : [];
    });
    const isToldOf = (zone: number): boolean =>
      zones[zone]!.some((card, i) => card.rules & HAS_DEMANDS || isRecord(seat.listed[zone]![i]));
    this.readsAll = !!game.board || hasEntries || game.scoringZones.some(isToldOf);
    return this;
  }

  deal(hands: Uint16Array, start: number, size: number): SeatState {
    if (this.readsAll) return this.readInFull(hands, start, size);
    const { seat, cards } = this;
    startTable();
    if (this.zones.length > 0) layZones(this.zones);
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
    const { hand, items } = this;
    if (hand.cards.length !== size) hand.cards = Array.from({ length: size });
    const { cards } = hand;
    for (let i = 0; i < size; i++) cards[i] = items[hands[start + i]!] ?? String(hands[start + i]);
    return readHand(this.seat, hand);
  }
}

const entryFor = (game: Game, id: string, said: object): unknown => ({ ...plainCopy(game, said, "entry", id), id });

function layZones(zones: readonly LaidZone[]): void {
  for (let zone = 0; zone < zones.length; zone++) {
    const { cards, firsts, isShared } = zones[zone]!;
    const stamp = isShared ? clock.table : clock.seat;
    for (let i = 0; i < cards.length; i++) cards[i] = takeCard(firsts[i]!, i, stamp);
  }
}

function meetDemands(seat: SeatState): void {
  const { hand } = seat;
  for (let i = 0; i < hand.length; i++) {
    const card = hand[i]!;
    if (card.rules & HAS_DEMANDS) readEntry(seat, card, 0);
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
    const total = (totals[i] = scoreAlone(seat));
    if (totals[i] !== total) fail("bad-hand", `The totals cannot hold ${total}. Give an Int32Array.`);
  }
}
