// How a game is named and drawn.
import Type, { type Static } from "typebox";
import { either, flag, list, object, oneOf, optional, record, text } from "./builders.js";
import { filter } from "./rules.js";

const languages = record("Its text in each language, under tags such as `en` or `pt-BR`.", text("The text."));

export const Translations = object("`translations`", "Names and texts in each language.", {
  cards: optional(record("The names of the cards, by id.", languages)),
  others: optional(
    record(
      "Everything else: types, boxes, zones, inputs, choices, rules, metadata keys and values, and `game`.",
      languages,
    ),
  ),
});

export const Part = object("A part", "One piece of a card's title or subtitle.", {
  type: oneOf("A `text`, a `space`, or a note of what the card has `copied` or `converted`.", [
    "text",
    "space",
    "copied",
    "converted",
  ]),
  value: optional(
    either(
      "A text, in which `%name%`, `%type%` and `%<metadata key>%` become translated values, or a space's width.",
      Type.String(),
      Type.Number({ minimum: 0 }),
    ),
  ),
  style: optional(text("The name of a text style, such as `title` or `nano`.")),
  label: optional(flag("Draws the part as a chip.")),
});

const view = (description: string) =>
  object("A card layout", description, {
    title: optional(list("The parts of the first line.", Part)),
    subtitle: optional(list("The parts of the second line.", Part)),
  });

export const Color = Type.String({
  description: "Hexadecimal ARGB, opacity first, such as `ff5f39a5`.",
  pattern: "^#?([0-9a-fA-F]{2})?[0-9a-fA-F]{6}$",
});

export const ColorOption = object("A colour option", "A colour, and the printed cards that get it.", {
  ...filter,
  color: Color,
  borderWidth: optional(Type.Number({ description: "The width of a border, in pixels.", minimum: 0 })),
  borderSide: optional(
    oneOf("The side that has the border. Without it, the border goes all round.", ["left", "right", "top", "bottom"]),
  ),
});

export const ColorLayer = object("A colour layer", "A border or background, coloured by rule.", {
  type: oneOf("What is coloured.", ["border", "background"]),
  selectedCards: optional(flag("Whether it shows in the list of held cards. Default true.")),
  dialogCards: optional(flag("Whether it shows in the dialog that picks cards. Default true.")),
  lightTheme: optional(flag("Whether it shows in the light theme. Default true.")),
  ligthTheme: optional(Type.Boolean({ description: "The catalog's spelling of `lightTheme`.", deprecated: true })),
  darkTheme: optional(flag("Whether it shows in the dark theme. Default true.")),
  options: list("Colours by rule. The first that matches a card wins.", ColorOption),
});

export const Layouts = object("`layouts`", "How an app draws the cards.", {
  selectedCards: optional(view("A card in the list of held cards.")),
  dialogCards: optional(view("A card in the dialog that picks cards.")),
  colors: optional(list("Layers of borders and backgrounds.", ColorLayer)),
});

export type PartFile = Static<typeof Part>;
export type ColorLayerFile = Static<typeof ColorLayer>;
