// Renames a def, a card's id, a `const` or a parameter. The edited game is read again, and the edits are given only if
// every name in it still means what it did.
import { gapBefore, placerOf } from "../../compiler/check/places.js";
import type { Finding } from "../../compiler/diagnostics/finding.js";
import { quote } from "../../compiler/diagnostics/index.js";
import { STRUCK, type Note } from "../../compiler/survey/index.js";
import { isWorkbook } from "../../compiler/parse/table.js";
import { grouped } from "../../compiler/tree/group.js";
import { isIdentifier } from "../../compiler/tree/print.js";
import type { Changes } from "../client.js";
import type { Change, Document } from "../files/document.js";
import { endOfValue, jsonOf, memberAt } from "../files/outline.js";
import { withDrafts, type Reader } from "../files/store.js";
import { nameOf } from "../files/uris.js";
import { loadEdition, type Edition } from "../games/edition.js";
import {
  cardOf,
  distinctPlaces,
  inCircle,
  surveyOf,
  namesakesOf,
  occurrencesIn,
  placeKey,
  type Occurrence,
} from "../games/names.js";
import { encoded } from "./encoding.js";

/** Its message is for the author. */
export class Refusal extends Error {}

function refuse(reason: string): never {
  throw new Refusal(reason);
}

const where = (each: Occurrence): string =>
  `${nameOf(each.document.uri)}:${each.document.rangeOf(each).start.line + 1}`;

function told(finding: Finding): string {
  const { file, line, cell } = placerOf([finding]).place(finding.site);
  return `${nameOf(file)}:${cell ?? line}: ${finding.message}`;
}

export function checkRenamable(at: Occurrence | undefined): asserts at is Occurrence {
  if (at && (["def", "const", "parameter"].includes(at.note.kind) || cardOf(at.note, at.edition))) return;
  refuse("Only a def, the id of a card, a `const` or a parameter can be renamed.");
}

/** An unknown key of a card, a box or the game is no part of a rule, unless it holds an object. */
function isUnrelated({ code, site }: Finding, edition: Edition, names: readonly string[]): boolean {
  if (code !== "unknown-key" || !("path" in site) || site.cell) return false;
  const { path, file } = site;
  if (!/^(boxes,\d+(,cards,\d+)?)?$/.test(path.slice(0, -1).join())) return false;
  const document = edition.documents.get(file.path);
  const items = [jsonOf(document && memberAt(document.outline, path)?.value)].flat(2);
  return items.every(
    (item) => item === null || (typeof item !== "object" && !names.some((name) => String(item).includes(name))),
  );
}

/** The first mistake that may hide a use of the old name or the new. */
const errorAbout = (names: readonly string[], edition: Edition): Finding | undefined =>
  surveyOf(edition).errors.find((error) => !isUnrelated(error, edition, names));

function checkSound(edition: Edition, names: readonly string[]): void {
  const broken = [...edition.documents.values()].find(({ isSheet, outline }) => !isSheet && !outline.isSound);
  if (broken) refuse(`Mend the syntax of ${nameOf(broken.uri)} first, so that no use of the name is missed.`);
  const error = errorAbout(names, edition);
  if (error) refuse(`Mend the errors first, so that no use of the name is missed. ${told(error)}`);
}

const named = (name: string, editions: readonly Edition[]): Occurrence[] =>
  editions.flatMap((edition) => occurrencesIn(edition, (note) => note.name === name && note.kind !== "label"));

function without(all: readonly Occurrence[], some: readonly Occurrence[]): Occurrence[] {
  const places = new Set(some.map(placeKey));
  return all.filter((each) => !places.has(placeKey(each)));
}

const isStruck = ({ note }: Occurrence): boolean => note.circle?.holders.has(STRUCK) === true;
const isLoose = ({ note }: Occurrence): boolean => note.circle?.holders.size === 0;

