// The legal values of a choice, for `options` and `best`.
import type { CardName } from "../api.js";
import type { ConvertChoice } from "../choices/convert.js";
import type { CopyChoice } from "../choices/copy.js";
import type { NamedChoice } from "../choices/named.js";
import type { PickChoice } from "../choices/picks.js";
import type { Card, Key } from "../model/card.js";
import type { Choice, SeatState } from "../model/seat.js";
import { keysOf } from "../reading/deal.js";
import { isRecord } from "../reading/keys.js";

export type AnyChoice = NamedChoice | CopyChoice | ConvertChoice | PickChoice;

/** The cards in the hand that a copy, a conversion or a pick may take. */
export function cardsOffered(seat: SeatState, self: Card, { kind, test }: Exclude<AnyChoice, NamedChoice>): Card[] {
  return seat.hand.filter((card) => (card !== self || kind === "picks") && test(card, self, seat));
}

const facesByDeck = /* @__PURE__ */ new WeakMap<object, WeakMap<object, readonly Card[]>>();

/** The filter of a copy from all the boxes reads printed fields only, so one answer serves every hand with them. */
export function facesOffered(seat: SeatState, self: Card, choice: CopyChoice): readonly Card[] {
  const { deck } = seat;
  if (choice.from === "neighbours" && !seat.table) return [];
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

const choicesByKeys = /* @__PURE__ */ new WeakMap<readonly Key[], readonly AnyChoice[]>();

export function choicesAmong(keys: readonly Key[]): readonly AnyChoice[] {
  let choices = choicesByKeys.get(keys);
  if (!choices) {
    choices = keys.flatMap(({ about }) => (isRecord(about) && "kind" in about ? (about as unknown as AnyChoice) : []));
    choicesByKeys.set(keys, choices);
  }
  return choices;
}

/** Adds the choices that the entries of a zone leave open. */
export function addOpenChoices(seat: SeatState, zone: number, to: { add(card: Card, choice: Choice): void }): void {
  const cards = seat.zones[zone]!;
  for (let i = 0; i < cards.length; i++) {
    const keys = keysOf(cards[i]!, zone);
    if (keys.length === 0) continue;
    const entry = seat.listed[zone]?.[i];
    for (const choice of choicesAmong(keys))
      if (!isRecord(entry) || entry[choice.key] === undefined) to.add(cards[i]!, choice);
  }
}
