// Finds good hands quickly, so that an exact search for the top ones can pass over most hands from its first step.
import type { Plan } from "./plan.js";
import { streamsOf } from "./random.js";
import type { Scanner } from "./scanner.js";
import { signOf, TopHands } from "./tally.js";
import type { Found } from "./types.js";

const MAX_TRIES = 40_000;
const STEPS_PER_TRY = 200;

/** From random hands, swaps one card at a time while that helps. Every hand that it gives is legal and exact. */
export function climb(scanner: Scanner, { query, supplies, held, steps }: Plan): Found[] {
  const { goal } = query;
  const sign = signOf(goal);
  const top = new TopHands(query.top, goal);
  const streams = streamsOf(query.seed);
  const trial = new Uint16Array(query.size);
  let tries = Math.min(MAX_TRIES, Math.floor(steps / STEPS_PER_TRY));

  /** The worth of `trial`, with higher always better. It is exact if it reaches `toBeat`. */
  function worth(toBeat: number): number {
    tries--;
    // The exact search meets these cards in this order, and one hand must not be listed twice.
    if (!query.everyOrder) trial.subarray(held.length).sort();
    if (!scanner.kernel.legal(trial)) return -Infinity;
    const bar = Math.min(toBeat, top.bar * sign);
    const total = scanner.kernel.best(trial, goal, bar * sign);
    if (total * sign >= bar) top.offer(total, trial);
    return total * sign;
  }

  function climbFrom(hand: Uint16Array): void {
    trial.set(hand);
    let reached = worth(-Infinity);
    for (let before = NaN; reached !== before;) {
      before = reached;
      for (let place = 0; place < hand.length; place++) {
        for (const { card, held: given, spare } of supplies) {
          const copies = (of: number | undefined): number => hand.filter((other) => other === of).length;
          const isGiven = query.everyOrder
            ? copies(hand[place]) <= held.filter((other) => other === hand[place]).length
            : place < held.length;
          if (tries <= 0 || isGiven || copies(card) >= given + spare) continue;
          trial.set(hand);
          trial[place] = card;
          const next = worth(reached + 1);
          if (next <= reached) continue;
          reached = next;
          hand[place] = card;
        }
      }
    }
  }

  try {
    for (streams.open(0); tries > 0;) climbFrom(scanner.deal(streams.next).slice());
  } catch (error) {
    throw scanner.withHand(error, trial);
  }
  return top.list;
}
