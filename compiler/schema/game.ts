// The game file, from its cards up.
import Type, { type Static, type TSchema } from "typebox";
import { MAX_HAND, MAX_SEATS } from "../../runtime/limits.js";
import {
  anything,
  either,
  flag,
  integer,
  list,
  name,
  object,
  oneOf,
  optional,
  record,
  text,
  wordAmongOthers,
} from "./builders.js";
import { Layouts, Translations } from "./display.js";
import { kindsOf, OTHERS } from "./kinds.js";
import type { Shape } from "./validator.js";
import { DEFAULT_ROUNDS, FORMAT, MAX_ROUNDS } from "./limits.js";
import { Grid, maxCards, Slot, Zone } from "./places.js";
import * as rules from "./rules.js";

const printedField = (description: string) =>
  object("A card's own bound", description, { field: name("The name of a printed field.") });

const input = {
  type: optional(
    oneOf("The kind of value. The default is `integer`, or that of the `options`.", ["integer", "boolean", "text"]),
  ),
  min: optional(integer("The lowest integer allowed. Default 0.")),
  max: optional(
    either(
      'The highest integer allowed. An integer input needs it, or `options`. For a card, it may be `{"field": "..."}`.',
      integer("An integer."),
      printedField("The field that has each card's highest value. A card without it has 0."),
    ),
  ),
  options: optional(
    either(
      'The texts, or the integers, allowed. For a card, it may be `{"field": "..."}`.',
      list("Options.", either("An option.", name("A text."), integer("An integer.")), 1),
      printedField("The field that has each card's options. A card without it has none."),
    ),
  ),
  default: optional(
    either("The value when the caller gives none.", integer("An integer."), Type.Boolean(), Type.String()),
  ),
  when: optional(oneOf("With `read`, a card's input must be given only when a rule in play reads it.", ["read"])),
};

export const CardInput = object("A card's input", "A value that the player gives with this card.", input);

export const Input = object("An input", "A value that the caller supplies.", {
  ...input,
  per: optional(
    oneOf("What has one value: each `seat` (the default), each round's `table`, the whole `game`, or each `card`.", [
      "seat",
      "table",
      "game",
      "card",
    ]),
  ),
  fromSeats: optional(flag("For a table input: at a table it defaults to the number of seats.")),
  fromRound: optional(flag("For a table input: it defaults to the number of the round, from 1.")),
});

