// What a pick does to a list of cards: which card it takes back, what a changed card keeps, and whether more follow.
import type { CardInfo } from "../../runtime/display.js";
import { isBeyond } from "./bounds.js";
import { standsAlone, type Deck, type Game } from "./game.js";
import { fitting } from "./questions.js";
import { HAND, type Card, type Named } from "./sheet.js";

/** The box in play that takes this card out of the hand. */
export function barringBox({ boxes }: Deck, { barredBy = [] }: CardInfo): string | undefined {
  return barredBy.find((box) => boxes.includes(box));
}

export function attachedTo(cards: readonly Card[], host: number, slot?: string): Card[] {
  return cards.filter(({ on }) => on?.host === host && on.slot === (slot ?? on.slot));
}

/** How much would have to be entered again without this card: its attached cards, then the choices of it, then its values. */
export function workIn(cards: readonly Card[], index: number, given: Named<unknown> = {}): number {
  const { inputs, counts, choices, picks } = cards[index] ?? {};
  const values = Object.keys({ ...inputs, ...counts, ...choices, ...picks }).filter(
    (name) => !Object.hasOwn(given, name),
  );
  const choosers = cards.filter((card) => Object.values(card.picks ?? {}).some((picked) => picked.includes(index)));
  return 100 * attachedTo(cards, index).length + 10 * choosers.length + values.length;
}

/** Of the twins at these indexes, the last that has least work in it. */
export function spareOf(cards: readonly Card[], twins: readonly number[]): number | undefined {
  return twins.toSorted((a, b) => workIn(cards, a) - workIn(cards, b) || b - a)[0];
}

/** Whether a card may lie where the one at `index` does, with all that is attached to that. */
export function canReplace(game: Game, zone: string, cards: readonly Card[], index: number, info: CardInfo): boolean {
  const on = cards[index]?.on;
  if (!info.zones.includes(zone)) return false;
  if (zone !== HAND) return true;
  if (on) return info.fits.includes(on.slot);
  return standsAlone(game, info) && attachedTo(cards, index).every((card) => info.slots.includes(card.on?.slot ?? ""));
}

/** Another card in this one's cell or slot, with those of its values that the other takes. */
export function changedTo({ at, on, inputs, counts, picks, choices, types }: Card, info: CardInfo): Card {
  function kept<T>(values: Named<T> | undefined, takes: (name: string, value: T) => boolean): Named<T> | undefined {
    const entries = Object.entries(values ?? {}).filter(([name, value]) => takes(name, value));
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }
  const isChoice = (name: string): boolean => info.choices.includes(name);
  const all = {
    at,
    on,
    inputs: kept(inputs, (name, value) =>
      info.inputs.some((input) => input.name === name && fitting(input, value) === value && !isBeyond(input, value)),
    ),
    counts: kept(counts, (name) => info.counts.some((count) => count.name === name)),
    picks: kept(picks, isChoice),
    choices: kept(choices, isChoice),
    types: isChoice("convert") ? types : undefined,
  };
  return { id: info.id, ...kept<unknown>(all, (_, value) => value !== undefined) };
}

/**
 * Whether a slot that now holds so many cards is likely to get another. One without a limit, in a game with
 * requirements, is taken to be for one card until it is seen to hold more.
 */
export function expectsMore({ game }: Game, slot: string, held: number): boolean {
  const { min = 0, max = null } = game.slots.find(({ name }) => name === slot) ?? {};
  return max === null ? held < min || held > 1 || game.requires.length === 0 : held < max;
}
