// Why a card scored what it did, in the player's language.
import type { CardExplanation, CardPlace, FieldChange, ScoreLine } from "../../../runtime/api.js";
import { orderIn } from "../../model/inputs.js";
import { cardName, gameText, points, seatName, signed, valueText, type Pad } from "../context.js";
import { ruleOf } from "../face.js";

export interface Reason {
  readonly amount?: string;
  readonly tone?: "good" | "bad";
  readonly text: string;
  /** The game's description of the rule behind it. */
  readonly rule?: string | undefined;
}

function samePlace(a: CardPlace, b: CardPlace): boolean {
  return a.seat === b.seat && a.zone === b.zone && a.index === b.index;
}

/** "King, Wife ×2, Farm (Ana)". */
export function placeNames(pad: Pad, places: readonly CardPlace[]): string {
  const counts = new Map<string, number>();
  for (const place of places) {
    const shared = pad.game.game.zones.some((zone) => zone.shared && zone.name === place.zone);
    const elsewhere = pad.view.standings && !shared && place.seat !== pad.seat;
    const name = cardName(pad, place.id) + (elsewhere ? ` (${seatName(pad, pad.sheet, place.seat)})` : "");
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(", ");
}

/** What a change gave the card: the new items of a list, or else the new value. */
function gained(pad: Pad, { from, to }: FieldChange): string {
  if (to === null) return "";
  if (typeof to !== "object") return valueText(pad, to);
  const count = (list: unknown, item: unknown): number => [list].flat().filter((other) => other === item).length;
  const fresh = to.filter((item, i) => count(to.slice(0, i + 1), item) > count(from, item));
  return fresh.map((item) => `+${valueText(pad, item)}`).join(" ");
}

function lineReason(pad: Pad, card: CardExplanation, line: ScoreLine, everything: boolean): Reason {
  const causes = placeNames(pad, line.causes);
  const described = line.text === undefined ? undefined : gameText(pad, line.text);
  // An amount with no card to name needs its rule beside it. If the line has none, the card's own text may say it.
  const rule = everything || (causes && line.points) ? everything && described : (described ?? ruleOf(pad, card.id));
  const unmet = line.unmet?.map(({ name, has, needs }) => `${gameText(pad, name)} ${has}/${needs}`).join(", ");
  if (line.points === 0)
    return { amount: "0", text: pad.say("unpaid") + (unmet ? `: ${unmet}` : ""), rule: rule || undefined };
  const tone = line.points > 0 === (orderIn(pad.game, pad.sheet, pad.round) === "highest") ? "good" : "bad";
  return { amount: signed(line.points), tone, text: causes || pad.say(line.kind), rule: rule || undefined };
}

/** With `everything`, also the base points, and the text of each rule whether it paid or not. */
export function reasonsFor(pad: Pad, card: CardExplanation, everything: boolean): Reason[] {
  const { say } = pad;
  const names = (places: readonly CardPlace[]): string => placeNames(pad, places);
  const by = (key: "changedBy" | "clearedBy" | "protectedBy", places: readonly CardPlace[], rule?: string): Reason[] =>
    places.length > 0 ? [{ text: say(key, names(places)), rule }] : [];

  const reasons = [
    ...by(
      "changedBy",
      [...card.convertedBy, ...card.modifiedBy],
      card.changes
        .map((change) => gained(pad, change))
        .join(" ")
        .trim(),
    ),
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

  // A card worth nothing says what it was waiting for, unless it is part of a set that pays on a twin.
  const twins = pad.score.explanation?.cards.filter(({ id }) => id === card.id) ?? [];
  const idle = twins.every(({ total, lines }) => total === 0 && lines.every((line) => line.points === 0));
  const lines = card.lines
    .filter((line) => line.points !== 0 || (line.text !== undefined && (everything || (idle && line.kind === "bonus"))))
    .map((line) => lineReason(pad, card, line, everything));
  const showsBase = everything || (lines.length > 0 && card.points !== 0);
  return [...(showsBase ? [{ amount: points(card.points), text: say("base") }] : []), ...lines, ...reasons];
}
