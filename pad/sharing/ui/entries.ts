// What a version of a seat holds, in words, so that two which differ never look alike.
import { HAND, type Area, type Card, type Value } from "../../model/sheet.js";
import { cardName, gameText, valueText, zoneName, type Pad } from "../../ui/context.js";

/** `detail` is a card's choices, values and place. */
export type Entry = readonly [text: string, detail?: string];

export function entriesOf(pad: Pad, { zones, inputs, out }: Area): Entry[] {
  const nameOf = (value: Value): string =>
    typeof value === "string" && pad.deck.cards.has(value) ? cardName(pad, value) : valueText(pad, value);
  const held = (index: number): string => nameOf(zones[HAND]?.[index]?.id ?? "?");
  const given = ([name, value]: [string, Value]): string => `${gameText(pad, name)}: ${valueText(pad, value)}`;
  const detailOf = ({ picks = {}, types = [], choices = {}, at, on, ...card }: Card): string[] => [
    ...Object.values(picks).flat().map(held),
    ...[...types, ...Object.values(choices).flat()].map(nameOf),
    ...Object.entries({ ...card.inputs, ...card.counts }).map(given),
    ...(at ? [at.join(" / ")] : []),
    ...(on ? [`${held(on.host)}: ${gameText(pad, on.slot)}`] : []),
  ];
  const cards = Object.entries(zones).flatMap(([zone, all]) =>
    all.map((card): Entry => [
      (zone === HAND ? "" : `${zoneName(pad, zone)}: `) + nameOf(card.id),
      detailOf(card).join(", "),
    ]),
  );
  const counts = new Map<string, number>();
  for (const key of cards.map((entry) => JSON.stringify(entry))) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [
    ...[...counts].map(([key, count]): Entry => {
      const [text, detail] = JSON.parse(key) as [string, string];
      return [count > 1 ? `${text} ×${count}` : text, detail];
    }),
    ...Object.entries(inputs).map((input): Entry => [given(input)]),
    ...(out ? [[pad.say("sitsOut")] as const] : []),
  ];
}
