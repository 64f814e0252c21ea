// Notes the names that a game gives, and those that it uses outside its rules.
import type { PathSite } from "../diagnostics/finding.js";
import type { Path } from "../diagnostics/index.js";
import { strikesOf } from "../lower/checks/strikes.js";
import type { Context, Printing } from "../lower/context.js";
import type { Mention, NameKind, Notes } from "../lower/notes.js";
import { keyAt } from "../lower/problems.js";
import { helpOnField } from "../lower/vocabulary.js";
import type { Layer } from "../mods/layer.js";
import { childOf, isObject, valueAt, type Json } from "../parse/value.js";
import type { ChoiceFile, InputFile } from "../schema/index.js";
import { HAND } from "../tree/expression.js";

/** The source of the words that a clear strikes. No field can have this name. */
export const STRUCK = "\0struck";

export interface WrittenMention extends Mention {
  readonly site: PathSite;
}

const SECTIONS = {
  defs: "def",
  zones: "zone",
  slots: "slot",
  rules: "rule",
  requires: "requirement",
  wins: "win",
} as const;

/** A text, or each text of a list. */
function eachText(value: unknown, path: Path, use: (name: string, path: Path) => void): void {
  if (typeof value === "string") use(value, path);
  if (!Array.isArray(value)) return;
  for (const [index, item] of value.entries()) if (typeof item === "string") use(item, [...path, index]);
}

export function noteDeclarations(context: Context, notes: Notes): void {
  const { file, fields } = context;

  function texts(value: unknown, path: Path, source: string, declares = true): void {
    eachText(value, path, (name, at) => notes.add({ path: at }, { kind: "text", name, source, declares }));
  }

  function field(name: string, path: Path): void {
    const entry = fields.byName.get(name);
    const help = entry && helpOnField(name, entry);
    notes.add(keyAt(path), { kind: "field", name, type: entry?.field?.type, help, declares: true });
  }

  function optionsOf(name: string, declared: InputFile & Pick<ChoiceFile, "from">, path: Path): void {
    texts(declared.options, [...path, "options"], name);
    texts(declared.default, [...path, "default"], name, false);
    if (declared.from === "types") notes.meet([name, "types"]);
    for (const key of ["options", "max"] as const) {
      const bound = childOf(declared[key] as Json, "field");
      if (typeof bound !== "string") continue;
      notes.add({ path: [...path, key, "field"] }, { kind: "field", name: bound });
      if (key === "options") notes.meet([name, bound]);
    }
  }

  function card({ file: own, path }: Printing): void {
    texts(own.id, [...path, "id"], "id");
    texts(own.type, [...path, "type"], "types");
    texts(own.types, [...path, "types"], "types");
    eachText(
      own.zone,
      [...path, "zone"],
      (name, at) => name === HAND || notes.add({ path: at }, { kind: "zone", name }),
    );
    for (const [name, value] of Object.entries(own.metadata ?? {})) {
      // Rules cannot read metadata that has the name of a built-in field.
      if (name === "type" || fields.byName.get(name)?.field?.kind === "builtin") continue;
      field(name, [...path, "metadata", name]);
      const isText = fields.byName.get(name)?.field?.type.kind === "text" && typeof value === "number";
      texts(isText ? String(value) : value, [...path, "metadata", name], name);
    }
    for (const key of ["inputs", "choices"] as const) {
      for (const [name, declared] of Object.entries(own[key] ?? {})) {
        field(name, [...path, key, name]);
        optionsOf(name, declared as InputFile, [...path, key, name]);
      }
    }
  }

  context.printings.forEach(card);
  for (const [key, kind] of Object.entries(SECTIONS)) {
    for (const name of Object.keys(file[key as keyof typeof SECTIONS] ?? {}))
      notes.add(keyAt([key, name]), { kind, name, declares: true });
  }
  for (const [name, input] of Object.entries(file.inputs ?? {})) {
    if (input.per === "card") field(name, ["inputs", name]);
    else notes.add(keyAt(["inputs", name]), { kind: "input", name, declares: true });
    optionsOf(name, input, ["inputs", name]);
  }
  for (const [index, { name }] of file.boxes.entries())
    notes.add({ path: ["boxes", index, "name"] }, { kind: "box", name, declares: true });
  texts(file.types, ["types"], "types");
  if (typeof file.order === "object")
    notes.add({ path: ["order", "input"] }, { kind: "input", name: file.order.input });
  for (const { key, path } of context.usage.texts) notes.add({ path }, { kind: "label", name: key });
  for (const { word, path } of strikesOf(context)) texts(word, path, STRUCK, false);
}

/** The names by which a layer's parts meet the game's. Merging drops them, so they are noted before it. */
export function mentionsIn({ changes, site }: Layer): WrittenMention[] {
  const mentions: WrittenMention[] = [];
  const valuesAt = (path: Path): Json[] => [valueAt(changes, path) ?? []].flat();

  function keys(path: Path, kind: NameKind, more: Partial<Mention> = {}): void {
    const holder = valueAt(changes, path);
    for (const name of isObject(holder) ? Object.keys(holder) : []) {
      const at = site([...path, name]);
      // A spreadsheet gives a card's name in its row, under no key.
      if (!at.cell) mentions.push({ kind, name, ...more, site: { file: at.file, path: at.path, onKey: true } });
    }
  }

  for (const box of valuesAt(["boxes"]).keys()) {
    for (const [index, card] of valuesAt(["boxes", box, "cards"]).entries()) {
      const name = childOf(card, "id");
      if (typeof name === "string")
        mentions.push({ kind: "text", name, source: "id", site: site(["boxes", box, "cards", index, "id"]) });
    }
  }
  for (const [key, kind] of Object.entries(SECTIONS)) keys([key], kind);
  keys(["translations", "cards"], "text", { source: "id" });
  keys(["translations", "others"], "label", { declares: true });
  return mentions;
}
