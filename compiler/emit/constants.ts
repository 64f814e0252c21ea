// The names of a game's numbers, and of its lists that never change.
import { type Scalar, type Type } from "../tree/expression.js";
import type { Card } from "../tree/game.js";
import { type Code, code, join, list, property } from "./code.js";
import { upperCase } from "./names.js";
import { NO_CARD, type Output, typeCode } from "./output.js";
import { rt } from "./runtime.js";

export function textOf(output: Output, text: string): Code {
  const { storage } = output.plan;
  const name = upperCase(text, "TEXT") + (storage.isType(text) ? "_TYPE" : "");
  return output.number("texts", text, [name, `${name}_TEXT`], code`${storage.numberOf(text)}`);
}

export const scalarOf = (output: Output, value: Scalar): Code =>
  typeof value === "string" ? textOf(output, value) : code`${value}`;

export function anyOf(bits: readonly Code[]): Code {
  const distinct = [...new Map(bits.map((bit) => [bit.text, bit])).values()];
  return distinct.length > 1 ? code`(${join(distinct, " | ")})` : (distinct[0] ?? code`0`);
}

/** A text that is no type adds nothing. */
export function maskOf(output: Output, types: readonly string[]): Code {
  const { storage } = output.plan;
  const bitOf = (type: string): Code => {
    const name = upperCase(type, "TYPE");
    return output.number("types", type, [name, `${name}_BIT`], code`1 << ${storage.numberOf(type)}`);
  };
  return anyOf(types.filter((type) => storage.isType(type)).map(bitOf));
}

export function listOf(output: Output, values: readonly Scalar[], of: Type, topic = output.owner): Code {
  const words = of.kind === "text" ? values.slice(0, 4).join(" ") : `${topic} table`;
  const name =
    values.length === 0
      ? `NO_${of.kind.toUpperCase()}_ITEMS`
      : `${upperCase(words, "TEXT")}${of.kind === "text" ? "_LIST" : ""}`;
  return output.constant(name, list(values.map((value) => scalarOf(output, value))), typeCode({ kind: "list", of }));
}

/** What a field that a card lacks, or an item outside a list, reads as. */
export function absentOf(output: Output, type: Type): Code {
  if (type.kind === "list") return listOf(output, [], type.of);
  if (type.kind === "text" || type.kind === "card") return type.kind === "text" ? rt.ABSENT : NO_CARD;
  return code`${type.kind === "boolean" ? false : 0}`;
}

function placeOf(output: Output, name: string, kind: string, value: Code, key = name): Code {
  return output.number("places", `${kind} ${key}`, [`${upperCase(name, kind)}_${kind}`], value);
}

export const zoneNumber = (output: Output, zone: string): Code =>
  placeOf(output, zone, "ZONE", code`${output.plan.storage.zones.indexOf(zone)}`);

export const inputNumber = (output: Output, name: string): Code =>
  placeOf(output, name, "INPUT", code`${output.plan.game.inputs.findIndex((input) => input.name === name)}`);

export const struckBit = (output: Output, word: string): Code =>
  placeOf(output, word, "STRUCK", code`1 << ${output.plan.game.struckWords.indexOf(word)}`);

export const slotBit = (output: Output, slot: string): Code =>
  placeOf(output, slot, "SLOT", code`1 << ${output.plan.game.slots.findIndex(({ name }) => name === slot)}`);

export const serialOf = (output: Output, card: Card): Code =>
  placeOf(output, titleOf(output, card), "SERIAL", code`${card.index}`, String(card.index));

/** Words to name a card's declarations by. A later printing of an id is told apart by its box. */
export function titleOf(output: Output, card: Card): string {
  const { cards, boxes } = output.plan.game;
  const firstBoxes = output.once("first boxes", () => new Map([...cards].reverse().map(({ id, box }) => [id, box])));
  return firstBoxes.get(card.id) === card.box ? card.id : `${card.id} of ${boxes[card.box]}`;
}

/** Where a seat keeps the points of a game rule. */
export const ruleProperty = ({ plan }: Output, name: string): Code =>
  property(`pointsOfRule${plan.game.rules.findIndex((rule) => rule.name === name) + 1}`);
