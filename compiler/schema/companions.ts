// The files that lie beside a game: its worked examples, and a mod's own files.
import Type, { type Static } from "typebox";
import { anything, either, flag, integer, list, name, object, optional, record, text } from "./builders.js";

export const ModInfo = Type.Object(
  {
    title: optional(text("The mod's name.")),
    version: optional(either("The mod's version.", Type.String(), Type.Number())),
    description: optional(text("What the mod changes.")),
    tags: optional(list("Words to find the mod by.", text("A tag."))),
    order: optional(Type.Number({ description: "Mods apply in rising order, so the highest wins. Default 0." })),
  },
  { title: "A mod's info", description: "What a mod is, and when it applies. Other keys are allowed." },
);

const modText = either("The text, or null to remove it.", Type.String(), Type.Null());

export const ModTexts = object("A mod's texts", "A mod's texts in one language.", {
  cards: optional(record("The names of cards, by id.", modText)),
  others: optional(record("Every other text, by key.", modText)),
});

const keys = record("Keys.", anything("A value, which the game checks when it scores."));

export const Hand = either(
  "A list of cards, or an object with `cards`, `seats` or `rounds`.",
  Type.Array(anything("A card.")),
  keys,
);

const requirement = name("The name of a requirement.");

export const Example = object("An example", "A hand or a table, and what to expect of it.", {
  name: optional(name("What the example shows.")),
  note: optional(text("How its result was worked out, or where it comes from.")),
  hand: optional(Hand),
  table: optional(
    record(
      "A table with `seats`, or a game so far with `rounds`.",
      anything("A value, which the game checks when it scores."),
    ),
  ),
  total: optional(integer("The hand's total.")),
  best: optional(integer("The hand's total with the best choices.")),
  broken: optional(
    list(
      "The requirements that the hand breaks or, for a table, a list of them for each seat.",
      either("A requirement, or those of a seat.", requirement, list("Requirements.", requirement)),
    ),
  ),
  totals: optional(list("Each seat's total.", integer("A total."))),
  ranks: optional(list("Each seat's rank, from 1.", integer("A rank.", 1))),
  wins: optional(list("For each seat, the `wins` that hold.", list("Those of a seat.", name("The name of a win.")))),
  over: optional(flag("Whether the rounds end the game.")),
  error: optional(name("The code with which it is refused.")),
});

export const Examples = list("Worked examples, which `tanteo test` runs.", Example);

export type ModInfoFile = Static<typeof ModInfo>;
export type ModTextsFile = Static<typeof ModTexts>;
export type HandFile = Static<typeof Hand>;
export type ExampleFile = Static<typeof Example>;
