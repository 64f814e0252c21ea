// What the compiler can know about a game before any hand is dealt.
export { gameNeeds, type Needs, needsOf } from "./needs.js";
export { copyTargets, matchesAsPrinted, matchingCards } from "./sets.js";
