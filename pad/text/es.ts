// The interface in Spanish, model-labelled.
import board from "./board/es.js";
import cards from "./cards/es.js";
import games from "./games/es.js";
import sheet from "./sheet/es.js";

export default { ...board, ...cards, ...games, ...sheet };
