// The value of an expression as plain data, and how that is shown. It needs nothing of the compiler.
import { ABSENT, type Card } from "../../runtime/model/card.js";
import { MAX_SEATS } from "../../runtime/limits.js";
import { BLANKED, GONE } from "../../runtime/model/bits.js";
import type { SeatState } from "../../runtime/model/seat.js";
import { isRecord } from "../../runtime/reading/keys.js";
import type { Type } from "../tree/expression.js";
import type { Play } from "./probes.js";

/** `null` is an absent text or card. A card has the id under which it is listed, and `round` counts from 1. */
export type Value =
  | (number | boolean | string | null | readonly Value[])
  | { readonly card: string; readonly blanked?: true }
  | { readonly seat: number; readonly name?: string; readonly round?: number };

export type JsonValue = number | boolean | string | null | readonly JsonValue[];

function seatValue({ place, index }: SeatState, { tables }: Play): Value {
  const names = tables.map(({ seats }) => seats[place]).map((seat) => (isRecord(seat) ? seat.name : undefined));
  const name = names.find((one) => typeof one === "string" && one !== "") as string | undefined;
  const round = Math.floor(index / MAX_SEATS);
  return { seat: place, ...(name !== undefined && { name }), ...(round > 0 && { round }) };
}

/** A copy of what a rule holds, which the next hand would change. `kind` is that of the items of a list. */
export function valueOf(held: unknown, kind: Type["kind"], texts: readonly string[], play: Play): Value {
  if (Array.isArray(held)) return held.map((item) => valueOf(item, kind, texts, play));
  if (kind === "text") return held === ABSENT ? null : texts[held as number]!;
  if (kind === "seat") return seatValue(held as SeatState, play);
  if (kind !== "card") return kind === "boolean" ? Boolean(held) : Number(held) + 0;
  const { printed, state } = held as Card;
  return printed.name === "" ? null : { card: printed.name, ...(state & (GONE | BLANKED) ? { blanked: true } : {}) };
}

const isList = (value: Value): value is readonly Value[] => Array.isArray(value);

/** A card becomes its id, and a seat its index. */
export function jsonOfValue(value: Value): JsonValue {
  if (isList(value)) return value.map(jsonOfValue);
  if (typeof value !== "object" || value === null) return value;
  return "card" in value ? value.card : value.seat;
}

const quoted = (text: string): string => `'${text.replace(/[\\']/g, "\\$&")}'`;

function onOneLine(value: Value, cardName: (id: string) => string): string {
  if (isList(value)) return `[${value.map((item) => onOneLine(item, cardName)).join(", ")}]`;
  if (value === null) return "nothing";
  if (typeof value !== "object") return typeof value === "string" ? quoted(value) : String(value);
  if ("card" in value) return cardName(value.card) + (value.blanked ? " (blanked)" : "");
  return (value.name ?? `Seat ${value.seat + 1}`) + (value.round ? ` (round ${value.round})` : "");
}

/** Lines of plain text, which hold users' words. A list that is wider than `width` gets a line for each item. */
export function showValue(value: Value, cardName: (id: string) => string, width = Infinity): string[] {
  const line = onOneLine(value, cardName);
  const isBrief = (item: Value): boolean => typeof item !== "object";
  if (line.length <= width || !isList(value) || value.every(isBrief)) return [line];
  const items = value.flatMap((item) =>
    showValue(item, cardName, width - 2).map((text, i, { length }) => `  ${text}${i === length - 1 ? "," : ""}`),
  );
  return ["[", ...items, "]"];
}
