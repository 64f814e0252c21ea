// The order in which the picker lists cards.
import type { CardInfo } from "../../runtime/display.js";

/** So many are taken in at a glance. */
const FEW = 24;

const collators = new Map<string, Intl.Collator>();

/** Whether the game lists them by some number, even if that starts again with each suit. */
function followNumber(cards: readonly CardInfo[]): boolean {
  const numbers = cards.map(({ metadata, points }): Record<string, unknown> => ({ ...metadata, points }));
  return [...new Set(numbers.flatMap(Object.keys))].some((key) => {
    const steps = numbers.slice(1).map((card, i) => Math.sign(Number(card[key]) - Number(numbers[i]?.[key])));
    return [1, -1].some((sign) => steps.filter((step) => step === sign).length >= 0.75 * Math.max(4, steps.length));
  });
}

/**
 * Each group stays together. Within it the game's own order stands, as Aces, Twos and Threes must, unless the list is
 * long and that order would not help to find a name.
 */
export function inOrder<Item extends { info: CardInfo; title: string; group: string }>(
  items: readonly Item[],
  locale: string,
): Item[] {
  const collator = collators.get(locale) ?? new Intl.Collator(locale, { numeric: true });
  collators.set(locale, collator);
  const isByIds = (some: readonly Item[]): boolean =>
    some.length > 3 && some.every(({ info }, i) => (some[i - 1]?.info.id ?? "") < info.id);
  return [...new Set(items.map(({ group }) => group))].flatMap((name) => {
    const group = items.filter((item) => item.group === name);
    const stands = (items.length <= FEW && !isByIds(group)) || followNumber(group.map(({ info }) => info));
    return stands ? group : group.sort((a, b) => collator.compare(a.title, b.title));
  });
}
