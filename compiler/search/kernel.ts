// The scorer that a search calls for each hand.
import type { SearchKernel } from "../../runtime/kernel.js";
import { handOf, type Plan } from "./plan.js";
import type { SearchableGame } from "./types.js";

/** The game's kernel takes bare cards, so a hand with a card that is given counts or inputs is scored in full. */
export function kernelFor(module: SearchableGame, plan: Plan): SearchKernel {
  const kernel = module.searchKernel(plan.shared);
  const detailed = new Set([...plan.entries].flatMap(([card, entry]) => (typeof entry === "string" ? [] : card)));
  if (detailed.size === 0) return kernel;

  const flags = Uint8Array.from({ length: Math.max(...detailed) + 1 }, (_, card) => Number(detailed.has(card)));
  function isBare(cards: Uint16Array): boolean {
    for (const card of cards) if (card < flags.length && flags[card] === 1) return false;
    return true;
  }
  return {
    legal: (cards) => (isBare(cards) ? kernel.legal(cards) : module.explain(handOf(plan, cards)).broken.length === 0),
    score: (cards) => (isBare(cards) ? kernel.score(cards) : module.score(handOf(plan, cards))),
    best: (cards, goal, bar) =>
      isBare(cards) ? kernel.best(cards, goal, bar) : module.best(handOf(plan, cards), { goal }).total,
  };
}
