// Each name in an edition's files, at its place in the text, and which of them are the same name.
import type { Location } from "vscode-languageserver";
import type { PathSite } from "../../compiler/diagnostics/finding.js";
import type { Span } from "../../compiler/diagnostics/index.js";
import { survey, type Circle, type Note } from "../../compiler/survey/index.js";
import { spanInCell, spanWithin } from "../../compiler/parse/locate.js";
import { isWorkbook } from "../../compiler/parse/table.js";
import { startsWith } from "../../compiler/parse/value.js";
import { once } from "../../compiler/tree/once.js";
import type { Document } from "../files/document.js";
import { isHolder, memberAt, spotAt } from "../files/outline.js";
import { mendedSource, type Edition } from "./edition.js";

/** The span leaves out any quotes. */
export interface Occurrence extends Span {
  readonly note: Note;
  readonly document: Document;
  readonly edition: Edition;
}

export const surveyOf = once((edition: Edition) =>
  survey(mendedSource(edition), edition.examples?.mended, edition.only),
);

/** Where one of the items that a cell lists lies. */
function itemIn(text: string, cell: Span, name: string, skipped = 0): Span | undefined {
  const items = [...text.slice(cell.start, cell.end).matchAll(/[^,\s](?:[^,]*[^,\s])?/g)];
  const item = items.slice(skipped).find(([written]) => written.normalize() === name);
  return item && { start: cell.start + item.index, end: cell.start + item.index + item[0].length };
}

export function spanOfSite(site: PathSite, document: Document): Span | undefined {
  if (site.cell) return spanInCell(site, site.cell);
  const member = memberAt(document.outline, site.path);
  const token = site.onKey ? member?.key : member?.value;
  if (token === undefined || isHolder(token)) return undefined;
  return site.span ? spanWithin(token.written, token.start, site.span) : token;
}

function occurrenceOf(note: Note, edition: Edition): Occurrence | undefined {
  const { site, name } = note;
  const document = edition.documents.get(site.file.path);
  let span = document && spanOfSite(site, document);
  if (!document || !span) return undefined;
  const index = site.path.at(-1);
  if (site.cell && !site.span && !site.onKey && !isWorkbook(site.file))
    span = itemIn(document.text, span, name, typeof index === "number" ? index : 0) ?? span;
  return { start: span.start, end: span.end, note, document, edition };
}

export const placeKey = ({ document, start }: Occurrence): string => `${start} ${document.uri}`;

/** The first of those at each place. */
export function distinctPlaces(occurrences: readonly Occurrence[]): Occurrence[] {
  const seen = new Set<string>();
  return occurrences.filter((each) => !seen.has(placeKey(each)) && seen.add(placeKey(each)));
}

/** Only the notes that pass are placed, as there are thousands. */
export const occurrencesIn = (edition: Edition, passes: (note: Note) => boolean): Occurrence[] =>
  surveyOf(edition)
    .notes.filter(passes)
    .map((note) => occurrenceOf(note, edition))
    .filter((occurrence) => occurrence !== undefined);

export function occurrenceAt(edition: Edition, document: Document, offset: number): Occurrence | undefined {
  const path = spotAt(document.outline, offset)?.path ?? [];
  const isNear = ({ site }: Note): boolean => site.file.path === document.uri && startsWith(site.path, path);
  const here = occurrencesIn(edition, isNear).filter(({ start, end }) => start <= offset && offset <= end);
  return here.find(({ end }) => offset < end) ?? here[0];
}

export const locationOf = (occurrence: Occurrence): Location => ({
  uri: occurrence.document.clientUri,
  range: occurrence.document.rangeOf(occurrence),
});

/** The texts that are in the circle, or in one that shares a field or a place with it in another edition. */
export function inCircle(texts: readonly Occurrence[], first: Circle): { joined: Occurrence[]; holders: Set<string> } {
  const [circles, holders, places] = [new Set([first]), new Set(first.holders), new Set<string>()];
  const joined = new Set<Occurrence>();
  for (let before = -1; before < joined.size;) {
    before = joined.size;
    for (const text of texts) {
      const { circle } = text.note;
      if (!circle || joined.has(text)) continue;
      if (!circles.has(circle) && !places.has(placeKey(text)) && ![...circle.holders].some((one) => holders.has(one)))
        continue;
      joined.add(text);
      circles.add(circle);
      places.add(placeKey(text));
      for (const holder of circle.holders) holders.add(holder);
    }
  }
  return { joined: texts.filter((text) => joined.has(text)), holders };
}

/** Every occurrence of the same thing. A place that is in several editions comes once for each. */
export function namesakesOf({ note, edition }: Occurrence, editions: readonly Edition[]): Occurrence[] {
  const { kind, name, circle, binding } = note;
  const isAlike = (other: Note): boolean => other.kind === kind && other.name === name && other.binding === binding;
  const alike = (binding === undefined ? editions : [edition]).flatMap((each) => occurrencesIn(each, isAlike));
  return circle ? inCircle(alike, circle).joined : alike;
}

const declaredTexts = once((edition: Edition) => {
  const cards = surveyOf(edition).file?.boxes.flatMap((box) => box.cards) ?? [];
  const types = new Set(cards.flatMap(({ type, types = [] }) => [...types, type]));
  return { cards: new Map(cards.map((card) => [card.id, card])), types };
});

/** The last printing of the card whose id this is, if it is one. */
export const cardOf = ({ circle, name }: Pick<Note, "circle" | "name">, edition: Edition) =>
  circle?.holders.has("id") ? declaredTexts(edition).cards.get(name) : undefined;

export const isType = ({ circle, name }: Pick<Note, "circle" | "name">, edition: Edition): boolean =>
  circle?.holders.has("types") === true && declaredTexts(edition).types.has(name);
