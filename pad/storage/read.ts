// The one gate for sheets from outside: storage, links and imported files.
import { MAX_HAND, MAX_SEATS } from "../../runtime/limits.js";
import { FORMAT, MAX_ROUNDS, MAX_STAKE, type Sheet } from "../model/sheet.js";
import { fromFormat1 } from "./format1.js";
import { either, flag, integer, isObject, list, named, natural, optional, shape, text, time } from "./shapes.js";

/** Why something saved cannot be opened. */
export type Fault = "damaged" | "newer";

const inputs = named(either(integer, flag, text));
const choice = either(text, integer);
const card = shape({
  id: text,
  picks: optional(named(list(integer))),
  types: optional(list(text)),
  choices: optional(named(either(choice, list(choice)))),
  inputs: optional(inputs),
  counts: optional(named(integer)),
  at: optional(list(integer, 2, 2)),
  on: optional(shape({ host: integer, slot: text })),
});
const area = shape({
  zones: named(list(card, MAX_HAND)),
  inputs,
  out: optional(flag),
  confirmed: optional(list(text)),
});
const part = { rounds: list(area, MAX_ROUNDS) };
const player = { id: text, name: text, team: text };
const stake = optional(shape({ amount: (value) => natural(value) && (value as number) <= MAX_STAKE, unit: text }));
const placings = list(shape({ ...player, total: integer, rank: integer, partial: optional(flag) }), MAX_SEATS, 1);

export const isSeat = shape({ ...part, ...player, left: optional(flag) });
export const isTable = shape({
  ...part,
  boxes: list(text),
  stake,
  result: optional(shape({ id: text, finished: time, seats: placings, draw: flag, stake })),
  reopened: optional(flag),
  closed: optional(flag),
});
const game = shape({ name: text, title: optional(text), rules: optional(text) });
const isSheet = shape({
  format: (value) => value === FORMAT,
  id: text,
  game,
  started: time,
  changed: time,
  table: isTable,
  seats: list(isSeat, MAX_SEATS, 1),
  local: optional(
    shape({
      site: optional(text),
      visitor: optional(flag),
      disputed: optional(flag),
      only: optional(list(text)),
      movedFrom: optional(shape({ game, site: text })),
      withdrawn: optional(list(text)),
      carried: optional(list(text)),
      begun: optional(natural),
    }),
  ),
});

export function isNewer(value: unknown): boolean {
  return isObject(value) && typeof value["format"] === "number" && value["format"] > FORMAT;
}

export function readSheet(value: unknown): Sheet | Fault {
  if (isNewer(value)) return "newer";
  // Format 3 only added sitting out, which an earlier release would score as an empty hand.
  const current =
    isObject(value) && value["format"] === 2 ? { ...value, format: FORMAT } : (fromFormat1(value) ?? value);
  if (!isSheet(current)) return "damaged";
  const sheet = current as Sheet;
  return new Set(sheet.seats.map(({ id }) => id)).size === sheet.seats.length ? sheet : "damaged";
}
