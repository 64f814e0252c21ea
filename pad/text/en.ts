// The interface in English. `{0}` and `{1}` take values; counts follow a colon, so that no language needs plurals.
import board from "./board/en.js";
import cards from "./cards/en.js";
import games from "./games/en.js";
import sheet from "./sheet/en.js";

export default { ...board, ...cards, ...games, ...sheet };
