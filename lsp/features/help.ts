// What is shown of a name, on hover and beside a completion.
import { quote } from "../../compiler/diagnostics/index.js";
import type { NameKind, Note } from "../../compiler/survey/index.js";
import { once } from "../../compiler/tree/once.js";
import { grouped } from "../../compiler/tree/group.js";
import type { Help } from "../client.js";
import type { Edition } from "../games/edition.js";
import { cardOf, surveyOf, isType } from "../games/names.js";

export type Described = Pick<Note, "kind" | "name" | "types" | "help" | "example" | "circle">;

const KINDS: Partial<Record<NameKind, string>> = {
  def: "A def of the game.",
  const: "A `const` of this expression.",
  parameter: "A parameter of this function.",
  field: "A field of cards.",
  zone: "A zone: a list of cards beside the hand.",
  input: "An input: a value that the players give.",
  rule: "A game rule. As a value, it is what the rule scored.",
  requirement: "A requirement of the game.",
  win: "A way to win outright.",
  box: "A box of the game.",
  slot: "A slot: a place on a card where other cards lie.",
  label: "A key of `translations.others`.",
};

const LONGEST_SHOWN = 600;

const usesOf = once((edition: Edition) =>
  grouped(
    surveyOf(edition)
      .notes.filter(({ kind }) => kind === "def" || kind === "input" || kind === "zone")
      .map((note) => [note.name, note]),
  ),
);

const ownValue = <Value>(record: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;

const inEnglish = (texts: Readonly<Record<string, string>> = {}): string | undefined =>
  texts["en"] ?? Object.values(texts)[0];

function helpOnText(text: Described, edition: Edition): Help & { readonly summary: string } {
  const { translations, boxes = [] } = surveyOf(edition).file ?? {};
  const card = cardOf(text, edition);
  const summary = card ? "card" : isType(text, edition) ? "type" : "text";
  const label = inEnglish(ownValue(card ? translations?.cards : translations?.others, text.name));
  const code = [`${quote(text.name)}: ${summary}`, label].filter(Boolean).join("\n");
  if (card) {
    const types = [card.types ?? [], card.type ?? []].flat();
    const facts = [`points: ${card.points ?? 0}`, ...(types.length > 0 ? [`types: ${types.join(", ")}`] : [])];
    return { summary, code: [code, ...facts].join("\n"), prose: "The id of a card." };
  }
  if (summary === "text") return { summary, code, prose: "A text." };
  const count = boxes
    .flatMap(({ cards }) => cards)
    .filter(({ type, types }) => type === text.name || types?.includes(text.name));
  return { summary, code, prose: `A type, which is printed on ${count.length} of the cards.` };
}

/** `summary` is its type, or how it is called. */
export function helpOn(described: Described, edition: Edition): Help & { readonly summary: string } {
  const { kind, name } = described;
  if (kind === "text") return helpOnText(described, edition);
  const { defs, translations } = surveyOf(edition).file ?? {};
  // Where such a name is declared, only its uses tell its type.
  const uses =
    usesOf(edition)
      .get(name)
      ?.filter((use) => use.kind === kind) ?? [];
  const types = described.types.length > 0 ? described.types : [...new Set(uses.flatMap((use) => use.types))];
  const example = described.example ?? uses.find((use) => use.example)?.example;
  const type = types.join(" or ");
  const heading = [example ?? name, type].filter(Boolean).join(": ");
  const body =
    kind === "def"
      ? [ownValue(defs, name) ?? []].flat().join("\n")
      : kind === "label"
        ? inEnglish(ownValue(translations?.others, name))
        : undefined;
  const shown = body && body.length > LONGEST_SHOWN ? `${body.slice(0, LONGEST_SHOWN)}…` : body;
  return {
    summary: example === undefined ? type : heading,
    code: [heading, shown].filter(Boolean).join("\n"),
    prose: described.help ?? KINDS[kind],
  };
}
