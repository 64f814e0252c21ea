// The types of `position` and `moves` in a game's own names.
import type { Game } from "../../tree/game.js";
import { type Code, identifier } from "../code.js";
import type { Declaration } from "../module.js";
import { inputProperty } from "./keys.js";
import { alias, generic, shape } from "./syntax.js";

const NAMES = identifier("GameNames");
const ITEM = identifier("LooseEntry");

/** `whole` is what its `toJSON` gives. */
export const positionType = (whole: Code): Code => generic("Position", NAMES, ITEM, identifier("SeatInputs"), whole);

export const OF_MOVES = {
  Place: generic("Place", NAMES),
  Edit: generic("Edit", NAMES, ITEM),
  MovesOptions: generic("MovesOptions", NAMES, ITEM),
  RankedMove: generic("RankedMove", NAMES, ITEM),
};

/** `whole` is any hand, table or rounds. */
export function positionDeclarations(game: Game, whole: Code): Declaration[] {
  const inputs = game.inputs.map((input) => ({ ...inputProperty(input), optional: false }));
  return [
    alias("SeatInputs", shape(inputs), "The inputs of a seat and of its table, which a position can set."),
    ...Object.entries({ Position: positionType(whole), ...OF_MOVES }).map(([name, type]) => ({
      ...alias(`Own${name}`, type),
      exported: false,
      exportAs: name,
    })),
  ];
}
