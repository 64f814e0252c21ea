// The interface in German, model-labelled.
import board from "./board/de.js";
import cards from "./cards/de.js";
import games from "./games/de.js";
import sheet from "./sheet/de.js";

export default { ...board, ...cards, ...games, ...sheet };
