// The optimiser: passes from program to program. Each keeps every total and every refusal, and can be left out.
import { callDefs } from "./defs.js";
import { foldConstants, fuseLoops, unrollLoops } from "./fuse.js";
import { giveLineBits } from "./line-bits.js";
import { distinctByBits, narrowToStretches, skipSmallSets, stopAtFirst } from "./loops.js";
import { splitMatchings } from "./matchings.js";
import { meter } from "./meter.js";
import { inlineNames, normalise } from "./names.js";
import { followNeighbours, followPairs } from "./neighbours.js";
import type { Context, Pass, Program } from "./program.js";
import { remember } from "./remember.js";
import { giveRuleBits } from "./rule-bits.js";
import { mergeTypeTests, spellOut } from "./spell-out.js";
import { tally } from "./tallies.js";

/** In the order in which they run. Those down to `ruleBits` take and give plain nodes. */
export const PASSES = {
  fold: foldConstants,
  inline: inlineNames,
  unroll: unrollLoops,
  fuse: fuseLoops,
  foldAgain: foldConstants,
  lineBits: giveLineBits,
  ruleBits: giveRuleBits,
  matchings: splitMatchings,
  tallies: tally,
  thresholds: skipSmallSets,
  stretches: narrowToStretches,
  neighbours: followNeighbours,
  pairs: followPairs,
  distinctBits: distinctByBits,
  defs: callDefs,
  remember,
  firstFound: stopAtFirst,
  typeMasks: mergeTypeTests,
} satisfies Record<string, Pass>;

export function optimise(program: Program, context: Context, without: readonly string[] = []): Program {
  const chosen = Object.entries(PASSES).flatMap(([name, pass]) => (without.includes(name) ? [] : pass));
  return [normalise, ...chosen, spellOut, meter].reduce((result, pass) => pass(result, context), program);
}
