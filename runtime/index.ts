// The runtime. Apps use its types and TanteoError; everything else is for generated modules.
export type * from "./api.js";
export type * from "./computed.js";
export * from "./display.js";
export { type ErrorCode, TanteoError } from "./error.js";

// Describing a game.
export { ABSENT, asSeen, BLANKED, CLEARED, editFields, GONE, GUARDED, IMMUNE } from "./model/card.js";
export type { Card as CardOf } from "./model/card.js";
export { defineCard } from "./model/printing.js";
export { defineGame, FORMAT } from "./model/game.js";
export type { Seat as SeatOf } from "./model/seat.js";
export { BLANKS_FIRST, CLEARS_BY_CALL, DEMANDS, NEEDS_LINKS, PROTECTS, SCORES_BY_CALL } from "./model/triggers.js";
export { zone } from "./reading/zones.js";
export {
  cardCount,
  type CardInput,
  cardInput,
  need,
  onlyCounts,
  optional,
  requireKey,
  seatInput,
} from "./asks/inputs.js";

// Its rules, phase by phase.
export { chooseCard, chooseOption, chooseType } from "./asks/choices.js";
export { borrow, copyFromBoxes, copyFromHand, rulesTaker } from "./asks/copy.js";
export { convert } from "./asks/convert.js";
export { contest, modifies } from "./asks/modify.js";
export { pickCards, pickCardsByRules } from "./asks/picks.js";
export { clear } from "./phases/clear.js";
export { blank } from "./phases/blank.js";
export { MYSELF_AT_LEAST, MYSELF_WITH, OTHER_CARDS } from "./phases/links.js";
export { tallyRests } from "./phases/bonus.js";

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
} from "./expressions/lists.js";
export { canMatch } from "./expressions/matching.js";
export { checked, clamp, divisor, greaterIf, lesserIf, rangeEnd } from "./expressions/numbers.js";

// The public functions.
export { scoreHand } from "./phases/score.js";
export { indexOfCard } from "./model/deck.js";
export { scoreHands } from "./batch.js";
export { type Ranking, scoreSeats } from "./table.js";
export type { Requirement } from "./requirements.js";
export { explainHand, explainSeats, type Notes } from "./explain.js";
export { optionsOf } from "./options.js";
export { bestHand, bestOfSeat } from "./search/best.js";
export type { Sights } from "./search/merge.js";
export type { Bounds } from "./search/bounds.js";
export { kernelOf, type SearchKernel } from "./search/kernel.js";
