// The interface in Polish, model-labelled.
import board from "./board/pl.js";
import cards from "./cards/pl.js";
import games from "./games/pl.js";
import sheet from "./sheet/pl.js";

export default { ...board, ...cards, ...games, ...sheet };
