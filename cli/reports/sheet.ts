// An explanation as a table for people: what each card scored, and why.
import type {
  AnyEntry,
  CardExplanation,
  CardPlace,
  Explanation,
  LineDetails,
  RuleLine,
  ScoreLine,
} from "../../runtime/api.js";
import { entriesOf, isRecord, listOf } from "../hands/given.js";
import { columns } from "./columns.js";
import { gridPicture } from "./grid.js";
import { pageWidth, safe } from "./terminal.js";
import type { Wording } from "./wording.js";

const LONGEST_RULE = 70;
const BUILT_IN_CHOICES = ["copy", "convert", "clear", "protect"];

export const signed = (points: number) => (points > 0 ? `+${points}` : String(points));
const signedOrBlank = (points: number) => (points === 0 ? "" : signed(points));

/** What a line or a part read, as in ` (Squares 3, Crowns 2)`. */
function valuesOf(values: LineDetails["values"], say: Wording): string {
  const said = Object.entries(values ?? {}).map(([name, value]) => `${say.text(name)} ${value}`);
  return said.length > 0 ? ` (${said.join(", ")})` : "";
}

/** A row for each part that pays. They stand for the line's causes if they are all that it pays. */
function partRows({ points, parts = [] }: RuleLine | ScoreLine, say: Wording): { rows: string[]; areAll: boolean } {
  const paying = parts.filter((part) => part.points !== 0);
  const rows = paying.map(({ points, causes, values }) => {
    return signed(points) + (causes.length > 0 ? ` for ${say.places(causes)}` : "") + valuesOf(values, say);
  });
  return { rows, areAll: paying.length > 0 && paying.reduce((sum, part) => sum + part.points, 0) === points };
}

/** The values of a line that none of its parts shows. */
function ownValues({ values = {}, parts = [] }: LineDetails, say: Wording): string {
  const isInPart = ([name, value]: [string, unknown]) =>
    parts.some((part) => part.points !== 0 && part.values?.[name] === value);
  return valuesOf(Object.fromEntries(Object.entries(values).filter((entry) => !isInPart(entry))), say);
}

function wordsFor({ causes, text, rule }: ScoreLine, say: Wording): string {
  if (causes.length > 0) return ` for ${say.places(causes)}`;
  if (text !== undefined && say.text(text) !== text) return `: ${say.text(text)}`;
  return `: ${rule.length > LONGEST_RULE ? `${rule.slice(0, LONGEST_RULE)}…` : rule}`;
}

/** `whole` words the line where its parts do not say all. */
function lineRows(line: RuleLine | ScoreLine, whole: string, say: Wording): string[] {
  const { rows, areAll } = partRows(line, say);
  const values = ownValues(line, say);
  if (!areAll) return [(whole + values).trim(), ...rows.map((row) => `  ${row}`)];
  return rows.length === 1 ? [rows[0] + values] : values === "" ? rows : [values.trim(), ...rows];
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
    card.lines
      .filter(({ points }) => points !== 0)
      .flatMap((line) => lineRows(line, signed(line.points) + wordsFor(line, say), say)),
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

/** Its name, points and reasons. */
function ruleRows(rule: RuleLine, say: Wording): [string, string, string][] {
  const [first = "", ...more] = lineRows(rule, rule.causes.length > 0 ? `for ${say.places(rule.causes)}` : "", say);
  return [
    [say.text(rule.name), String(rule.points), first],
    ...more.map((reason): [string, string, string] => ["", "", reason]),
  ];
}

function brokenRow(name: string, { brokenBy = {} }: Explanation, say: Wording): string {
  const cards = Object.hasOwn(brokenBy, name) ? brokenBy[name] : undefined;
  return safe(`Broken requirement: ${say.text(name)}${cards ? ` (broken by ${say.places(cards)})` : ""}`);
}

const pays = ({ points }: RuleLine): boolean => points !== 0;

function cardSheet(hand: unknown, { cards, rules, total }: Explanation, say: Wording): string {
  const entries = entriesOf(say.game, hand);
  const entryOf = ({ zone, index }: CardPlace) =>
    (zone === "cards" ? entries : listOf(isRecord(hand) && hand[zone]))[index];
  const lines = rules.filter(pays).flatMap((rule) => ruleRows(rule, say));
  return columns(
    ["left", "right", "right", "right", "right", "left"],
    [
      ["Card", "Base", "Bonus", "Penalty", "Total", "Why"],
      null,
      ...cards.flatMap((card) => cardRows(card, entryOf(card), say)),
      ...lines.map(([name, points, why]) => [name, "", "", "", points, why]),
      null,
      ["Total", "", "", "", String(total)],
    ],
  );
}

/** A game without cards has every line, as its paper pad does, unless there is a sheet for each round. */
function ruleSheet({ rules, total }: Explanation, say: Wording): string {
  const rows = (say.game.rounds ? rules.filter(pays) : rules).flatMap((rule) => ruleRows(rule, say));
  const width = rows.some(([, , why]) => why !== "") ? 3 : 2;
  return columns(
    (["left", "right", "left"] as const).slice(0, width),
    [["Line", "Points", "Why"], null, ...rows, null, ["Total", String(total)]].map((row) => row && row.slice(0, width)),
  );
}

export function scoreSheet(hand: unknown, explanation: Explanation, say: Wording): string {
  const picture = gridPicture(explanation.cards, say, pageWidth());
  return [
    ...(picture === undefined ? [] : [picture]),
    say.hasCards ? cardSheet(hand, explanation, say) : ruleSheet(explanation, say),
    ...explanation.broken.map((name) => brokenRow(name, explanation, say)),
  ].join("\n");
}
