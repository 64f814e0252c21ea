// The legal values of a choice, for `options` and `best`.
import type { CardName } from "../api.js";
import type { ConvertChoice } from "../choices/convert.js";
import type { CopyChoice } from "../choices/copy.js";
import type { NamedChoice } from "../choices/named.js";
import type { PickChoice } from "../choices/picks.js";
import { LATE } from "../choices/steps.js";
import type { Card, Key } from "../model/card.js";
import { journal, undo } from "../model/journal.js";
import { type Choice, gatherBits, type SeatState } from "../model/seat.js";
import { changeLate } from "../phases/late.js";
import { applySteps, remeasureSeat } from "../phases/transform.js";
import { isRecord } from "../reading/keys.js";

export type AnyChoice = NamedChoice | CopyChoice | ConvertChoice | PickChoice;

export const keysOf = ({ printed }: Card, zone: number): readonly Key[] => (zone && printed.keysInZone) || printed.keys;

export const choicesAmong = (keys: readonly Key[]): AnyChoice[] =>
  keys.flatMap(({ about }) => (isRecord(about) && "kind" in about ? (about as unknown as AnyChoice) : []));

/** The cards in the hand that a copy, a conversion or a pick may take. */
export function cardsOffered(seat: SeatState, self: Card, { kind, test }: Exclude<AnyChoice, NamedChoice>): Card[] {
  return seat.hand.filter((card) => (card !== self || kind === "picks") && test(card, self, seat));
}

const facesByDeck = /* @__PURE__ */ new WeakMap<object, WeakMap<object, readonly Card[]>>();

/** The filter of a copy from all the boxes reads printed fields only, so one answer serves every hand with them. */
export function facesOffered(seat: SeatState, self: Card, choice: CopyChoice): readonly Card[] {
  const { deck } = seat;
  let byChoice = facesByDeck.get(deck);
  if (!byChoice) facesByDeck.set(deck, (byChoice = new WeakMap()));
  let faces = byChoice.get(choice);
  if (!faces) {
    faces = deck.cards
      .map(({ printed }) => printed.face)
      .filter((face) => face.printed.zones.includes("cards") && choice.test(face, self, seat));
    if (choice.from === "all") byChoice.set(choice, faces);
  }
  return faces;
}

/** The card's id, or its index where the id would be ambiguous. */
export function nameOf({ hand }: SeatState, card: Card): CardName {
  const { name } = card.printed;
  return hand.some((other) => other !== card && other.printed.name === name) ? card.position : name;
}

/** One option of a named choice, as a hand gives it. */
export function optionAsGiven(seat: SeatState, { source }: NamedChoice, value: unknown): string | number {
  if (source.from === "hand") return nameOf(seat, value as Card);
  if (source.from === "types") return seat.game.types[value as number]!;
  return source.texts ? ([...source.texts].find(([, text]) => text === value)![0] as string) : (value as number);
}

/** Marks the cards as they were read, for `replay`. */
export function markStart(): number {
  journal.level = 2;
  return journal.size;
}

/** Puts the cards back to the mark, and runs all that comes before the steps of order `before`. */
export function replay(seat: SeatState, mark: number, before: number): void {
  const { game, hand } = seat;
  undo(mark);
  for (let i = 0; i < hand.length; i++) hand[i]!.state = hand[i]!.struck = 0;
  seat.stepsDone = 0;
  applySteps(seat, Math.min(before, LATE));
  if (before < LATE) return;
  remeasureSeat(seat);
  gatherBits(seat, 0, 0);
  game.clear?.(seat);
  game.blank?.(seat);
  if (before === Infinity) game.late?.(seat);
  else changeLate(seat, 0, before);
}

/** The choices that the entries of these zones leave open. */
export function openChoices(seat: SeatState, zones: readonly number[]): { card: Card; choice: Choice }[] {
  const open = [];
  for (const zone of zones) {
    for (const card of seat.zones[zone]!) {
      const entry = seat.listed[zone]![card.position];
      for (const choice of choicesAmong(keysOf(card, zone)))
        if (!isRecord(entry) || entry[choice.key] === undefined) open.push({ card, choice });
    }
  }
  return open;
}
