// The names of a card's questions, and the keys by which a prompt finds the field that it names.
import type { Asked } from "../model/needs.js";
import type { Question } from "../model/questions.js";
import type { Stray } from "../model/strays.js";
import { cardName, gameText, valueText, type Pad } from "./context.js";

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
