// The runtime. Apps use its types and TanteoError; everything else is for generated modules.
export type * from "./api.js";
export * from "./display.js";
export { type ErrorCode, TanteoError } from "./error.js";

// Describing a game.
export { ABSENT, asSeen, BLANKED, CLEARED, editFields, GONE, GUARDED, IMMUNE } from "./card.js";
export type { Card as CardOf } from "./card.js";
export { defineCard } from "./printing.js";
export { defineGame, FORMAT } from "./game.js";
export type { Seat as SeatOf } from "./seat.js";
export { BLANKS_FIRST, CLEARS_BY_CALL, DEMANDS, NEEDS_LINKS, PROTECTS, SCORES_BY_CALL } from "./triggers.js";
export { zone } from "./zones.js";
export { cardCount, type CardInput, cardInput, need, onlyCounts, optional, requireKey, seatInput } from "./inputs.js";

// Its rules, phase by phase.
export { chooseCard, chooseOption, chooseType } from "./choices.js";
export { borrow, copyFromBoxes, copyFromHand, rulesTaker } from "./copy.js";
export { convert } from "./convert.js";
export { contest, modifies } from "./modify.js";
export { pickCards, pickCardsByRules } from "./picks.js";
export { clear } from "./clear.js";
export { blank } from "./blank.js";
export { MYSELF_AT_LEAST, MYSELF_WITH, OTHER_CARDS } from "./links.js";
export { tallyRests } from "./bonus.js";

// What expressions call.
export {
  addDistinct,
  hasType,
  inHand,
  inTypeOrder,
  isSameText,
  isText,
  lowestType,
  maskToTypes,
  toRuns,
  typesHeldOver,
  typesToMask,
} from "./lists.js";
export { canMatch } from "./matching.js";
export { checked, clamp, divisor, greaterIf, lesserIf, rangeEnd } from "./numbers.js";

// The public functions.
export { scoreHand } from "./score.js";
export { indexOfCard } from "./deck.js";
export { scoreHands } from "./batch.js";
export { type Ranking, scoreSeats } from "./table.js";
export type { Requirement } from "./requirements.js";
export { explainHand, explainSeats, type Notes } from "./explain.js";
export { optionsOf } from "./options.js";
export { bestHand, bestOfSeat } from "./best.js";
export type { Sights } from "./merge.js";
export type { Bounds } from "./bounds.js";
export { kernelOf, type SearchKernel } from "./kernel.js";
