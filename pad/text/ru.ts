// The interface in Russian, model-labelled.
import board from "./board/ru.js";
import cards from "./cards/ru.js";
import games from "./games/ru.js";
import sheet from "./sheet/ru.js";

export default { ...board, ...cards, ...games, ...sheet };
