// index.ts: the public functions.
import type { Game } from "../tree/game.js";
import { call, type Code, code } from "./code.js";
import { CULPRITS, NOTES } from "./explain.js";
import { COMPILED_GAME as GAME, TABLE_RULES } from "./game.js";
import type { Declaration } from "./module.js";
import { rt } from "./runtime.js";
import { GUIDE, SAFETIES } from "./search.js";
import { SIGHTS } from "./sights.js";
import { publicFunctions } from "./types/index.js";

export function entryDeclarations(game: Game): Declaration[] {
  const returning = (callee: Code, ...values: Code[]): Code => code`return ${call(callee, GAME, ...values)};`;
  const playing = (play: Code): Code =>
    returning(game.rounds ? rt.playRounds : rt.playTable, TABLE_RULES, code`table`, play);
  return publicFunctions(game, {
    score: returning(rt.scoreHand, code`hand`),
    explain: returning(rt.explainHand, TABLE_RULES, NOTES, code`hand`),
    broken: returning(rt.brokenByHand, TABLE_RULES, code`hand`),
    validate: code`return ${call(rt.parseAs, GAME, TABLE_RULES, CULPRITS, code`input`)}.problems;`,
    parseHand: returning(rt.parseAs, TABLE_RULES, CULPRITS, code`input, "hand"`),
    parseTable: returning(rt.parseAs, TABLE_RULES, CULPRITS, code`input, "table"`),
    entryOf: returning(rt.buildEntry, code`card, values, boxes`),
    options: returning(rt.optionsOf, TABLE_RULES, code`hand, card`),
    best: returning(rt.bestHand, TABLE_RULES, GUIDE, code`hand, settings`),
    scoreTable: playing(rt.scoreSeats),
    explainTable: playing(code`(rules, seats) => ${rt.explainSeats}(rules, ${NOTES}, seats)`),
    bestSeat: returning(rt.bestOfSeat, TABLE_RULES, GUIDE, code`table, seat, settings`),
    position: returning(rt.positionOf, TABLE_RULES, SIGHTS, NOTES, code`input, seat`),
    moves: returning(rt.movesOf, TABLE_RULES, SIGHTS, GUIDE, code`input, settings`),
    cardIndex: returning(rt.indexOfCard, code`id`),
    scoreBatch: code`${call(rt.scoreHands, GAME, code`hands, size, totals, shared`)};`,
    searchKernel: returning(rt.kernelOf, TABLE_RULES, GUIDE, SAFETIES, code`shared, entries`),
  });
}
