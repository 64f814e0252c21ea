// The names of cards, lines and questions, and the keys by which a prompt finds the field that it names.
import type { CardPlace } from "../../runtime/api.js";
import type { Line } from "../model/lines.js";
import type { Asked } from "../model/needs.js";
import { attachedTo } from "../model/picking.js";
import type { Picked, Question } from "../model/questions.js";
import { cardsAt, HAND, type Card, type Place } from "../model/sheet.js";
import type { Stray } from "../model/strays.js";
import { cardName, gameText, handPlace, seatName, valueText, zoneName, type Pad } from "./context.js";

/** "King, Wife ×2, Farm (Ana)". */
export function placeNames(pad: Pad, places: readonly CardPlace[], most = Infinity): string {
  const counts = new Map<string, number>();
  for (const place of places) {
    const shared = pad.game.game.zones.some((zone) => zone.shared && zone.name === place.zone);
    const elsewhere = pad.view.standings && !shared && place.seat !== pad.seat;
    const name = cardName(pad, place.id) + (elsewhere ? ` (${seatName(pad, pad.sheet, place.seat)})` : "");
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const names = [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name));
  return (names.length > most ? [...names.slice(0, most), "…"] : names).join(", ");
}

/** Twins are told apart by their order in the hand. */
export function heldName(pad: Pad, index: Picked): string {
  const hand = cardsAt(pad.sheet, handPlace(pad));
  const id = hand[index as number]?.id ?? "";
  const twins = [...hand.keys()].filter((i) => hand[i]?.id === id);
  return cardName(pad, id) + (twins.length > 1 ? ` (${twins.indexOf(index as number) + 1})` : "");
}

/** A list: by its player's name if it is another's, and by its own unless that goes without saying. */
export function placeName(pad: Pad, { owner, zone }: Place): string {
  if (owner === "shared" || owner === pad.seat) return zoneName(pad, zone);
  return seatName(pad, pad.sheet, owner) + (zone === HAND ? "" : ` · ${zoneName(pad, zone)}`);
}

/** It names what goes with the card. */
export function removedText(pad: Pad, cards: readonly Card[], index: number): string {
  const gone = [...cards.slice(index, index + 1), ...attachedTo(cards, index)];
  return pad.say("removed", gone.map(({ id }) => cardName(pad, id)).join(", "));
}

export function lineName(pad: Pad, { kind, name, card }: Line): string {
  return card === undefined ? (kind === "zone" ? zoneName : gameText)(pad, name) : cardName(pad, card);
}

const BUILT_IN = ["copy", "convert", "clear", "protect"] as const;

export function questionLabel(pad: Pad, { kind, name }: { kind?: Question["kind"]; name: string }): string {
  if (kind === "types") return pad.say("convertTo");
  const builtIn = kind === "counts" ? undefined : BUILT_IN.find((key) => key === name);
  return builtIn ? pad.say(builtIn) : gameText(pad, name);
}

export function askedLabel(pad: Pad, { row, question }: Asked): string {
  const { id, on } = row.card;
  const where = on && !pad.game.game.grid ? `, ${gameText(pad, on.slot)}` : "";
  return `${questionLabel(pad, question)} (${cardName(pad, id)}${where})`;
}

export function strayText(pad: Pad, { name, value, row }: Stray): string {
  const label = questionLabel(pad, { name }) + (row ? ` (${cardName(pad, row.card.id)})` : "");
  return value === undefined ? pad.say("lapsed", label) : pad.say("strayValue", label, valueText(pad, value));
}

export function fieldKey({ row, question }: Asked): string {
  return `${row.zone} ${row.index} ${question.kind} ${question.name}`;
}
