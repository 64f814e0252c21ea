// The half of a generated module that describes its game: cards, texts and looks. Scoring needs none of it.
export * from "./display/cards.js";
export * from "./display/colors.js";
export type * from "./display/info.js";
export * from "./display/parts.js";
export * from "./display/texts.js";
