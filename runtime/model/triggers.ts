// The bits of a card's `provokedBy`, which stand for its own rules, and of its `provokes`, which stand for the rules
// that match it. The compiler gives them out, and the phases test them.

/** The card asks something of the hand even when it is listed as a bare id. */
export const DEMANDS = 1;
// The card has rules that no bit stands for, so its functions must be called.
export const SCORES_BY_CALL = 2;
export const CLEARS_BY_CALL = 4;
export const PROTECTS = 16;
export const BLANKS_FIRST = 32;
/** Also on a card that keeps some fields once blanked. */
export const NEEDS_LINKS = 8;
/** In `provokes` alone: a `first` rule, or the links, have blanked the card. */
export const TAKEN_OUT = 8;

// Each of these is in `provokes` exactly when the rule that it stands for matches the card.
export const CLEAR_BITS = 0x3c0;
/** For the first of the game's struck words. */
export const STRIKE_BITS = 0xc00;
export const OTHER_CARDS_BITS = 0x3ff000;
export const MYSELF_WITH_BITS = 0x3c00000;
export const MYSELF_AT_LEAST_BITS = 0x3c000000;
export const BLANK_BITS = 0x3ffff000;
