// An explanation as a table for people: what each card scored, and why.
import type { AnyEntry, CardExplanation, CardPlace, Explanation, ScoreLine } from "../../runtime/api.js";
import { entriesOf, isRecord, listOf } from "../hands/given.js";
import { columns } from "./columns.js";
import { gridPicture } from "./grid.js";
import { safe } from "./terminal.js";
import type { Wording } from "./wording.js";

const LONGEST_RULE = 70;
/** How wide a picture may be when the output is not a terminal. */
const PAGE_WIDTH = 120;
const BUILT_IN_CHOICES = ["copy", "convert", "clear", "protect"];

export const signed = (points: number) => (points > 0 ? `+${points}` : String(points));
const signedOrBlank = (points: number) => (points === 0 ? "" : signed(points));

function reasonFor({ points, causes, text, rule }: ScoreLine, say: Wording): string {
  if (causes.length > 0) return `${signed(points)} for ${say.places(causes)}`;
  if (text !== undefined && say.text(text) !== text) return `${signed(points)}: ${say.text(text)}`;
  return `${signed(points)}: ${rule.length > LONGEST_RULE ? `${rule.slice(0, LONGEST_RULE)}…` : rule}`;
}

/** Inputs, named choices and whatever was declined. What a built-in choice did is shown on the cards that it touched. */
export function saidAbout(entry: unknown, { game, text, value }: Wording): string[] {
  if (!isRecord(entry)) return [];
  const { id: _id, counts, ...named } = entry as AnyEntry;
  const isPlace = (key: string) => (key === "at" && game.grid) || game.slots.some(({ name }) => name === key);
  return Object.entries({ ...counts, ...named }).flatMap(([key, said]) => {
    if (isPlace(key)) return [];
    if (said === null) return `${text(key)}: declined`;
    return BUILT_IN_CHOICES.includes(key) ? [] : `${text(key)}: ${value(said)}`;
  });
}

function reasonsFor(card: CardExplanation, say: Wording): string[] {
  const by = (what: string, places: readonly CardPlace[]) =>
    places.length > 0 ? `${what} by ${say.places(places)}` : [];
  const others = card.blankedBy.filter(({ zone, index }) => zone !== card.zone || index !== card.index);
  const ownRule = others.length < card.blankedBy.length;
  return [
    card.copied === undefined ? [] : `copies ${say.card(card.copied)}`,
    by(`turned into ${card.types.map(say.text).join(", ")}`, card.convertedBy),
    card.changes.flatMap(({ field, from, to, by: changer }) =>
      by(`${say.text(field)} changed from ${say.value(from)} to ${say.value(to)}`, [changer]),
    ),
    by(
      "penalty cleared",
      card.clearedBy.filter((place) => !card.struck.some(({ by }) => samePlace(by, place))),
    ),
    card.struck.map(({ word, by }) => `"${say.text(word)}" struck from its penalty by ${say.places([by])}`),
    by("protected", card.protectedBy),
    ownRule
      ? `blanked by its own rule${others.length > 0 ? `, with ${say.places(others)}` : ""}`
      : by("blanked", others),
    card.lines.filter(({ points }) => points !== 0).map((line) => reasonFor(line, say)),
  ].flat();
}

const samePlace = (a: CardPlace, b: CardPlace) => a.zone === b.zone && a.index === b.index;

/** A card's name and where it lies. One that is attached is listed under its host. */
function labelOf({ id, zone, slot, at }: CardExplanation, say: Wording): string {
  if (slot !== undefined) return `  ${say.card(id)} (${say.text(slot)})`;
  const place = zone === "cards" ? at?.join() : say.text(zone);
  return say.card(id) + (place === undefined ? "" : ` (${place})`);
}

function cardRows(card: CardExplanation, entry: unknown, say: Wording): string[][] {
  const sum = (kind: ScoreLine["kind"]) =>
    card.lines.reduce((all, line) => all + (line.kind === kind ? line.points : 0), 0);
  const figures = [card.blanked ? "" : String(card.points), signedOrBlank(sum("bonus")), signedOrBlank(sum("penalty"))];
  const said = saidAbout(entry, say).join(", ");
  const [first = "", ...more] = [...(said === "" ? [] : [said]), ...reasonsFor(card, say)];
  return [
    [labelOf(card, say), ...figures, String(card.total), first],
    ...more.map((reason) => ["", "", "", "", "", reason]),
  ];
}

export function scoreSheet(hand: unknown, { cards, rules, broken, total }: Explanation, say: Wording): string {
  const entries = entriesOf(say.game, hand);
  const entryOf = ({ zone, index }: CardPlace) =>
    (zone === "cards" ? entries : listOf(isRecord(hand) && hand[zone]))[index];
  const picture = gridPicture(cards, say, process.stdout.columns || PAGE_WIDTH);
  const sheet = columns(
    ["left", "right", "right", "right", "right", "left"],
    [
      ["Card", "Base", "Bonus", "Penalty", "Total", "Why"],
      null,
      ...cards.flatMap((card) => cardRows(card, entryOf(card), say)),
      ...rules
        .filter(({ points }) => points !== 0)
        .map(({ name, points, causes }) => {
          return [say.text(name), "", "", "", String(points), causes.length > 0 ? `for ${say.places(causes)}` : ""];
        }),
      null,
      ["Total", "", "", "", String(total)],
    ],
  );
  return [
    ...(picture === undefined ? [] : [picture]),
    sheet,
    ...broken.map((name) => safe(`Broken requirement: ${say.text(name)}`)),
  ].join("\n");
}