export const Choice = object("A choice", "A pick that the player makes for this card. Give `options` or `from`.", {
  options: optional(
    either(
      'The texts, or the integers, to pick from: a list, or `{"expr": "..."}`.',
      list("Options.", either("An option.", name("A text."), integer("An integer.")), 1),
      object("Computed options", "Options that depend on the hand.", {
        expr: text("A list of texts or of integers. It may read the choices declared earlier on the card."),
      }),
    ),
  ),
  from: optional(oneOf("Pick one of the `types` in play, or another matching card in the `hand`.", ["types", "hand"])),
  ...rules.filter,
  required: optional(flag("Whether it must be made if it has an option. Default false.")),
  count: optional(
    either(
      "How many different options it picks, or all if there are fewer. It makes the choice a list.",
      integer("A number of options.", 1, MAX_HAND),
      object("A range of counts", "How many different options it picks.", {
        min: optional(integer("The fewest. Default 1.", 0, MAX_HAND)),
        max: optional(integer(`The most. Default ${MAX_HAND}.`, 1, MAX_HAND)),
      }),
    ),
  ),
  after: rules.after("With `blanking`, it is judged on the active cards, and only late rules and lines can read it."),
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

const ORDERS = ["highest", "lowest"] as const;

export const TieBreak = either(
  "An integer expression, or an object with one.",
  Type.String(),
  object("A tie-break", "One way to part seats that are level.", {
    expr: text("An integer expression, worked out for each seat."),
    order: optional(oneOf("Which value wins. The default is `highest`.", ORDERS)),
    translation: optional(name("The key of its text in `translations.others`.")),
  }),
);

const boxes = <Item extends TSchema>(box: Item) =>
  list("The base game, then its expansions. A hand plays with the first unless it names others.", box, 1);

export const Game = object("A game", "The cards and scoring rules of a game.", {
  $schema: optional(text("Where editors find this schema.")),
  format: optional(integer("The version of the file format.", 1, FORMAT)),
  id: optional(text("The game's short name, which should be that of its folder.")),
  version: optional(text("The version of this file.")),
  description: optional(text("What the file covers.")),
  author: optional(text("Who wrote the file.")),
  bggId: optional(integer("The game's number on BoardGameGeek.", 1)),
  game: name("The title."),
  maxCards: maxCards("The most cards in a hand, or null. A longer hand is refused. With 0, `cards` may be left out."),
  types: optional(list("The names of the types. It restricts nothing.", name("The name of a type."))),
  players: optional(
    object("`players`", "How many seats a table may have.", {
      min: optional(integer("The fewest seats. Default 1.", 1, MAX_SEATS)),
      max: optional(integer(`The most seats. Default ${MAX_SEATS}.`, 1, MAX_SEATS)),
    }),
  ),
  order: optional(
    either(
      'Which total wins: `highest` (the default), `lowest`, or `{"input": "..."}` to ask the players.',
      wordAmongOthers(ORDERS),
      object("An order by input", "An order that the players give.", {
        input: name("A table or game input whose options are `highest` and `lowest`."),
      }),
    ),
  ),
  tieBreak: optional(list("Ways to part seats that are level, tried in turn.", TieBreak)),
  wins: optional(
    record("Ways to win whatever the totals, by name. In rounds, a win ends the game.", text("A boolean expression.")),
  ),
  zones: optional(record("Lists of cards beside the hand, such as a discard pile, by name.", Zone)),
  slots: optional(record("Places on cards where other cards lie, by name.", Slot)),
  grid: optional(Grid),
  rounds: optional(
    object("`rounds`", "Lets a table be scored over several rounds, whose totals add up.", {
      max: optional(integer(`The most rounds. Default ${DEFAULT_ROUNDS}.`, 1, MAX_ROUNDS)),
      until: optional(
        text(
          "A test of `seats` and table inputs that ends the game, such as `seats.some(s => s.before + s.total >= 100)`.",
        ),
      ),
    }),
  ),
  inputs: optional(record("Numbers, booleans and texts that the caller supplies, by name.", Input)),
  defs: optional(
    record(
      "Reusable expressions, by name.",
      either(
        "An expression or an arrow function, or a list of its lines.",
        text("The whole def."),
        list("Its lines.", text("One line."), 1),
      ),
    ),
  ),
  rules: optional(record("Score lines that belong to no card, by name.", rules.GameRule)),
  requires: optional(
    record("Legality checks, by name. A hand that breaks one still scores.", text("A boolean expression.")),
  ),
  boxes: boxes(Box),
  translations: optional(Translations),
  layouts: optional(Layouts),
});

const others = oneOf(
  "In a mod, or a card that adds to a spreadsheet's row: whether the kinds of rule that are not named here stay.",
  OTHERS,
);

/** The shape of an object that merges into another, with `others` wherever it has kinds. */
export function withOthers<Schema extends object>(schema: Schema): Schema {
  const { properties, additionalProperties }: Shape = schema;
  const keys = Object.entries(properties ?? {}).map(([key, value]) => [key, withOthers(value)] as const);
  return {
    ...schema,
    ...(properties && { properties: { ...Object.fromEntries(keys), ...(kindsOf(schema).length > 0 && { others }) } }),
    ...(additionalProperties && { additionalProperties: withOthers(additionalProperties) }),
  };
}

const WrittenCard = either(
  "A card, or the path of a spreadsheet of cards, relative to this file.",
  name("A path."),
  withOthers(Card),
);

const WrittenBox = object("A box", "The base game or an expansion.", {
  ...Box.properties,
  cards: list("The cards in the box.", WrittenCard),
});

/** The file as people write it, before its spreadsheets are read. */
export const WrittenGame = object("A game", "The cards and scoring rules of a game.", {
  ...Game.properties,
  boxes: boxes(WrittenBox),
});

export type InputFile = Static<typeof Input>;
export type ChoiceFile = Static<typeof Choice>;
export type CardFile = Static<typeof Card>;
export type GameFile = Static<typeof Game>;
