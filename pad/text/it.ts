// The interface in Italian, model-labelled.
import board from "./board/it.js";
import cards from "./cards/it.js";
import games from "./games/it.js";
import sheet from "./sheet/it.js";

export default { ...board, ...cards, ...games, ...sheet };
