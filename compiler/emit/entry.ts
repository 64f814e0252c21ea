// index.ts: the public functions.
import type { Game } from "../tree/game.js";
import { call, type Code, code } from "./code.js";
import { NOTES } from "./explain.js";
import { COMPILED_GAME as GAME, TABLE_RULES } from "./game.js";
import type { Declaration } from "./module.js";
import { rt } from "./runtime.js";
import { GUIDE, SAFETIES } from "./search.js";
import { publicFunctions } from "./types/index.js";

export function entryDeclarations(game: Game): Declaration[] {
  const returning = (callee: Code, ...values: Code[]): Code => code`return ${call(callee, GAME, ...values)};`;
  const explainRound = code`(_game, rules, seating) => ${rt.explainSeating}(rules, ${NOTES}, seating)`;
  return publicFunctions(game, {
    score: returning(rt.scoreHand, code`hand`),
    explain: returning(rt.explainHand, TABLE_RULES, NOTES, code`hand`),
    broken: returning(rt.brokenByHand, code`${TABLE_RULES}.requirements, hand`),
    validate: returning(rt.problemsOf, TABLE_RULES, code`input`),
    options: returning(rt.optionsOf, TABLE_RULES, code`hand, card`),
    best: returning(rt.bestHand, TABLE_RULES, GUIDE, code`hand, settings`),
    scoreTable: game.rounds
      ? returning(rt.playRounds, TABLE_RULES, code`table`, rt.scoreSeating)
      : returning(rt.scoreSeats, TABLE_RULES, code`table`),
    explainTable: game.rounds
      ? returning(rt.playRounds, TABLE_RULES, code`table`, explainRound)
      : returning(rt.explainSeats, TABLE_RULES, NOTES, code`table`),
    bestSeat: returning(rt.bestOfSeat, TABLE_RULES, GUIDE, code`table, seat, settings`),
    cardIndex: returning(rt.indexOfCard, code`id`),
    scoreBatch: code`${call(rt.scoreHands, GAME, code`hands, size, totals, shared`)};`,
    searchKernel: returning(rt.kernelOf, TABLE_RULES, GUIDE, SAFETIES, code`shared, entries`),
  });
}
