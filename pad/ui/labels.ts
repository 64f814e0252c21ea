// The names of cards, lines and questions, and the keys by which a prompt finds the field that it names.
import type { CardPlace } from "../../runtime/api.js";
import type { Line } from "../model/lines.js";
import type { Asked } from "../model/needs.js";
import type { Question } from "../model/questions.js";
import type { Stray } from "../model/strays.js";
import { cardName, gameText, seatName, valueText, zoneName, type Pad } from "./context.js";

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
  return `${questionLabel(pad, question)} (${cardName(pad, row.card.id)})`;
}

export function strayText(pad: Pad, { name, value, row }: Stray): string {
  const label = questionLabel(pad, { name }) + (row ? ` (${cardName(pad, row.card.id)})` : "");
  return value === undefined ? pad.say("lapsed", label) : pad.say("strayValue", label, valueText(pad, value));
}

export function fieldKey({ row, question }: Asked): string {
  return `${row.zone} ${row.index} ${question.kind} ${question.name}`;
}
