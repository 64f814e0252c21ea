// The bits that the runtime and the compiler agree on.

// The bits of `Card.state`.
/** Blanked, with no field left. Its fields are not wiped: whatever reads the hand passes over it. */
export const GONE = 1;
/** Blanked, whether or not it keeps some fields. */
export const BLANKED = 2;
export const CLEARED = 4;
/** Nothing can blank it. */
export const IMMUNE = 8;
/** Only its own rules can blank it. */
export const GUARDED = 16;
/** It has lost its bonus and its late rules. */
export const SILENCED = 32;
export const CONVERTED = 64;
/** Its fields have changed since it was last measured. */
export const STALE = 128;

// The bits of `Card.rules`. The first few say that the card has work for which no other bit stands.
/** Its entry must be read even when it is a bare id. */
export const HAS_DEMANDS = 1;
export const SCORES_BY_CALL = 2;
export const CLEARS_BY_CALL = 4;
/** Also on a card that keeps some fields once blanked. */
export const BLANKS_BY_LINKS = 8;
export const PROTECTS = 16;
export const BLANKS_FIRST = 32;

// The compiler gives out the rest, one to a rule. Each is in `Card.matches` of the cards that its rule matches.
export const CLEAR_BITS = 0x3c0;
/** For the first of the game's struck words. */
export const STRIKE_BITS = 0xc00;
export const OTHER_CARDS_BITS = 0x3ff000;
export const MYSELF_WITH_BITS = 0x3c00000;
export const MYSELF_AT_LEAST_BITS = 0x3c000000;
export const BLANK_BITS = 0x3ffff000;
/** In `Card.matches` alone: a `first` rule has blanked the card. */
export const BLANKED_FIRST = 1;

// The bits of `Card.accepts`. Those of the game's slots follow, and then one for each form of each usual input.
/** A quick reader knows all its keys. */
export const IS_SIMPLE = 1;
/** It has work for every hand that holds it, whatever its entry says. */
export const HAS_STANDING_DEMANDS = 2;
export const HAS_NO_SLOTS = 4;
/** Its rules read no other seat. */
export const MAY_SIT_ALONE = 8;
export const FIRST_SLOT_BIT = 4;
