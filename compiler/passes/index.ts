// The optimiser: passes from program to program. Each keeps every total and every refusal, and can be left out.
import { countFilledSlots, flattenAttached } from "./attached.js";
import { countsAsBits, fieldsAsBits, setsAsBits } from "./bits.js";
import { splitBranches } from "./branches.js";
import { dropBranches } from "./branchless.js";
import { carryFolds } from "./carry.js";
import { lookAtCells } from "./cells.js";
import { hastenConsts } from "./consts.js";
import { callDefs } from "./defs.js";
import { foldConstants, fuseLoops, unrollLoops } from "./fuse.js";
import { makeHistograms } from "./histograms.js";
import { restateIdioms } from "./idioms.js";
import { listGroupSizes, numberKeys } from "./kinds.js";
import { layerGroups, waitForRepeats } from "./layers.js";
import { giveLineBits } from "./line-bits.js";
import { distinctByBits, narrowToStretches, skipSmallSets, stopAtFirst } from "./loops.js";
import { matchByMasks } from "./matching-masks.js";
import { splitMatchings } from "./matchings.js";
import { measureCards } from "./measure.js";
import { meter } from "./meter.js";
import { inlineNames, normalise } from "./names.js";
import { followNeighbours, followPairs } from "./neighbours.js";
import type { Context, Pass, Program } from "./program.js";
import { pruneWalks } from "./prune.js";
import { remember } from "./remember.js";
import { giveRuleBits } from "./rule-bits.js";
import { shareValues } from "./share.js";
import { mergeTypeTests, spellOut } from "./spell-out.js";
import { tally } from "./tallies.js";
import { followKeys, makeWalks, nestSubsets } from "./walks.js";

/** In the order in which they run. Those down to `ruleBits` take and give plain nodes. */
export const PASSES = {
  fold: foldConstants,
  branches: splitBranches,
  consts: hastenConsts,
  inline: inlineNames,
  unroll: unrollLoops,
  fuse: fuseLoops,
  foldAgain: foldConstants,
  lineBits: giveLineBits,
  ruleBits: giveRuleBits,
  matchings: splitMatchings,
  attached: flattenAttached,
  tallies: tally,
  thresholds: skipSmallSets,
  cells: lookAtCells,
  stretches: narrowToStretches,
  idioms: restateIdioms,
  matchingMasks: matchByMasks,
  walks: makeWalks,
  neighbours: followNeighbours,
  pairs: followPairs,
  pairKeys: followKeys,
  prune: pruneWalks,
  layers: layerGroups,
  repeats: waitForRepeats,
  filledSlots: countFilledSlots,
  keyNumbers: numberKeys,
  groupSizes: listGroupSizes,
  bits: setsAsBits,
  countBits: countsAsBits,
  histograms: makeHistograms,
  fieldBits: fieldsAsBits,
  carry: carryFolds,
  measure: measureCards,
  share: shareValues,
  distinctBits: distinctByBits,
  defs: callDefs,
  remember,
  nest: nestSubsets,
  firstFound: stopAtFirst,
  typeMasks: mergeTypeTests,
  branchless: dropBranches,
} satisfies Record<string, Pass>;

export function optimise(program: Program, context: Context, without: readonly string[] = []): Program {
  const chosen = Object.entries(PASSES).flatMap(([name, pass]) => (without.includes(name) ? [] : pass));
  return [normalise, ...chosen, spellOut, meter].reduce((result, pass) => pass(result, context), program);
}
