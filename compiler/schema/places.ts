// Where cards lie: zones, slots and the grid.
import Type from "typebox";
import { MAX_COORDINATE, MAX_HAND } from "../../runtime/limits.js";
import { either, flag, integer, list, object, oneOf, optional, text } from "./builders.js";
import { Color } from "./display.js";

export const maxCards = (description: string) =>
  optional(either(description, integer("A size.", 0, MAX_HAND), Type.Null()));

export const Zone = object("A zone", "A list of cards beside the hand.", {
  scoring: optional(flag("Whether its cards score. Default false.")),
  shared: optional(flag("Whether the table has one for all seats. Default false.")),
  maxCards: maxCards("The most cards in the zone, or null. A longer list is refused."),
});

export const Slot = object("A slot", "A place on a card where other cards lie.", {
  on: text("Which cards have the slot: a test of the printed fields of `card`, such as `card.is('tree')`."),
  takes: text("Which cards may lie in it: a test of the printed fields of `card`."),
  min: optional(integer("The fewest cards that it holds. Default 0.", 0, MAX_HAND)),
  max: optional(integer("The most cards that it holds. By default there is no bound.", 1, MAX_HAND)),
  loose: optional(flag("Whether the cards that it takes may also lie on their own. Default false.")),
});

export const Grid = object("A grid", "Cells on which the cards of the hand lie. Without a size, it is open.", {
  shape: oneOf("A `square` cell has 4 neighbours. A `hex` has 6, and axial coordinates.", ["square", "hex"]),
  columns: optional(integer("How many cells wide it is. It needs `rows`.", 1, MAX_COORDINATE)),
  rows: optional(integer("How many cells high it is. It needs `columns`.", 1, MAX_COORDINATE)),
  colors: optional(
    list(
      "The colours of the empty cells of a bounded grid, row by row.",
      list("A row's colours, from the left.", Color),
    ),
  ),
});
