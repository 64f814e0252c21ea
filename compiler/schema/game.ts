// The game file, from its cards up.
import Type, { type Static } from "typebox";
import { anything, either, flag, integer, list, name, object, oneOf, optional, record, text } from "./builders.js";
import { Layouts, Translations } from "./display.js";
import { FORMAT, MAX_HAND, MAX_SEATS } from "./limits.js";
import * as rules from "./rules.js";

const input = {
  type: optional(oneOf("The kind of value. The default is `integer`.", ["integer", "boolean"])),
  min: optional(integer("The lowest integer allowed. Default 0.")),
  max: optional(integer("The highest integer allowed. An integer input needs it.")),
  default: optional(either("The value when the caller gives none.", integer("An integer."), Type.Boolean())),
};

export const CardInput = object("A card's input", "A value that the player gives with this card.", input);

export const Input = object("An input", "A value that the caller supplies.", {
  ...input,
  per: optional(
    oneOf("What has one value: each `seat` (the default), the `table` or each `card`.", ["seat", "table", "card"]),
  ),
  fromSeats: optional(flag("For a table input: at a table it defaults to the number of seats.")),
});

export const Choice = object("A choice", "A pick that the player makes for this card. Give `options` or `from`.", {
  options: optional(
    list("The texts, or the integers, to pick from.", either("An option.", name("A text."), integer("An integer.")), 1),
  ),
  from: optional(oneOf("Pick one of the `types` in play, or another matching card in the `hand`.", ["types", "hand"])),
  ...rules.filter,
});

export const Card = object("A card", "A card and its rules.", {
  id: name("The name by which hands and rules refer to the card. A later box replaces a card with the same id."),
  points: optional(integer("Base points. Default 0.")),
  types: optional(list("Its types, such as suits or colours.", name("The name of a type."))),
  type: optional(name("Its one type; short for `types`.")),
  unique: optional(flag("Whether a seat may hold at most one. Default false.")),
  copies: optional(integer("How many exist, over the whole table.", 1)),
  zone: optional(
    either(
      "The zone, or zones, where the card may lie. `cards` names the hand itself.",
      name("A zone."),
      list("Zones.", name("The name of a zone, or `cards`."), 1),
    ),
  ),
  metadata: optional(
    record(
      "Your own fields, which rules and layouts can read.",
      anything("A number, a boolean, a text, or a list of texts or of integers. Other values are kept for apps."),
    ),
  ),
  bonus: optional(rules.Bonus),
  penalty: optional(rules.Penalty),
  blanks: optional(list("Rules that blank other cards, or this one. They are part of its penalty.", rules.Blank)),
  blankFunction: optional(rules.NamedFunction),
  whenBlanked: optional(list("The fields that survive when the card is blanked.", name("A field, such as `types`."))),
  clears: optional(list("Rules that lift penalties.", rules.Clear)),
  protects: optional(list("Rules that keep cards from being blanked.", rules.Protect)),
  copy: optional(rules.Copy),
  convert: optional(rules.Convert),
  modify: optional(list("Rules that change the fields of cards.", rules.Modify)),
  inputs: optional(record("Values that the player gives with this card, by name.", CardInput)),
  choices: optional(record("Picks that the player makes for this card, by name. `best` can optimise them.", Choice)),
  todo: optional(text("A comment.")),
});

export const Box = object("A box", "The base game or an expansion.", {
  name: name("The name by which a hand puts the box in play."),
  cards: list("The cards in the box.", Card),
});

export const Zone = object("A zone", "A list of cards beside the hand.", {
  scoring: optional(flag("Whether its cards score. Default false.")),
  shared: optional(flag("Whether the table has one for all seats. Default false.")),
});

const order = (description: string) => optional(oneOf(description, ["highest", "lowest"]));

export const TieBreak = either(
  "An integer expression, or an object with one.",
  Type.String(),
  object("A tie-break", "One way to part seats that are level.", {
    expr: text("An integer expression, worked out for each seat."),
    order: order("Which value wins. The default is `highest`."),
    translation: optional(name("The key of its text in `translations.others`.")),
  }),
);

export const Game = object("A game", "The cards and scoring rules of a game.", {
  $schema: optional(text("Where editors find this schema.")),
  format: optional(integer("The version of the file format.", 1, FORMAT)),
  id: optional(text("The game's short name, which should be that of its folder.")),
  version: optional(text("The version of this file.")),
  description: optional(text("What the file covers.")),
  author: optional(text("Who wrote the file.")),
  game: name("The title."),
  maxCards: optional(
    either(
      "The most cards in a hand, or null. A longer hand is refused.",
      integer("A size.", 1, MAX_HAND),
      Type.Null(),
    ),
  ),
  types: optional(list("The names of the types. It restricts nothing.", name("The name of a type."))),
  players: optional(
    object("`players`", "How many seats a table may have.", {
      min: optional(integer("The fewest seats. Default 1.", 1, MAX_SEATS)),
      max: optional(integer(`The most seats. Default ${MAX_SEATS}.`, 1, MAX_SEATS)),
    }),
  ),
  order: order("Which total wins. The default is `highest`."),
  tieBreak: optional(list("Ways to part seats that are level, tried in turn.", TieBreak)),
  zones: optional(record("Lists of cards beside the hand, such as a discard pile, by name.", Zone)),
  inputs: optional(record("Numbers and booleans that the caller supplies, by name.", Input)),
  defs: optional(record("Reusable expressions, by name.", text("An expression, or an arrow function."))),
  rules: optional(record("Score lines that belong to no card, by name.", rules.GameRule)),
  requires: optional(
    record("Legality checks, by name. A hand that breaks one still scores.", text("A boolean expression.")),
  ),
  boxes: list("The base game, then its expansions. A hand plays with the first unless it names others.", Box, 1),
  translations: optional(Translations),
  layouts: optional(Layouts),
});

export type CardInputFile = Static<typeof CardInput>;
export type InputFile = Static<typeof Input>;
export type ChoiceFile = Static<typeof Choice>;
export type CardFile = Static<typeof Card>;
export type BoxFile = Static<typeof Box>;
export type ZoneFile = Static<typeof Zone>;
export type TieBreakFile = Static<typeof TieBreak>;
export type GameFile = Static<typeof Game>;
