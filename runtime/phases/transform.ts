// Phase 1: inputs and choices change the cards, one step at a time.
import { fail, show } from "../error.js";
import { type Card, journal, STALE, touch } from "../model/card.js";
import { gather, type Seat } from "../model/seat.js";

// The stages, in order. Within a stage, steps run in the order in which the game file defines their cards.
export const INPUTS = 0;
/** Named choices of a card come before the others, as their filters see the cards as listed. */
export const NAMED_CARD = 1;
export const NAMED = 2;
export const COPY_FROM_HAND = 3;
export const COPY_FROM_BOXES = 4;
export const CONVERT = 5;
export const MODIFY = 6;
/** The cards that a player picks to clear or protect. */
export const PICKS = 7;

/** Something that a card wants from a hand, and what then happens. */
export interface Ask {
  /** The key of the card's entry that answers it. */
  readonly key?: string | undefined;
  readonly stage: number;
  /** From what the entry gives under `key`, the value for `apply`, or undefined if there is nothing to do. */
  read(seat: Seat, card: Card, answer: unknown): unknown;
  /** Whether the choice is legal on the cards as they now are. */
  allows?(seat: Seat, card: Card, value: unknown): boolean;
  apply?(seat: Seat, card: Card, value: unknown): void;
}

/** Gives every ask the same shape, which keeps the engine's property look-ups quick. */
export function inOneShape<Kind extends Ask>(given: Kind): Kind {
  const none = undefined;
  const shape = {
    key: none,
    stage: 0,
    read: none,
    allows: none,
    apply: none,
    kind: none,
    test: none,
    most: 0,
    numberOfTypes: 0,
  };
  return Object.assign(shape, given);
}

export interface Step {
  card: Card;
  ask: Ask;
  value: unknown;
  order: number;
}

/** The order of the first step that a stage can have. */
export const startOf = (stage: number): number => stage * 4096;

export const orderOf = (card: Card, ask: Ask): number => startOf(ask.stage) + card.printed.original.serial;

export function addStep(seat: Seat, card: Card, ask: Ask, value: unknown): void {
  const { steps } = seat;
  const order = orderOf(card, ask);
  let at = seat.stepCount++;
  const step = steps[at] ?? { card, ask, value, order };
  step.card = card;
  step.ask = ask;
  step.value = value;
  step.order = order;
  for (; at > 0 && steps[at - 1]!.order > order; at--) steps[at] = steps[at - 1]!;
  steps[at] = step;
}

export function refuseChoice({ printed: { name } }: Card, key: string | undefined, why: string): never {
  fail("illegal-choice", `Illegal ${show(key)} on ${show(name)}: ${why}. See options().`, name);
}

/** Applies the steps whose order is under `before`, or stops at one that is not legal and returns it. */
export function applySteps(seat: Seat, before = Infinity): Step | undefined {
  const { steps, stepCount } = seat;
  for (let i = 0, judged = 0; i < stepCount && steps[i]!.order < before; i++) {
    const { card, ask, value, order } = steps[i]!;
    // Twins are all judged before any of them acts, so that their order in the hand does not matter.
    for (; judged < stepCount && steps[judged]!.order === order; judged++) {
      const twin = steps[judged]!;
      if (twin.ask.allows?.(seat, twin.card, twin.value) === false) return twin;
    }
    if (ask.stage < CONVERT) touch(card, STALE);
    ask.apply?.(seat, card, value);
    // What each card feeds is worked out as it is printed, so once one has changed, every line must run.
    if (ask.stage > INPUTS && ask.stage < PICKS) seat.feeds = -1;
  }
  remeasure(seat);
  return undefined;
}

function remeasure(seat: Seat): void {
  const { game } = seat;
  for (let i = 0; i < journal.size; i++) {
    const card = journal.cards[i]!;
    if (card.state & STALE) game.measure(card);
    card.state &= ~STALE;
  }
  gather(seat, 0, 0);
}

export function transform(seat: Seat): void {
  const illegal = seat.stepCount > 0 && applySteps(seat);
  if (illegal) refuseChoice(illegal.card, illegal.ask.key, "its rule does not allow that");
}
