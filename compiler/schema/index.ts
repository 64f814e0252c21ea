// Types only: typebox is slow to load, so the schemas run when the package is built and never after.
export type * from "./companions.js";
export type * from "./display.js";
export type * from "./game.js";
export type * from "./rules.js";
