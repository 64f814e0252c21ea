// The limits of the format that scoring enforces. The compiler and the score pad take them from here.
export const MAX_SEATS = 16;
/** Of a hand or a zone. */
export const MAX_HAND = 256;
export const MAX_INTEGER = 2_147_483_647;
/** The same, for messages. */
export const INTEGER_RANGE = "±2,147,483,647";
/** Engines keep integers of so many bits unboxed, so a mask has no more. */
export const WORD_BITS = 30;
/** Groups whose keys lie closer than this are found by a table. It is a power of two. */
export const MAX_GROUP_KEYS = 1024;
export const MAX_COORDINATE = 1000;
export const MAX_RANGE = 1000;
export const MAX_PATHS = 1_000_000;
/** The work of scoring one table, in steps of about a nanosecond. */
export const MAX_TABLE_STEPS = 1_000_000_000;
/** A list that may have more items than this, with those of the lists in it, pays in steps for its memory. */
export const LONG_LIST = 1_000_000;
/** Of a list that `modify` changes. */
export const MAX_FIELD_ITEMS = 10_000;
