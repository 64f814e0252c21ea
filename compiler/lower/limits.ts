// The limits that lowering enforces, as docs/format.md lists them.
import { WORD_BITS } from "../../runtime/limits.js";

export const MAX_ZONES = 64;
/** The slots that a card has, or fits, are the bits of a small integer. */
export const MAX_SLOTS = WORD_BITS;
export const MAX_INPUTS = 256;
export const MAX_FIELDS = 10_000;
/** The words struck from one card's penalty are the bits of a small integer. */
export const MAX_STRUCK_WORDS = WORD_BITS;
/** How long a chain of `modify` rules may be in which each reads what another gives. */
export const MAX_MODIFY_CHAIN = 16;
/** The texts that all fields together can hold. */
export const MAX_TEXTS = 1_000_000;

export const MAX_LENGTH = 4000;
export const MAX_NODES = 20_000;
export const MAX_GAME_NODES = 1_000_000;
export const MAX_NESTING = 256;
export const MAX_LIST_DEPTH = 3;
export const MAX_LOOPS = 6;
export const MAX_STEPS = 2 ** 30;
