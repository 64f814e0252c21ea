// Notes the names in a game's worked examples.
import type { Finding, PathSite } from "../diagnostics/finding.js";
import { quote, type Path, type SourceFile } from "../diagnostics/index.js";
import type { Context } from "../lower/context.js";
import type { Mention, Name } from "../lower/notes.js";
import { Problems } from "../lower/problems.js";
import { helpOnField } from "../lower/vocabulary.js";
import { childOf, isObject, spelledNumber, valueAt, type Json } from "../parse/value.js";
import { keysOfHands } from "../schema/hand-keys.js";
import type { WrittenMention } from "./declarations.js";

/** What the value of a key holds: names of one sort, or more keys. */
type Content = Pick<Mention, "kind" | "source"> | "cards" | "hands" | "conversion" | undefined;

interface Key extends Name {
  readonly content?: Content;
}

const IDS = { kind: "text", source: "id" } as const;

const builtin = (name: string, help: string, content?: Content): Key => ({ kind: "member", name, help, content });

const MEMBERS_OF_HANDS = {
  cards: builtin("cards", "The cards of the hand.", "cards"),
  boxes: builtin("boxes", "The boxes in play. The default is the first.", { kind: "box" }),
  seats: builtin("seats", "The hands of a table.", "hands"),
  rounds: builtin("rounds", "The table of each round so far.", "hands"),
};

function describedKeysOfHands({ file, zones, inputs }: Context): Key[] {
  const named = (map: ReadonlyMap<string, unknown>) => [...map.keys()].map((name) => ({ name }));
  return keysOfHands({ rounds: file.rounds, zones: named(zones), inputs: named(inputs.ofSeats) }).map((key) =>
    key.kind === "member"
      ? MEMBERS_OF_HANDS[key.name]
      : { ...key, content: key.kind === "zone" ? "cards" : { kind: "text", source: key.name } },
  );
}

function keysOfEntries({ file, slots, fields }: Context): Key[] {
  const given = [...fields.byName].filter(([, { sources }]) => sources.has("input") || sources.has("choice"));
  return [
    builtin("id", "Which card it is.", IDS),
    builtin("copy", "The card that it copies.", IDS),
    builtin("convert", "The `card` that it converts, and the new `types`.", "conversion"),
    builtin("clear", "The cards that it clears.", IDS),
    builtin("protect", "The cards that it protects.", IDS),
    builtin("counts", "The numbers for `countOtherItems`, by name."),
    ...(file.grid ? [builtin("at", "Its cell, `[x, y]`.")] : []),
    ...[...slots].map((name): Key => ({ kind: "slot", name, content: "cards" })),
    ...given.map(([name, entry]): Key => {
      const content = entry.field?.kind === "pick" ? IDS : ({ kind: "text", source: name } as const);
      return { kind: "field", name, type: entry.field?.type, help: helpOnField(name, entry), content };
    }),
  ];
}

const KEYS_OF_CONVERSIONS = [
  builtin("card", "The card that is converted.", IDS),
  builtin("types", "Its new types.", { kind: "text", source: "types" }),
];

const EXPECTED = { hand: "hands", table: "hands", broken: { kind: "requirement" }, wins: { kind: "win" } } as const;

export function mentionsInExamples(file: SourceFile, examples: Json, context: Context): WrittenMention[] {
  const mentions: WrittenMention[] = [];
  const keysOf = {
    hands: describedKeysOfHands(context),
    cards: keysOfEntries(context),
    conversion: KEYS_OF_CONVERSIONS,
  };

  function walk(value: Json | undefined, path: Path, content: Content): void {
    if (content === undefined) return;
    if (typeof value === "string") {
      mentions.push({ ...(typeof content === "string" ? IDS : content), name: value, site: { file, path } });
    } else if (Array.isArray(value)) {
      // `seats` and `rounds` list hands, and a hand may itself be a list of cards.
      const inner = content === "hands" && path.at(-1) !== "seats" && path.at(-1) !== "rounds" ? "cards" : content;
      value.forEach((item, index) => walk(item, [...path, index], inner));
    } else if (isObject(value) && typeof content === "string") {
      for (const [name, item] of Object.entries(value)) {
        const key: Key = keysOf[content].find((each) => each.name === name) ?? { kind: "unknown", name };
        mentions.push({ ...key, offers: () => keysOf[content], site: { file, path: [...path, name], onKey: true } });
        walk(item, [...path, name], key.content);
      }
    }
  }

  for (const [index, example] of Array.isArray(examples) ? examples.entries() : [])
    for (const [key, content] of Object.entries(EXPECTED)) walk(childOf(example, key), [index, key], content);
  return mentions;
}

/** An example that expects an `error` may name any card, and a choice may give a card's index in quotes. */
export function unknownCardsIn(file: SourceFile, examples: Json, context: Context): (Finding & { site: PathSite })[] {
  const ids = new Set(context.printings.map((card) => card.file.id));
  const advice = new Problems();
  return mentionsInExamples(file, examples, context)
    .filter(({ source, name }) => source === "id" && !ids.has(name) && spelledNumber(name) === undefined)
    .filter(({ site }) => valueAt(examples, [site.path[0]!, "error"]) === undefined)
    .map(({ name, site }) => ({
      code: "unknown-value",
      site,
      message: `No card has the id ${quote(name)}.`,
      suggestion: advice.suggest(name, ids),
    }));
}
