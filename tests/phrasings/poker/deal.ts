import { dealer, FRENCH_DECK } from "../dealing.js";

export const deal = dealer(({ shuffled }) => shuffled(FRENCH_DECK).slice(0, 7));