/** The id, and each text that a rule can compare with it, such as metadata that names a card. */
function placesOfId(at: Occurrence, name: string, editions: readonly Edition[]): Occurrence[] {
  const old = quote(at.note.name);
  const all = named(at.note.name, editions);
  const { joined, holders } = inCircle(all, at.note.circle!);
  const rest = without(all, joined);
  const doubtful = rest.filter((each) => isStruck(each) || isLoose(each));
  const other = without(rest, doubtful).find(
    ({ note }) => note.circle || ["field", "box", "rule", "slot"].includes(note.kind),
  );

  const isType = ({ note }: Occurrence): boolean =>
    note.declares === true && note.site.path.some((key) => key === "type" || key === "types");
  const slot = holders.has("slot") ? rest.find(({ note }) => note.kind === "slot") : undefined;
  const twin = (holders.has("types") ? joined.find(isType) : undefined) ?? slot;
  if (twin)
    refuse(`${old} is also a ${slot ? "slot" : "type"}, at ${where(twin)}, and a rule compares those with ids.`);

  // A def that nothing calls gives the checker no types to go by.
  const unclear = other && doubtful.find((each) => isStruck(each) || isInUncalledDef(each));
  if (unclear)
    refuse(`It is unclear whether ${old} at ${where(unclear)} means the card, or the name at ${where(other)}.`);
  const places = other ? joined : [...joined, ...doubtful];

  const rivals = named(name, editions);
  const [taken] = [
    ...inCircle(rivals, { holders }).joined,
    ...rivals.filter(
      (each) =>
        isStruck(each) || (each.note.circle && places.some(isStruck)) || (isLoose(each) && places.some(isLoose)),
    ),
  ];
  if (taken) refuse(`${quote(name)} is already in use, at ${where(taken)}.`);
  return places;
}

function isInUncalledDef({ note: { site }, edition }: Occurrence): boolean {
  const { notes } = surveyOf(edition);
  const isParameterHere = (note: Note): boolean =>
    note.kind === "parameter" && note.site.file === site.file && note.site.path[1] === site.path[1];
  return (
    site.path[0] === "defs" && notes.some((note) => isParameterHere(note) && note.types.length === 0 && !note.example)
  );
}

function placesOfName(at: Occurrence, name: string, editions: readonly Edition[]): Occurrence[] {
  if (!isIdentifier(name)) refuse("A name has only letters, digits and `_`, and does not start with a digit.");
  const taken = at.note.kind === "def" && named(name, editions).find(({ note }) => note.kind === "def");
  if (taken) refuse(`There is already a def ${quote(name)}, at ${where(taken)}.`);
  return namesakesOf(at, editions);
}

function changeAt(place: Occurrence, name: string): [Document, Change] {
  const { document, start, end, note } = place;
  if (isWorkbook(document.file))
    refuse(`The name is in the workbook ${nameOf(document.uri)}, which cannot be edited here.`);
  if (document.uri.includes("/node_modules/")) refuse(`The name is in an installed game, at ${where(place)}.`);
  const value = document.isSheet || note.site.onKey ? undefined : memberAt(document.outline, note.site.path)?.value;
  // An id such as 7 may be written without quotes.
  return [document, { start, end, text: value?.type === "word" ? JSON.stringify(name) : encoded(name, place) }];
}

/**
 * `translations.others` has the texts of defs, `const`s and the values of fields. The new name gets the text too, and
 * the old one keeps it if something else has that name.
 */
