// Why a card scored what it did, in the player's language.
import type { CardExplanation, CardPlace } from "../../runtime/api.js";
import { cardName, gameText, points, seatName, signed, type Pad } from "./context.js";

export interface Reason {
  readonly amount?: string;
  readonly tone?: "good" | "bad";
  readonly text: string;
  /** The game's description of the rule behind it. */
  readonly rule?: string;
}

function samePlace(a: CardPlace, b: CardPlace): boolean {
  return a.seat === b.seat && a.zone === b.zone && a.index === b.index;
}

/** "King, Wife ×2, Farm (Ana)". `seat` is whose sheet this is read on. */
export function placeNames(pad: Pad, seat: number, places: readonly CardPlace[]): string {
  const counts = new Map<string, number>();
  for (const place of places) {
    const shared = pad.game.game.zones.some((zone) => zone.shared && zone.name === place.zone);
    const elsewhere = pad.scores.standings && !shared && place.seat !== seat;
    const name = cardName(pad, place.id) + (elsewhere ? ` (${seatName(pad, pad.sheet, place.seat)})` : "");
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(", ");
}

export function toneOf(value: number): Pick<Reason, "tone"> {
  return value === 0 ? {} : { tone: value > 0 ? "good" : "bad" };
}

/** With `everything`, also the base points, and the text of each rule whether it paid or not. */
export function reasonsFor(pad: Pad, seat: number, card: CardExplanation, everything: boolean): Reason[] {
  const { say } = pad;
  const names = (places: readonly CardPlace[]): string => placeNames(pad, seat, places);
  const by = (key: "changedBy" | "clearedBy" | "protectedBy", places: readonly CardPlace[]): Reason[] =>
    places.length > 0 ? [{ text: say(key, names(places)) }] : [];

  const reasons = [
    ...by("changedBy", [...card.convertedBy, ...card.modifiedBy]),
    ...by(
      "clearedBy",
      card.clearedBy.filter((place) => !card.struck.some((strike) => samePlace(strike.by, place))),
    ),
    ...card.struck.map((strike) => {
      const word = pad.deck.cards.has(strike.word) ? cardName(pad, strike.word) : gameText(pad, strike.word);
      return { text: say("struck", word, names([strike.by])) };
    }),
    ...by("protectedBy", card.protectedBy),
  ];

  if (card.blanked) {
    const others = card.blankedBy.filter((place) => !samePlace(place, card));
    const itself = others.length < card.blankedBy.length || others.length === 0;
    const own = say("blankedSelf") + (others.length > 0 ? `: ${names(others)}` : "");
    return [{ tone: "bad", text: itself ? own : say("blankedBy", names(others)) }, ...reasons];
  }

  const lines = card.lines
    .filter((line) => line.points !== 0 || (everything && line.text !== undefined))
    .map((line): Reason => {
      const described = line.text === undefined ? undefined : gameText(pad, line.text);
      const causes = names(line.causes);
      return {
        amount: signed(line.points),
        ...toneOf(line.points),
        text: causes || (described ?? say(line.kind)),
        ...(everything && causes && described && { rule: described }),
      };
    });
  const showsBase = everything || (lines.length > 0 && card.points !== 0);
  return [...(showsBase ? [{ amount: points(card.points), text: say("base") }] : []), ...lines, ...reasons];
}
