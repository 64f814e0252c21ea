// The bits of a card's trigger words. The compiler gives them out, and the phases test them.

/** In `fedBy`: the card's lines must always run. */
export const ALWAYS = 1;

// In `provokedBy` and `provokes`.
/** The card asks something of the hand even when it is listed as a bare id. */
export const DEMANDS = 1;
/** The card has blank rules that no bit can stand for. */
export const NEEDS_LINKS = 2;
/** Several clear rules may share one of these. */
export const CLEAR_BITS = 0x3fc;
// Each of these stands for the rules of one card, and is in `provokes` exactly when they match.
export const OTHER_CARDS_BITS = 0xffc00;
export const MYSELF_WITH_BITS = 0x1f00000;
export const MYSELF_AT_LEAST_BITS = 0x3e000000;
export const BLANK_BITS = 0x3ffffc00;