function changesToLabels(
  places: readonly Occurrence[],
  name: string,
  editions: readonly Edition[],
): [Document, Change][] {
  const { kind, name: old } = places[0]!.note;
  const isValue = ({ note }: Occurrence): boolean => note.declares === true && note.site.path.at(-1) !== "id";
  if (kind === "parameter" || (kind === "text" && !places.some(isValue))) return [];
  const labelled = (key: string): Occurrence[] =>
    distinctPlaces(
      editions.flatMap((each) => occurrencesIn(each, (note) => note.kind === "label" && note.name === key)),
    );
  const [labels, [rival]] = [labelled(old), labelled(name)];
  const keys = labels.filter(({ note }) => note.declares);
  if (rival && keys.length > 0) refuse(`${quote(name)} already has a text of its own, at ${where(rival)}.`);
  const others = without(named(old, editions), places).filter(({ note }) => note.declares && note.kind !== "parameter");
  if (others.length === 0 && keys.length === labels.length && old !== "game")
    return keys.map((key) => changeAt(key, name));
  return keys.map((key) => {
    const [document, { text }] = changeAt(key, name);
    const value = memberAt(document.outline, key.note.site.path)?.value;
    const end = value ? endOfValue(value) : key.end;
    const gap = gapBefore(document.text, key.start - 1);
    return [
      document,
      { start: key.start, end: key.start, text: `${text}${document.text.slice(key.end, end)},${gap}"` },
    ];
  });
}

/** Whether the names are as often of each kind and type as they were. */
function hasSameKinds(
  names: readonly string[],
  before: Edition,
  after: Edition,
  nameAfter: (note: Note) => string,
): boolean {
  const balance = new Map<string, number>();
  function weigh(edition: Edition, sign: number, nameOfNote: (note: Note) => string): void {
    for (const note of surveyOf(edition).notes) {
      if (note.kind === "label" || !names.includes(note.name)) continue;
      const key = `${note.kind} ${note.types[0]} ${nameOfNote(note)}`;
      balance.set(key, (balance.get(key) ?? 0) + sign);
    }
  }
  weigh(before, 1, nameAfter);
  weigh(after, -1, (note) => note.name);
  return [...balance.values()].every((count) => count === 0);
}

/** For each `const` and parameter with one of the names, in the order of the text, the last that is the same one. */
function bindingsOf(names: readonly string[], edition: Edition): string {
  const bindings = occurrencesIn(edition, ({ name, binding }) => binding !== undefined && names.includes(name))
    .sort((a, b) => a.document.uri.localeCompare(b.document.uri) || a.start - b.start)
    .map(({ note }) => note.binding);
  const lastOf = new Map(bindings.map((binding, index) => [binding, index]));
  return bindings.map((binding) => lastOf.get(binding)).join();
}

/** A new name could be hidden by another, or be read as a number in a cell, or break its row. */
async function checkSameMeaning(edition: Edition, places: readonly Occurrence[], name: string, reader: Reader) {
  const old = places[0]!.note.name;
  const only = [old, name];
  const after = { ...(await loadEdition(edition, reader)), only };
  const error = errorAbout(only, after);
  if (error) refuse(`The game would have an error. ${told(error)}`);
  const renamed = new Set(places.map(placeKey));
  const notes = new Set(named(old, [edition]).flatMap((each) => (renamed.has(placeKey(each)) ? each.note : [])));
  const isBoundAlike = bindingsOf(only, edition) === bindingsOf(only, after);
  if (!isBoundAlike || !hasSameKinds(only, edition, after, (note) => (notes.has(note) ? name : note.name)))
    refuse(`${quote(name)} would mean something else in some of the places where ${quote(old)} stands.`);
}

/** `editions` are the game alone and with each of its open mods. */
export async function rename(
  at: Occurrence,
  typed: string,
  editions: readonly Edition[],
  reader: Reader,
): Promise<Changes> {
  const name = typed.normalize();
  if (name === at.note.name) return new Map();
  if (name.trim() !== name || name === "") refuse("A name cannot be empty, or start or end with a space.");
  if (/[\p{Cc}\p{Cs}]/u.test(name)) refuse("A name cannot hold a line break or another control character.");
  for (const edition of editions) checkSound(edition, [at.note.name, name]);
  const places = distinctPlaces((at.note.kind === "text" ? placesOfId : placesOfName)(at, name, editions));
  const changes = grouped([
    ...places.map((place) => changeAt(place, name)),
    ...changesToLabels(places, name, editions),
  ]);
  const drafts = withDrafts(
    reader,
    [...changes].map(([document, own]) => document.with(own)),
  );
  for (const edition of editions) await checkSameMeaning(edition, places, name, drafts);
  return changes;
}
