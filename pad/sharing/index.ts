// All that passes between devices. The page loads it on first use, through `loadSharing`.
export { arrive } from "./arrive.js";
export { Share } from "./share.js";

/** Drawn above the open sheet, or above the list of games. */
export const Notices = (_: import("../ui/shared.js").SharedProps): null => null;
/** Drawn under the standings. */
export const Pot = Notices;
/** Drawn under the records in Saved games. */
export const Balances = (_: { sheets: readonly import("../model/sheet.js").Sheet[] }): null => null;
