// The interface in Portuguese, model-labelled.
import board from "./board/pt.js";
import cards from "./cards/pt.js";
import games from "./games/pt.js";
import sheet from "./sheet/pt.js";

export default { ...board, ...cards, ...games, ...sheet };
