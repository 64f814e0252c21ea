// Why a card scored what it did, in the player's language.
import type { CardExplanation, CardPlace, FieldChange, LineDetails, ScoreLine } from "../../../runtime/api.js";
import { orderIn } from "../../model/inputs.js";
import type { Row } from "../../model/rows.js";
import { explained } from "../../model/scores.js";
import { breachesOf, sharesOf } from "../../model/shares.js";
import { cardName, gameText, points, signed, valueText, type Pad } from "../context.js";
import { ruleOf } from "../face.js";
import { placeNames } from "../labels.js";
import { valuesText } from "./figures.js";

export interface Reason {
  readonly amount?: string;
  readonly tone?: "good" | "bad";
  readonly text: string;
  /** The game's description of the rule behind it. */
  readonly rule?: string | undefined;
  /** The line whose values and parts go under it. */
  readonly details?: LineDetails;
}

function samePlace(a: CardPlace, b: CardPlace): boolean {
  return a.seat === b.seat && a.zone === b.zone && a.index === b.index;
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
  const printed = ruleOf(pad, card.id);
  // An opened card has its own text above its reasons.
  const rule = everything ? described !== printed && described : !(causes && line.points) && (described ?? printed);
  const unmet = line.unmet?.map(({ name, has, needs }) => `${gameText(pad, name)} ${has}/${needs}`).join(", ");
  if (line.points === 0)
    return { amount: "0", text: pad.say("unpaid") + (unmet ? `: ${unmet}` : ""), rule: rule || undefined };
  const tone = line.points > 0 === (orderIn(pad.game, pad.sheet, pad.round) === "highest") ? "good" : "bad";
  const text = causes || valuesText(pad, line, false) || pad.say(line.kind);
  // One part is the line over again.
  const details = {
    ...(line.parts?.[1] && { parts: line.parts }),
    ...(everything && causes && line.values && { values: line.values }),
  };
  return { amount: signed(line.points), tone, text, rule: rule || undefined, details };
}

/** With `everything`, also the base points, and the text of each rule whether it paid or not. */
export function reasonsFor(pad: Pad, row: Row, everything: boolean): Reason[] {
  const { say, score } = pad;
  const { explanation } = score;
  const card = explained(score, row);
  if (!explanation || !card) return [];
  const names = (places: readonly CardPlace[]): string => placeNames(pad, places);
  const by = (key: "changedBy" | "clearedBy" | "protectedBy", places: readonly CardPlace[], rule?: string): Reason[] =>
    places.length > 0 ? [{ text: say(key, names(places)), rule }] : [];

  // A rule may be run on a card and change nothing, as when its choice is not made. What a card always does to itself
  // is as good as printed on it.
  const changes = card.changes.filter((change) => !samePlace(change.by, card) || row.info?.choices.length);
  const changers = card.modifiedBy.filter((place) => changes.some((change) => samePlace(change.by, place)));
  const gains = changes.map((change) => gained(pad, change));
  const reasons = [
    ...breachesOf(explanation, row).map((name): Reason => ({ tone: "bad", text: gameText(pad, name) })),
    ...by("changedBy", [...card.convertedBy, ...changers], gains.join(" ").trim()),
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

  const shares = everything || card.total === 0 ? sharesOf(explanation, row) : [];
  // A card worth nothing says what it was waiting for.
  const idle = card.total === 0 && [...shares, ...card.lines].every((line) => line.points === 0);
  const lines = card.lines
    .filter((line) => line.points !== 0 || (line.text !== undefined && (everything || (idle && line.kind === "bonus"))))
    .map((line) => lineReason(pad, card, line, everything));
  const showsBase = everything || (lines.length > 0 && card.points !== 0);
  const sets = shares
    .filter((set) => set.points !== 0 || set.isRule)
    .map((set) => `${(set.isRule ? gameText : cardName)(pad, set.name)} (${points(set.points)})`);
  const waitsFor = idle && !everything && lines.length === 0 && ruleOf(pad, card.id);
  return [
    ...(showsBase ? [{ amount: points(card.points), text: say("base") }] : []),
    ...lines,
    ...(sets.length > 0 ? [{ text: say("scoresIn", sets.join(", ")) }] : []),
    ...reasons,
    ...(waitsFor ? [{ text: waitsFor }] : []),
  ];
}
