// The seats of earlier rounds. Card objects serve round after round, so each round leaves copies behind. A game whose
// rules do not read `earlier` ships none of this.
import { checked } from "../expressions/numbers.js";
import { MAX_SEATS } from "../limits.js";
import { GONE } from "../model/bits.js";
import { Card, newCard } from "../model/card.js";
import { clock, NO_CARDS, type SeatState } from "../model/seat.js";
import { totalOfCard } from "../phases/bonus.js";
import type { History } from "./read.js";

type SeatWithPast = SeatState & { earlier: readonly SeatState[] };

/** The stamp of a card of an earlier round. No rule can change it, so its `fate` is free to hold its total. */
const KEPT = -1;

export const finalTotalOf = (card: Card): number => card.fate;

export const totalOfAnyCard = (asker: SeatState, card: Card): number =>
  card.stamp === KEPT ? card.fate : totalOfCard(asker, card);

/** What is remembered of a seat lies at its `index`, so that of an earlier one is past those of all present seats. */
export const positionOfSeat = ({ index }: SeatState): number => index % MAX_SEATS;

/** Rules call no method of a card or a seat, and a copy without them is several times quicker to make. */
const withoutMethods = <Value extends object>(value: Value): Value => ({ ...value });

function keptCard(value: Card): Card {
  const card = withoutMethods(value);
  card.stamp = KEPT;
  card.fate = 0;
  card.real = card;
  card.blankedLook = undefined;
  if (card.state & GONE) (card.blankedLook = newCard(value)).measure();
  return card;
}

/** Copies cards, and the lists and links by which they reach one another. */
class Copier {
  private readonly copies = new Map<unknown, unknown>();
  /** The properties of a card that may hold what the next round will change. */
  private readonly keys: readonly string[];

  constructor(keys: readonly string[]) {
    this.keys = keys;
  }

  copy<Value>(value: Value): Value {
    if (typeof value !== "object" || value === NO_CARDS) return value;
    const known = this.copies.get(value);
    if (known) return known as Value;
    if (value instanceof Uint8Array) return this.noted(value, value.slice()) as Value;
    if (Array.isArray(value)) {
      const items = this.noted(value, value.slice() as unknown[]);
      for (let i = 0; i < items.length; i++) items[i] = this.copy(items[i]);
      return items as Value;
    }
    if (!(value instanceof Card)) return this.fill({ ...value }, Object.keys(value as object));
    return this.fill(this.noted(value, keptCard(value)), this.keys) as Value;
  }

  private noted<Copy>(value: unknown, copy: Copy): Copy {
    this.copies.set(value, copy);
    return copy;
  }

  private fill<Holder>(holder: Holder, keys: readonly string[]): Holder {
    for (const key of keys as readonly (keyof Holder)[]) holder[key] = this.copy(holder[key]);
    return holder;
  }
}

/** Those of a card's place and, where rules change cards, the game's own. `card` is as printed, and so has no host yet. */
function keysToCopy(card: Card, changesCards: boolean): string[] {
  const plain = new Card();
  const own = Object.entries(card).flatMap(([key, value]) => (!(key in plain) && typeof value === "object" ? key : []));
  return [...new Set([...("links" in card ? ["hand", "links", "host"] : []), ...(changesCards ? own : [])])];
}

export function keepRounds(keepsTotals: boolean, changesCards: boolean): History {
  let keys: readonly string[] | undefined;

  /** `shared` copies the zones that are the same for every seat. */
  function keepSeat(seat: SeatState, round: number, shared: Copier): SeatState {
    const { game } = seat;
    // Where no card leads to another, none has to be looked up.
    const own = keys!.length > 0 ? new Copier(keys!) : undefined;
    const zones = seat.zones.map((cards, zone) => {
      const scores = zone === 0 || game.scoringZones.includes(zone);
      // A shared card that scores has a total for each seat, and only for that is it copied for each.
      const isShared = game.sharedKeys.includes(game.zones[zone]!) && !(scores && keepsTotals);
      const copies = (isShared ? shared : own)?.copy(cards) ?? cards.map(keptCard);
      if (scores && keepsTotals) cards.forEach((card, i) => (copies[i]!.fate = checked(totalOfCard(seat, card))));
      return copies;
    });
    const index = round * MAX_SEATS + seat.index;
    return Object.assign(withoutMethods(seat), { index, zones, hand: zones[0]!, inputs: seat.inputs.slice() });
  }

  return {
    recall(seats, kept = []) {
      for (const seat of seats) {
        const earlier = ((seat as SeatWithPast).earlier = kept[seat.place] ?? NO_CARDS);
        // A value that is remembered of an earlier seat may also read the present `seats`.
        for (let i = 0; i < earlier.length; i++) earlier[i]!.seats = seats;
      }
    },
    keep(seats, round, kept = []) {
      const { steps } = clock;
      const shared = new Copier(
        (keys ??= keysToCopy(seats[0]!.game.cards[0]?.printed.face ?? new Card(), changesCards)),
      );
      const next = kept.slice();
      for (const seat of seats) {
        // The lines that it works out again have been counted already.
        clock.steps = 0;
        next[seat.place] = [...(seat as SeatWithPast).earlier, keepSeat(seat, round, shared)];
      }
      clock.steps = steps;
      return next;
    },
  };
}
