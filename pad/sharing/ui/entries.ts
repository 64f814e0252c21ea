// What a version of a seat holds, in words, so that two which differ never look alike.
import { HAND, type Area, type Card, type Value } from "../../model/sheet.js";
import { cardName, gameText, valueText, zoneName, type Pad } from "../../ui/context.js";
import { same } from "../merge/ledger.js";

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
  return [
    ...cards.flatMap((card): Entry[] => {
      const alike = cards.filter((other) => same(card, other));
      return alike[0] === card ? [[card[0] + (alike[1] ? ` ×${alike.length}` : ""), card[1] ?? ""]] : [];
    }),
    ...Object.entries(inputs).map((input): Entry => [given(input)]),
    ...(out ? [[pad.say("sitsOut")] as const] : []),
  ];
}
